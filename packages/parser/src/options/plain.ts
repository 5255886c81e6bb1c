/** Most files set only options such as `java_package`. A table of those spares them the linking of descriptor.proto. */

import type { Target } from "../syntax/source";
import { PLAIN_OPTIONS } from "./plain-data";

/** Returns undefined for any option that has to be looked up in descriptor.proto. */
export function plainOptionKind(target: Target, name: string): "string" | "bool" | undefined {
  const kinds = PLAIN_OPTIONS[target];
  return Object.hasOwn(kinds, name) ? kinds[name] : undefined;
}
