/** What other packages may import as `@wiretable/runtime/service`. */

export type { NodeBuffer } from "./buffer";
export { outlineService, serviceDefinition } from "./definition";
export type { Client, Handlers } from "./grpc-js";
export { compiledService, type LeanMethod, type ServiceMethod } from "./method";
export { reflectionOf } from "./reflection";
