/** What other packages may import as `@wiretable/runtime/compiled`. */

export { compiledModule, FORMAT, withOptions } from "./module";
