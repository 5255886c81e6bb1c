/** The kernel. It has no managed objects and no imports, and does not trap on bad input. */

export { emit } from "./emit";
export { tooLargeAt } from "./fields";
export { scan } from "./scan";

/** Set by the build from the sources, so that the runtime can refuse a kernel from another release. */
export const fingerprint: i32 = SOURCE_HASH;
