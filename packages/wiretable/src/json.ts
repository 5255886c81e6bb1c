export {
  fromJson,
  fromJsonString,
  type JsonOptions,
  type JsonValue,
  toJson,
  toJsonString,
} from "@wiretable/formats/json";
