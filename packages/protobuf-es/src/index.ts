/** What other packages may import as `@wiretable/protobuf-es`. */

export { fromBinary, toBinary } from "./binary";
