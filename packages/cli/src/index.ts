/** What other packages may import as `@wiretable/cli`. */

export { main } from "./main";
export { protocPlugin } from "./protoc-plugin";
