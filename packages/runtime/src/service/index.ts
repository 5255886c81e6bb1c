/** What other packages may import as `@wiretable/runtime/service`. */

export type { NodeBuffer } from "./buffer";
export { outlineService, serviceDefinition } from "./definition";
export type { Client, Handlers } from "./grpc-js";
export type { LeanMethod, ServiceMethod } from "./method";
export { messageOfPayload, payloadOfMessage } from "./payload";
export { reflectionOf } from "./reflection";
