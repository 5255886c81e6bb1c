/** A thread of inputs.test.js. It runs outside the test runner, and so takes the built `dist/`. */
import { parentPort, workerData } from "node:worker_threads";
import { parse } from "../../dist/index.js";
import { assertSame } from "../support/assert.js";
import { TIERS, typeOn } from "../support/built-tiers.js";

const { text, input, waiting } = workerData;
const types = TIERS.map((tier) => typeOn(tier, parse(text), "Box"));

// The last thread to be ready starts them all.
Atomics.sub(waiting, 0, 1);
Atomics.notify(waiting, 0);
for (let left = Atomics.load(waiting, 0); left; left = Atomics.load(waiting, 0)) Atomics.wait(waiting, 0, left);

const outputs = types.map(({ decode, encode }) => encode(decode(input)));
for (let round = 0; round < 2000; round++) {
  for (const [index, { decode, encode }] of types.entries()) assertSame(encode(decode(input)), outputs[index]);
}
parentPort.postMessage(outputs);
