/** What other packages may import as `@wiretable/parser/protobufjs`. */

export { compileJson, fromProtobufJson } from "./compile";
