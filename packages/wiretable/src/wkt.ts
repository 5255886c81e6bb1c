export {
  durationFromMillis,
  durationToMillis,
  packAny,
  structFromJson,
  structToJson,
  timestampFromDate,
  timestampToDate,
  unpackAny,
} from "@wiretable/formats/wkt";
