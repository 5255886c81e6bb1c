/** What other packages may import as `@wiretable/formats/confluent`. */

export { type ConfluentRecord, encodeConfluent, type ReadConfluentOptions, readConfluent } from "./framing";
export { type ConfluentOptions, confluentType, placeOf } from "./indexes";
