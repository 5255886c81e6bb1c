/** What other packages may import as `@wiretable/compiler/protobufjs`. */

export { compileJson, fromProtobufJson } from "./compile";
