/** Types with very many fields, and the empty `bytes` that the fields of a message share. */
import { describe, expect, test } from "vitest";
import { parse } from "wiretable";
import { fromJson } from "wiretable/json";
import { assertSame } from "../support/assert.js";
import { times } from "../support/random.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { concat, lengthField, varintField } from "../support/wire.js";

const schemaOf = (width) =>
  parse(`syntax = "proto3";
    message Wide {
      repeated Wide parts = 1; string __proto__ = 2; bytes data = 3; map<int32, int32> map = 4; optional int32 maybe = 5;
      ${times(width - 4, (index) => `int32 f${index} = ${index + 6};`).join("")}
    }`);

describe.each(TIERS)("$name", (tier) => {
  test.each([128, 129, 199, 200, 600, 1100])("a type with %i properties that are always there", (width) => {
    const Wide = typeOn(tier, schemaOf(width), "Wide", { keepCase: true });
    const expected = (set) => {
      const empty = [
        ["parts", []],
        ["__proto__", ""],
        ["data", new Uint8Array(0)],
        ["map", {}],
        ...times(width - 4, (index) => [`f${index}`, 0]),
      ];
      return { ...Object.fromEntries(empty), ...set };
    };
    const last = `f${width - 5}`;
    const bytes = concat(
      lengthField(1),
      lengthField(1, varintField(6, 1)),
      lengthField(2, "x"),
      varintField(5, 0),
      varintField(width + 1, 9),
    );
    for (let round = 0; round < 20; round++) {
      const message = Wide.decode(bytes);
      assertSame(
        message,
        expected({ parts: [expected(), expected({ f0: 1 })], ["__proto__"]: "x", [last]: 9, maybe: 0 }),
      );
      expect(Object.keys(message)).toEqual(Object.keys(expected({ maybe: 0 })));
      assertSame(Wide.encode(message), bytes);
      // No later message may see this.
      message.parts[0].parts.push(1);
      message.parts[0].map[1] = 1;
      message.parts[0].f0 = 5;
    }
    assertSame(fromJson(Wide, { f0: 2 }), expected({ f0: 2 }));
  });

  test("the empty bytes of one message are one array, which no other message has", () => {
    const Wide = typeOn(tier, schemaOf(6), "Wide");
    const makers = [
      () => Wide.decode(concat(lengthField(1), lengthField(1, lengthField(3)))),
      () => Wide.create({ parts: [{}, {}] }),
      () => fromJson(Wide, { parts: [{}, {}] }),
    ];
    for (const make of [...makers, ...makers.toReversed()]) {
      const { data, parts } = make();
      expect(new Set([data, ...parts.map((part) => part.data)]).size).toBe(1);
      // This throws for a buffer that has been transferred before.
      structuredClone(data, { transfer: [data.buffer] });
    }
  });
});
