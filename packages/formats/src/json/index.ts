/** What other packages may import as `@wiretable/formats/json`. */

export { fromJson, fromJsonString } from "./from-json";
export type { JsonOptions, JsonValue } from "./options";
export { toJsonString } from "./to-json";
export { toJson } from "./to-value";
