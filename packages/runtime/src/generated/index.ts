/** What other packages may import as `@wiretable/runtime/generated`. */

export { Flag } from "../descriptor/rows";
export { GENERATION, refuseModule } from "./generation";
export type { ModuleMessage, Place } from "./message";
export { withOptions } from "./with-options";
