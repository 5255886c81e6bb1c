/** What other packages may import as `@wiretable/formats/confluent`. */

export { type ConfluentRecord, encodeConfluent, readConfluent } from "./framing";
export { type ConfluentOptions, confluentType, placeOf } from "./indexes";
