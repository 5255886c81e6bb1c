/** What other packages may import as `@wiretable/runtime/compiled`. */

export { bothCodes, kernelCode, signatureOf } from "./code";
export { CONTRACT, Format } from "./contract";
export { compiledFile } from "./file";
export { FIELD_FACTS } from "./lean/definition";
export { compiledModule } from "./module";
export { withOptions } from "./with-options";
