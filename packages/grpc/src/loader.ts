/** All exports as one object, for `import protoLoader from`, which works for proto-loader since that is CommonJS. */

import { isAnyExtension } from "./any";
import {
  fromJSON,
  fromSchema,
  load,
  loadFileDescriptorSetFromBuffer,
  loadFileDescriptorSetFromObject,
  loadSync,
} from "./load";
import { IdempotencyLevel } from "./types";

/** The functions of `wiretable/grpc` as one object, for `import protoLoader from "wiretable/grpc"`. */
export const loader = {
  fromJSON,
  fromSchema,
  IdempotencyLevel,
  isAnyExtension,
  load,
  loadFileDescriptorSetFromBuffer,
  loadFileDescriptorSetFromObject,
  loadSync,
};
