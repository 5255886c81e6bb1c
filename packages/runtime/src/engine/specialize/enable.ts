import { useEvaluator } from "./engine";
import { evaluator } from "./evaluator";

/** Types that are first used from now on get functions of their own, if the host allows `eval`. */
export function enableSpecializer(): void {
  useEvaluator(evaluator);
}
