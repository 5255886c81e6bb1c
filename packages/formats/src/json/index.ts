/** What other packages may import as `@wiretable/formats/json`. */

export { fromJson, fromJsonString } from "./from-json";
export type { JsonOptions, JsonValue } from "./options";
export { toJson, toJsonString } from "./to-json";
