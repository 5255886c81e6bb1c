export { fromProtobufJson } from "@wiretable/compiler/protobufjs";
