import { expect, test } from "vitest";
import { parse } from "wiretable";
import { loadSync } from "wiretable/node";
import { outcomeOf } from "../safety/fuzz.js";
import { assertSame } from "../support/assert.js";
import { damage } from "../support/damage.js";
import { callsIn } from "../support/engines.js";
import { KINDS_SCHEMAS } from "../support/kinds.js";
import { PAYLOADS } from "../support/payloads.js";
import { createRandom, times } from "../support/random.js";
import { randomSchema } from "../support/random-schema.js";
import { randomPayload } from "../support/random-wire.js";
import { compileType } from "./load.js";

test.each(PAYLOADS)("$name", (p) => {
  const schema = loadSync(p.entry, { includeDirs: [p.includeDir] });
  const L = schema.message(p.type, { engine: "js", specialize: false }),
    m = L.decode(p.bytes);
  for (const o of [{}, { engine: "wasm" }]) {
    const T = compileType(schema, p.type, o);
    expect(callsIn(() => assertSame(T.decode(p.bytes), m)).reference).toBe(0);
    assertSame(T.encode(m), L.encode(m));
  }
});
test.each([
  {},
  { int64: "string", enums: "name", keepCase: true },
  { int64: "number", bytes: "view", strings: "copy", unknownFields: "drop", defaults: false },
  {
    bytes: "base64",
    unknownKeys: "ignore",
    deterministic: true,
    buffers: "pooled",
    typedArrays: true,
    wellKnown: "native",
    timestamps: "date",
    allowPartial: true,
  },
  { maxDecodedBytes: 3000, maxDepth: 2 },
])("%j", (o) => {
  const random = createRandom("a");
  for (const [text, name] of [
    ...KINDS_SCHEMAS.map((k) => [k.text, "kinds.Kinds"]),
    ...times(60, () => [randomSchema(random), "M0"]),
  ]) {
    const schema = parse(text),
      L = schema.message(name, { ...o, engine: "js", specialize: false }),
      T = compileType(schema, name, o);
    for (const b of times(25, () => randomPayload(random, L.descriptor)).flatMap((s) => [s, damage(random, s)])) {
      const want = outcomeOf(L, b);
      assertSame(outcomeOf(T, b), want, text.slice(0, 0) + Buffer.from(b).toString("hex").slice(0, 100));
    }
  }
});
