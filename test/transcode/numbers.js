/** Doubles and floats, on which the transcoder's printing and parsing must agree with the host's. */
import { times } from "../support/random.js";
import { lengthField } from "../support/wire.js";
import { compareFromJson, compareToJson } from "./compare.js";

export const NUMBERS_SCHEMA =
  'syntax = "proto3"; message Numbers { repeated double doubles = 1; repeated float floats = 2; }';

/** A call is declined as a whole, so the numbers go in small batches. */
const BATCH = 50;

const digits = ({ below }, count) => `${1 + below(9)}${times(count - 1, () => below(10)).join("")}`;

/** Each returns the text of a number below 10^`range`. */
const DECIMALS = [
  (random, range) => `${digits(random, 1 + random.below(17))}e${random.below(range * 2 - 17) - range}`,
  (random, range) => `0.${digits(random, 15 + random.below(20))}e${random.below(range * 2) - range}`,
  (random) => `-${digits(random, 1 + random.below(9))}.${digits(random, 1 + random.below(12))}`,
  (random) => `0.${"0".repeat(random.below(9))}${digits(random, 1 + random.below(17))}`,
  (random) => digits(random, 1 + random.below(25)),
  // Just at and beside the halfway point between two doubles.
  ({ below }) => `${(((2n ** 53n + BigInt(below(2 ** 30))) | 1n) << BigInt(below(10))) + BigInt(below(3) - 1)}`,
];

export function compareNumbers(library, type, doubles, floats) {
  const fields = [lengthField(1, Float64Array.from(doubles).buffer), lengthField(2, Float32Array.from(floats).buffer)];
  for (const field of fields) compareFromJson(library, type, compareToJson(library, type, field).result);
}

/** Compares some hundreds of numbers: random bits, and random decimals both as text and as their values. */
export function numbersRound(library, type, random) {
  const { buffer } = Uint32Array.from(times(BATCH * 2, () => random.below(2 ** 32)));
  compareNumbers(library, type, new Float64Array(buffer), new Float32Array(buffer));
  const decimal = random.pick(DECIMALS);
  const [doubles, floats] = [308, 38].map((range) => times(BATCH, () => decimal(random, range)));
  compareFromJson(library, type, `{"doubles":[${doubles}],"floats":[${floats}]}`);
  compareNumbers(library, type, doubles.map(Number), floats.map(Number));
}
