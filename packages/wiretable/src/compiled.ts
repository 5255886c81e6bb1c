export { bothCodes, compiledFile, compiledModule, kernelCode, withOptions } from "@wiretable/runtime/compiled";
