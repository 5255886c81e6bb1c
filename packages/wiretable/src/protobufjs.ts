export { fromProtobufJson } from "@wiretable/parser/protobufjs";
