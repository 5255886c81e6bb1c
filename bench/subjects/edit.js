/** Edit and forward: `unpicked: "keep"` against decoding everything, making the same edit, and encoding it again. */
import assert from "node:assert/strict";
import { codecOf, reflectedType } from "../rivals/protobufjs.js";
import { SOURCES } from "../rivals/sources.js";
import { mapValues, raceJobs } from "../timing.js";
import { EDITS } from "./edits.js";
import { ourType } from "./types.js";

const TIMING = { warmup: 300, time: 210, rounds: 7 };

export function measure(payload) {
  const { name, bytes } = payload;
  const { path, edit } = EDITS[name];
  const keeping = { pick: [path], unpicked: "keep" };
  const codecs = {
    protobufjs: codecOf(reflectedType(payload, SOURCES.protobufjs(payload))),
    keep: ourType(payload, keeping),
    whole: ourType(payload),
  };
  const calls = mapValues(codecs, ({ decode, encode }) => ({
    run(input) {
      const message = decode(input);
      edit(message);
      return encode(message);
    },
    input: Buffer.from(bytes),
  }));

  // A fast wrong answer is no result.
  const reference = ourType(payload, { engine: "js", specialize: false });
  const edited = reference.decode(bytes);
  edit(edited);
  const expected = reference.create(edited);
  assert.notDeepEqual(expected, reference.decode(bytes));
  for (const [rival, { run, input }] of Object.entries(calls)) {
    assert.deepEqual(reference.decode(run(input)), expected, `${rival} changes ${name}`);
  }
  return { payload: name, bytes: bytes.length, jobs: raceJobs({ edit: calls }, TIMING) };
}
