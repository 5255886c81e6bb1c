/** One round of fuzzing: a schema, options and inputs from one seed, on which transcoding must agree with two steps. */
import { damage } from "../support/damage.js";
import { createRandom, times } from "../support/random.js";
import { randomSchema } from "../support/random-schema.js";
import { randomPayload } from "../support/random-wire.js";
import { fieldsOf } from "../support/shape.js";
import { toHex } from "../support/wire.js";
import { compareFromJson, compareToJson } from "./compare.js";
import { oddObject, respell } from "./random-json.js";

const SAMPLES_PER_ROUND = 12;

const TYPE_OPTIONS = {
  deterministic: [true],
  allowPartial: [true],
  keepCase: [true],
  unknownFields: ["drop"],
  buffers: ["pooled"],
  unknownKeys: ["error"],
  bytes: ["base64", "view"],
  int64: ["string"],
  enums: ["name"],
  defaults: [false],
};

/**
 * With these the two steps lose or refuse some values, or reach `maxDecodedBytes` sooner. They must have no effect on
 * transcoding, so it is held to a type without them.
 */
const IGNORED_OPTIONS = { wellKnown: ["native"], timestamps: ["date"], int64: ["number"], typedArrays: [true] };

const LIMITS = { maxDepth: [0, 1, 2, 4], maxBytes: [200], maxDecodedBytes: [1000, 3000, 10_000, 30_000] };

const JSON_OPTIONS = {
  ignoreUnknownFields: [true],
  alwaysEmitImplicit: [true],
  enumAsInteger: [true],
  useProtoFieldName: [true],
  indent: [1, 2, 10],
};

const WELL_KNOWN_FILES = ["duration", "empty", "field_mask", "struct", "timestamp", "wrappers"];
// biome-ignore format: a list of names reads best in few lines
const WELL_KNOWN = [
  "Timestamp", "Duration", "FieldMask", "Struct", "Value", "ListValue", "NullValue", "Empty", "DoubleValue", "FloatValue",
  "Int64Value", "UInt64Value", "Int32Value", "UInt32Value", "BoolValue", "StringValue", "BytesValue",
];

function wellKnownSchema({ pick, below }) {
  const fields = times(1 + below(6), (index) => {
    const [type, rest] = [`google.protobuf.${pick(WELL_KNOWN)}`, `f_${index} = ${index + 1};`];
    const [map, oneof] = [`map<${pick(["string", "sint64"])}, ${type}> ${rest}`, `oneof o${index} { ${type} ${rest} }`];
    return pick([`${type} ${rest}`, `${type} ${rest}`, `repeated ${type} ${rest}`, map, oneof]);
  });
  const imports = WELL_KNOWN_FILES.map((name) => `import "google/protobuf/${name}.proto";`);
  return `syntax = "proto3"; ${imports.join(" ")}\nmessage M0 { ${fields.join("\n")} }`;
}

function someOf(random, choices, probability) {
  const chosen = Object.entries(choices).filter(() => random.chance(probability));
  return Object.fromEntries(chosen.map(([name, values]) => [name, random.pick(values)]));
}

function someKeys({ propertyOf }, random, type) {
  return type.descriptor.fields.filter(() => random.chance(0.5)).map((field) => propertyOf(type, field));
}

/** `library`, with transcoding functions that use `type` in place of the one that they are given. */
function transcodingWith(library, type) {
  const bind = (name) => [name, (_, input, options) => library[name](type, input, options)];
  return { ...library, ...Object.fromEntries(["binaryToJson", "binaryToJsonBytes", "jsonToBinary"].map(bind)) };
}

/** Adds to `tally`, a `Map`, one count for each input: under "taken", "declined", or the code of its error. */
export function fuzzRound(library, watch, seed, tally) {
  const random = createRandom(seed);
  const text = random.chance(0.25) ? wellKnownSchema(random) : randomSchema(random);
  const typeOptions = { ...someOf(random, TYPE_OPTIONS, 0.3), ...someOf(random, LIMITS, 0.1) };
  const ignoredOptions = someOf(random, IGNORED_OPTIONS, 0.3);
  // Of the exact forms, this is the one whose estimate of memory is that of a number.
  if (ignoredOptions.int64) typeOptions.int64 = "string";
  let functions = library;
  let [input, options] = [[], {}];
  watch.squeeze = random.chance(0.3) ? () => 1 + random.below(64) : undefined;

  function check(compare, type, given) {
    [input, options] = [given, someOf(random, JSON_OPTIONS, 0.3)];
    const { taken } = watch;
    const { result, code = watch.taken > taken ? "taken" : "declined" } = compare(functions, type, input, options);
    const key = `${compare === compareToJson ? "binary" : "JSON"} ${code}`;
    tally.set(key, (tally.get(key) ?? 0) + 1);
    return result;
  }

  try {
    const schema = library.parse(text);
    if (random.chance(0.15)) typeOptions.pick = someKeys(library, random, schema.message("M0", typeOptions));
    const type = schema.message("M0", typeOptions);
    functions = transcodingWith(library, schema.message("M0", { ...typeOptions, ...ignoredOptions }));
    const keys = ["other", ...fieldsOf(type.descriptor).map(({ name }) => name)];
    for (let count = 0; count < SAMPLES_PER_ROUND; count++) {
      const sample = randomPayload(random, type.descriptor);
      check(compareToJson, type, damage(random, sample));
      const odd = check(compareFromJson, type, oddObject(random, keys));
      const json = check(compareToJson, type, sample) ?? (odd && check(compareToJson, type, odd));
      if (!json) continue;
      check(compareFromJson, type, damage(random, Buffer.from(json)));
      for (const oddRate of [0, 0.02, 0.2]) {
        // These bytes merge nothing, so that more of them are taken than of the samples.
        const bytes = check(compareFromJson, type, respell(random, json, oddRate));
        if (bytes) for (const variant of [bytes, damage(random, bytes)]) check(compareToJson, type, variant);
      }
    }
  } catch (cause) {
    const shown = typeof input === "string" ? input : toHex(input);
    const allOptions = JSON.stringify({ ...typeOptions, ...ignoredOptions, ...options });
    throw new Error(`seed ${seed}: ${cause.message}\n${text}\noptions: ${allOptions}\ninput: ${shown}`, { cause });
  } finally {
    watch.squeeze = undefined;
  }
}
