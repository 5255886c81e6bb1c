/** A form is declared once and every engine follows it: here, messages that stand for values of other sorts. */

import { settle, settleWithForms } from "@wiretable/runtime";
import { codecOf } from "@wiretable/runtime/codec";
import { standardForms } from "@wiretable/runtime/message/standard-forms";
import { describe, expect, test } from "vitest";
import { EncodeError, parse } from "wiretable";
import { assertSame, assertThrows } from "../support/assert.js";
import { codecOn, RUN_TIME_TIERS } from "../support/tiers.js";
import { concat } from "../support/wire.js";

const schema = parse(`syntax = "proto3";
  message Time { int32 days = 1; int32 hours = 2; }
  message Json { oneof kind { bool nothing = 1; string text = 2; List list = 3; } }
  message List { repeated Json items = 1; }
  message Event { Time at = 1; repeated Time times = 2; map<string, Json> tags = 3; Json note = 4; }`);

const HOUR = 3_600_000;

const MESSAGE_FORMS = {
  Time: {
    toMessage: (value) =>
      value instanceof Date ? { days: Math.floor(value / HOUR / 24), hours: (value / HOUR) % 24 } : value,
    fromMessage: ({ days, hours }) => new Date((days * 24 + hours) * HOUR),
  },
  Json: {
    holdsNull: true,
    toMessage: (value) =>
      value === null ? { nothing: true } : Array.isArray(value) ? { list: value } : { text: value },
    fromMessage: ({ text, list }) => text ?? list ?? null,
  },
  List: { toMessage: (items) => ({ items }), fromMessage: ({ items }) => items },
};

const standard = standardForms(settle());
const FORMS = {
  ...standard,
  formOf: (field) => ({ ...standard.formOf(field), ...MESSAGE_FORMS[field.message?.name] }),
};

const Plain = schema.message("Event");

describe.each(RUN_TIME_TIERS)("$name", (tier) => {
  const codec = codecOn(tier, codecOf(Plain.descriptor, settleWithForms(FORMS, tier.options)));
  const encode = (value) => {
    const { bytes, start, end } = codec.encode(value);
    return bytes.slice(start, end);
  };

  test("runs on the tier asked for", () => expect(codec.engine().info).toMatchObject(tier.engine));

  test("holds in fields, lists, maps and oneofs, each way", () => {
    const value = { times: [new Date(HOUR)], tags: { a: null, b: ["x", [null]] }, at: new Date(50 * HOUR), note: null };
    const inner = { list: { items: [{ nothing: true }] } };
    const bytes = Plain.encode({
      at: { days: 2, hours: 2 },
      times: [{ hours: 1 }],
      tags: { a: { nothing: true }, b: { list: { items: [{ text: "x" }, inner] } } },
      note: { nothing: true },
    });
    // Enough rounds for the tiers without generated code to make their steps.
    for (let round = 0; round < 40; round++) {
      assertSame(encode(value), bytes);
      assertSame(codec.decode(bytes), value);
    }
  });

  test("the outermost message may have a form too, and that may be null", () => {
    const settings = settleWithForms({ ...FORMS, outermostFormOf: ({ name }) => MESSAGE_FORMS[name] }, tier.options);
    const { encode, decode } = codecOf(schema.message("Json").descriptor, settings);
    const { bytes, start, end } = encode(null);
    expect(decode(bytes.slice(start, end))).toBeNull();
    assertThrows(() => encode([5]), EncodeError, { path: "Json.list.items[0].text" });
  });

  test("a scalar whose form is an object is never taken for zero", () => {
    const boxed = (field) => ({ ...standard.formOf(field), always: false, fromCanonical: (value) => ({ value }) });
    const { decode } = codecOf(
      schema.message("Time").descriptor,
      settleWithForms({ ...standard, formOf: boxed }, tier.options),
    );
    expect(decode(Uint8Array.of(8, 7))).toEqual({ days: { value: 7 } });
  });

  test("a message that comes twice is merged before it is converted", () => {
    const bytes = concat(Plain.encode({ at: { days: 1 } }), Plain.encode({ at: { hours: 3 } }));
    expect(codec.decode(bytes).at).toEqual(new Date(27 * HOUR));
  });

  test("an entry with no value holds the form of an empty message", () => {
    expect(codec.decode(Uint8Array.of(0x1a, 3, 0x0a, 1, 0x61)).tags).toEqual({ a: null });
  });

  test("null is unset where the form does not hold it, and a wrong value has its path", () => {
    expect(encode({ at: null, times: null, note: undefined })).toHaveLength(0);
    assertThrows(() => encode({ note: ["x", 5] }), EncodeError, { path: "Event.note.list.items[1].text" });
  });
});
