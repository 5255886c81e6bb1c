/** A host may allow `eval` at first and refuse it later, as workerd does. The refusal is for good, so this has its own file. */
import { expect, onTestFinished, test, vi } from "vitest";
import { tierNamed } from "../support/tiers.js";
import { concat, lengthField, varintField } from "../support/wire.js";
import { assertAgrees, registryOf, standInOn } from "./support.js";

test("a type that is first met after that still has protobuf-es's shape", () => {
  const Outer = registryOf(`syntax = "proto2";
    message Outer { optional Inner inner = 1; }
    message Inner { optional int32 count = 1 [default = 7]; oneof pick { string text = 2; } }`).getMessage("Outer");
  const standIns = ["specialized", "one-pass", "warm"].map((name) => standInOn(tierNamed(name)));
  for (const standIn of standIns) assertAgrees(standIn, Outer, concat());

  const refuse = vi.fn(function refuse() {
    throw new EvalError("not any more");
  });
  vi.stubGlobal("Function", refuse);
  onTestFinished(vi.unstubAllGlobals);
  const bytes = lengthField(1, lengthField(2, "a"), varintField(9, 1));
  for (const standIn of standIns) assertAgrees(standIn, Outer, bytes);
  expect(refuse).toHaveBeenCalledOnce();
});
