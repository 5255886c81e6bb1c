export {
  type Client,
  type Handlers,
  type LeanMethod,
  reflectionOf,
  type ServiceMethod,
  serviceDefinition,
} from "@wiretable/runtime/service";
