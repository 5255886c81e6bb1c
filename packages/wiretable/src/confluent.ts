export {
  type ConfluentOptions,
  type ConfluentRecord,
  confluentType,
  encodeConfluent,
  readConfluent,
} from "@wiretable/formats/confluent";
