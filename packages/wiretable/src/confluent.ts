export {
  type ConfluentOptions,
  type ConfluentRecord,
  confluentType,
  encodeConfluent,
  type ReadConfluentOptions,
  readConfluent,
} from "@wiretable/formats/confluent";
