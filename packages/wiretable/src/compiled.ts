export { compiledModule, withOptions } from "@wiretable/runtime/compiled";
