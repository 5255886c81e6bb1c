/** One round of fuzzing: a schema, options and payloads, all made from one seed, on which the tiers must agree. */
import { assertSame, assertThrows } from "../support/assert.js";
import { damage } from "../support/damage.js";
import { createRandom, times } from "../support/random.js";
import { randomSchema } from "../support/random-schema.js";
import { randomPayload } from "../support/random-wire.js";
import { elementOf, fieldsOf, keyOf } from "../support/shape.js";
import { assertOn, typeOn } from "../support/tier-list.js";
import { toHex } from "../support/wire.js";

const SAMPLES_PER_ROUND = 25;

const FORMS = {
  int64: ["number", "string"],
  enums: ["name"],
  keepCase: [true],
  defaults: [false],
  unknownFields: ["drop"],
  bytes: ["view", "base64"],
  deterministic: [true],
  strings: ["copy"],
  buffers: ["pooled"],
  typedArrays: [true],
  allowPartial: [true],
};

const LIMITS = { maxDepth: [0, 1, 2, 4], maxBytes: [200], maxDecodedBytes: [1000, 3000, 10_000, 30_000] };

function someOf(random, choices, probability) {
  const chosen = Object.entries(choices).filter(() => random.chance(probability));
  return Object.fromEntries(chosen.map(([name, values]) => [name, random.pick(values)]));
}

/** Paths for the option `pick`. */
function somePaths(random, descriptor, forms, depth = 2) {
  const chosen = fieldsOf(descriptor).filter(() => random.chance(0.5));
  return chosen.flatMap((field) => {
    const [key, inner] = [keyOf(field, forms), elementOf(field).message];
    if (!inner || !depth || random.chance(0.5)) return [key];
    return somePaths(random, inner, forms, depth - 1).map((path) => `${key}.${path}`);
  });
}

/** A sample as it is, three damaged copies, and noise. Small bytes make valid tags more often. */
function inputsFrom(random, sample) {
  const bound = random.pick([32, 256]);
  const noise = Uint8Array.from(times(random.below(24), () => random.below(bound)));
  return [sample, ...times(3, () => damage(random, sample)), noise];
}

/** Gives `{ decoded }`, or what a `DecodeError` says. Any other error is thrown on. */
export function outcomeOf(type, bytes) {
  try {
    return { decoded: type.decode(bytes) };
  } catch (error) {
    if (error.name !== "DecodeError") throw error;
    const { code, path, offset } = error;
    // The kernel stops at this limit without building the message that the path would come from.
    return code === "max-decoded-bytes" ? { code } : { code, path, offset };
  }
}

function assertAgree(tiers, results, what) {
  for (const [index, { name }] of tiers.entries()) {
    if (index) assertSame(results[index], results[0], `${what}, ${name} against ${tiers[0].name}`);
  }
}

/** As `Status.Refused`. The scripts that import this file cannot import TypeScript. */
const REFUSED = 0;

/**
 * Returns a live count of the scans that the kernel has `refused`. The reference reads such input again, so a wrong
 * refusal changes no result. Call it before the kernel starts.
 */
export function watchKernel() {
  const watch = { refused: 0 };
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, parts) {
      const instance = new Instance(...parts);
      const { exports } = instance;
      if (!exports.scan) return instance;
      function scan(...operands) {
        const status = exports.scan(...operands);
        if (status === REFUSED) watch.refused++;
        return status;
      }
      return { exports: { ...exports, scan } };
    },
  });
  return watch;
}

/** Every message in a decoded one, and itself. */
function messagesIn(message, descriptor, forms) {
  const inner = fieldsOf(descriptor).flatMap((field) => {
    const [key, type] = [keyOf(field, forms), elementOf(field).message];
    if (!type || !Object.hasOwn(message, key)) return [];
    const values = field.repeated ? Object.values(message[key]) : [message[key]];
    return values.flatMap((value) => messagesIn(value, type, forms));
  });
  return [message, ...inner];
}

/** Adds a key that is no field to one of the messages in `decoded`, and unsets one of its fields with `null`. */
function assertStrayFound(tiers, random, writers, decoded, forms) {
  const message = random.pick(messagesIn(decoded, writers[0].descriptor, forms));
  const keys = Object.keys(message);
  if (keys.length && random.chance(0.5)) message[random.pick(keys)] = null;
  message["a stray"] = random.pick([0, null, {}]);
  const errors = writers.map((type) => assertThrows(() => type.encode(decoded), Error, { code: "unknown-field" }));
  assertAgree(
    tiers,
    errors.map(({ message: text }) => text),
    "a stray key",
  );
}

/**
 * `watch` is from `watchKernel`. Adds to `tally`, a `Map`, one count for each input: under "accepted" or under the code of
 * its error.
 */
export function fuzzRound({ parse, tiers, watch }, seed, tally) {
  const random = createRandom(seed);
  const text = randomSchema(random);
  const [forms, limits] = [someOf(random, FORMS, 0.25), someOf(random, LIMITS, 0.15)];
  let bytes = [];
  try {
    const schema = parse(text);
    const { descriptor } = schema.message("M0");
    if (random.chance(0.15)) limits.pick = somePaths(random, descriptor, forms);
    const readers = tiers.map((tier) => typeOn(tier, schema, "M0", { ...forms, ...limits }));
    // What was read may be longer or deeper when it is written, and may lack required fields that were not picked.
    const writers = tiers.map((tier) => typeOn(tier, schema, "M0", { ...forms, maxDepth: 1000, allowPartial: true }));
    const samples = times(SAMPLES_PER_ROUND, () => randomPayload(random, descriptor));
    for (bytes of samples.flatMap((sample) => inputsFrom(random, sample))) {
      const { refused } = watch;
      const outcomes = readers.map((type) => outcomeOf(type, bytes));
      assertAgree(tiers, outcomes, "decoded");
      const { decoded, code = "accepted" } = outcomes[0];
      tally.set(code, (tally.get(code) ?? 0) + 1);
      if (!decoded) continue;
      if (watch.refused > refused) throw new Error("the kernel refused a valid message");
      const outputs = writers.map((type) => type.encode(decoded));
      // A signalling NaN stays one in a typed array that is copied whole, and turns quiet when it becomes a number.
      const comparable = forms.typedArrays
        ? outputs.map((output) => [output.length, writers[0].decode(output)])
        : outputs;
      assertAgree(tiers, comparable, "encoded");
      // With `deterministic`, the keys of a map come back in another order.
      if (!limits.pick && !forms.deterministic)
        assertSame(random.pick(writers).decode(outputs[0]), decoded, "read again");
      if (random.chance(0.2)) assertStrayFound(tiers, random, writers, decoded, forms);
    }
    // A generated type that had warmed up would have left compact code untried.
    const compact = tiers.findIndex(({ name }) => name === "compact");
    for (const types of limits.pick ? [writers] : [readers, writers]) assertOn(tiers[compact], types[compact].engine);
  } catch (cause) {
    const options = JSON.stringify({ ...forms, ...limits });
    throw new Error(`seed ${seed}: ${cause.message}\n${text}\noptions: ${options}\ninput: ${toHex(bytes)}`, { cause });
  }
}
