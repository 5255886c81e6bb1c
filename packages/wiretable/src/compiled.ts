export { bothCodes, compiledFile, compiledModule, kernelCode, withOptions } from "@wiretable/runtime/compiled";
export { compiledService } from "@wiretable/runtime/service";
