export {
  type DefinedType,
  type DefineOptions,
  define,
  type Field,
  field,
  type Infer,
  type Oneof,
  type UnknownFields,
} from "@wiretable/parser/define";
