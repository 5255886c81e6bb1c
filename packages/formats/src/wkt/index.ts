/** What other packages may import as `@wiretable/formats/wkt`. */

export { packAny, unpackAny } from "./any";
export { structFromJson, structToJson } from "./struct";
export { durationFromMillis, durationToMillis, timestampFromDate, timestampToDate } from "./time";
