export { fromBinary, toBinary } from "@wiretable/protobuf-es";
