import { useSpecializer } from "./codec/choose";
import { evaluatingSpecializer } from "./engine/specialize/evaluate";

/** Types that are first used from now on get functions of their own, if the host allows `eval`. */
export function enableSpecializer(): void {
  useSpecializer(evaluatingSpecializer);
}
