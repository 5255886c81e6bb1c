/** All exports as one object, for `import protoLoader from`, which works for proto-loader since that is CommonJS. */

import { isAnyExtension } from "./any";
import { load, loadFileDescriptorSetFromBuffer, loadFileDescriptorSetFromObject, loadSync } from "./load";
import { IdempotencyLevel } from "./types";

export const loader = {
  IdempotencyLevel,
  isAnyExtension,
  load,
  loadFileDescriptorSetFromBuffer,
  loadFileDescriptorSetFromObject,
  loadSync,
};
