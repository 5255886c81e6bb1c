/** What both formats promise about hostile input and wrong values. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DecodeError, EncodeError, parse, SchemaError } from "wiretable";
import { fromJson, fromJsonString, toJson, toJsonString } from "wiretable/json";
import { fromText, toText } from "wiretable/text";
import { SEED } from "../support/arbitrary.js";
import { assertSame, assertThrows, thrownBy } from "../support/assert.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { lengthField } from "../support/wire.js";
import { SCHEMA } from "./schema.js";

const Order = SCHEMA.message("shop.Order");
const Known = SCHEMA.message("shop.Known");
const WRITERS = [toJson, toJsonString, toText];
const TOO_DEEP = { code: "max-depth" };

const nest = (count, open, core, close) => open.repeat(count) + core + close.repeat(count);

describe("maxDepth", () => {
  const limited = (name, maxDepth) => SCHEMA.message(name, { maxDepth });

  test.each([
    ["messages", "shop.Order", 3, nest(3, '{"parent":', "{}", "}")],
    ["a map", "shop.Order", 1, '{"states":{"1":0}}'],
    ["a map of messages", "shop.Order", 2, '{"byShelf":{"a":{}}}'],
    ["a Struct", "shop.Known", 6, '{"struct":{"a":{"b":1}}}'],
    ["a ListValue", "shop.Known", 5, '{"value":[[1]]}'],
  ])("counts %s as the binary format does", (_, name, depth, json) => {
    const [enough, tooFew] = [limited(name, depth), limited(name, depth - 1)];
    const message = fromJsonString(enough, json);
    const text = toText(enough, message);
    assertSame(fromText(enough, text), message);
    assertSame(fromJson(enough, toJson(enough, message)), message);

    assertThrows(() => tooFew.decode(enough.encode(message)), DecodeError, TOO_DEEP);
    assertThrows(() => fromJsonString(tooFew, json), DecodeError, TOO_DEEP);
    assertThrows(() => fromText(tooFew, text), DecodeError, TOO_DEEP);
    for (const write of WRITERS) assertThrows(() => write(tooFew, message), EncodeError, TOO_DEEP);
  });

  test("holds through Any, whose content is one level down", () => {
    const json = `{"any":${nest(3, '{"@type":"x/shop.Known","any":', "{}", "}")}}`;
    const text = nest(3, "any { [x/shop.Known] {", "any {}", "} }");
    const [enough, tooFew] = [limited("shop.Known", 7), limited("shop.Known", 6)];
    const message = fromJsonString(enough, json);
    assertSame(fromText(enough, text), message);
    assertSame(toJsonString(enough, message), json);
    assertThrows(() => fromJsonString(tooFew, json), DecodeError, TOO_DEEP);
    assertThrows(() => fromText(tooFew, text), DecodeError, TOO_DEEP);
    assertThrows(() => toJson(tooFew, message), EncodeError, TOO_DEEP);
  });
});

test("the empty message for a map entry with no value counts towards the limits", () => {
  const read = (options) => fromText(SCHEMA.message("legacy.Box", { allowPartial: true, ...options }), text);
  const text = Array.from({ length: 100 }, (_, key) => `inner { key: "${key}" }`).join("\n");
  expect(Object.keys(read({ maxDepth: 2 }).inner)).toHaveLength(100);
  assertThrows(() => read({ maxDepth: 1 }), DecodeError, TOO_DEEP);
  // The entries alone would fit.
  assertThrows(() => read({ maxDecodedBytes: 20_000 }), DecodeError, { code: "max-decoded-bytes" });
});

test("maxBytes does not keep a message from being written, not even in an Any", () => {
  const Small = SCHEMA.message("shop.Known", { maxBytes: 4 });
  const json = { any: { "@type": "x/shop.Line", sku: "longer" } };
  const message = fromJson(Known, json);
  for (const write of WRITERS) assertSame(write(Small, message), write(Known, message));
});

test("maxDecodedBytes does not keep a message from being written", () => {
  const Small = SCHEMA.message("shop.Order", { maxDecodedBytes: 1 });
  for (const write of WRITERS) assertSame(write(Small, { id: 1 }), write(Order, { id: 1 }));
});

test("what JSON cannot hold is named as such in a Struct", () => {
  assertThrows(() => fromJson(Known, { struct: { a: [undefined] } }), DecodeError, {
    message: 'shop.Known.struct["a"][0]: expected a JSON value, got undefined',
  });
});

test("maxDecodedBytes stops a flood of empty messages", () => {
  const type = SCHEMA.message("shop.Order", { maxDecodedBytes: 10_000 });
  const list = (count) => `[${Array(count).fill("{}")}]`;
  for (const [read, wrap] of [
    [fromJsonString, (count) => `{"lines":${list(count)}}`],
    [fromText, (count) => `lines: ${list(count)}`],
  ]) {
    expect(read(type, wrap(10)).lines).toHaveLength(10);
    assertThrows(() => read(type, wrap(1000)), DecodeError, { code: "max-decoded-bytes" });
  }
});

test.each([
  [Order, null],
  [Order, []],
  [Order, { id: 2 ** 53 }],
  [Order, { lines: [{}, { count: "two" }] }],
  [Order, { lines: [null] }],
  [Order, { lines: {} }],
  [Order, { states: { one: 0 } }],
  [Order, { state: "LOST" }],
  [Order, { ratio: 1e39 }],
  [Order, { renamed: 0 }],
  [Order, { token: "" }],
  [Order, { card: "", voucher: 0 }],
  [Known, { time: new Date(Number.NaN) }],
  [Known, { span: { nanos: 0.5 } }],
  [Known, { mask: { paths: [1] } }],
  [Known, { value: { boolValue: true, stringValue: "" } }],
  [Known, { any: { value: "" } }],
  [SCHEMA.message("legacy.Box"), {}],
])("wrong value %# gets the error that encode gives", (type, value) => {
  const { code, path, message } = assertThrows(() => type.encode(value), EncodeError);
  for (const write of WRITERS) assertThrows(() => write(type, value), EncodeError, { code, path, message });
});

describe.each(TIERS)("an error cuts the user's text, on $name", (tier) => {
  const LONG = "k".repeat(100_000);
  const typeOf = (name, options) => typeOn(tier, SCHEMA, name, options);
  const [order, known, names] = ["shop.Order", "shop.Known", "shop.Names"].map((name) => typeOf(name));
  const badEntry = lengthField(4, lengthField(1, LONG), lengthField(2, Uint8Array.of(0xff)));

  test.each(
    Object.entries({
      "a map key in decode": () => names.decode(badEntry),
      "a map key in encode": () => order.encode({ byShelf: { [LONG]: 1 } }),
      "a bigint key in encode": () => order.encode({ states: new Map([[10n ** 5000n, 0]]) }),
      "a bigint in encode": () => order.encode({ id: 10n ** 5000n }),
      "a symbol in encode": () => order.encode({ id: Symbol(LONG) }),
      "an unknown key in encode": () => typeOf("shop.Order", { unknownKeys: "error" }).encode({ [LONG]: 1 }),
      "a map key in toJson": () => toJson(known, { struct: { fields: { [LONG]: {} } } }),
      "a type URL in toJson": () => toJson(known, { any: { typeUrl: LONG } }),
      "a mask in toJson": () => toJson(known, { mask: { paths: [`${LONG},`] } }),
      "a map key in JSON": () => fromJson(order, { byShelf: { [LONG]: 1 } }),
      "a wrong map key in JSON": () => fromJson(order, { states: { [LONG]: 1 } }),
      "a field name in JSON": () => fromJson(order, { [LONG]: 1 }),
      "@type in JSON": () => fromJson(known, { any: { "@type": LONG } }),
      "a repeated key in JSON": () => fromJsonString(order, `{"${LONG}":1,"${LONG}":1}`),
      "a key above bad JSON": () => fromJsonString(order, `{"${LONG}":{"${LONG}!":}}`),
      "a number in JSON": () => fromJsonString(order, `{"id":${"9".repeat(5000)}}`),
      "a field name in text": () => fromText(order, `${LONG}: 1`),
      "an extension in text": () => fromText(order, `[${LONG}]: 1`),
      "a type URL in text": () => fromText(known, `any { [x/${LONG}] {} }`),
      "a value in text": () => fromText(order, `state: ${LONG}`),
    }),
  )("%s", (_, call) => {
    const { name, message } = thrownBy(call);
    expect(name).toMatch(/^(De|En)codeError$/);
    expect(message.length).toBeLessThan(600);
  });

  test("a key of 200 characters is whole in the path, and a longer one is not", () => {
    const pathFor = (key) => order.verify({ byShelf: { [key]: 1 } })[0].path;
    const key = "k".repeat(200);
    expect([pathFor(key), pathFor(`${key}k`)]).toEqual([
      `shop.Order.byShelf["${key}"]`,
      `shop.Order.byShelf["${key}..."]`,
    ]);
  });
});

test("a SchemaError cuts the user's text", () => {
  const { message } = assertThrows(() => parse(`message M { optional ${"k".repeat(100_000)} a = 1; }`), SchemaError);
  expect(message.length).toBeLessThan(5000);
});

test("the error for an unknown option cuts its name", () => {
  const { message } = assertThrows(() => SCHEMA.message("shop.Order", { ["k".repeat(100_000)]: 1 }), TypeError);
  expect(message.length).toBeLessThan(5000);
});

test.each(["NaN", "Infinity", "-Infinity"])("a bare %s in JSON is refused with the spelling that is taken", (word) => {
  assertThrows(() => fromJsonString(Order, `{"weights": [1, ${word}]}`), DecodeError, {
    code: "invalid-syntax",
    message: `shop.Order.weights[1]: ${word} is not JSON; write it in quotes, as "${word}" (line 1, column 17)`,
  });
  assertSame(fromJsonString(Order, `{"weights": ["${word}"]}`).weights, [Number(word)]);
});

describe("names are only data", () => {
  const Names = SCHEMA.message("shop.Names", { keepCase: true });

  test("as fields and as map keys", () => {
    const json =
      '{"constructor":"a","__proto__":{"sku":"b"},"toString":0,"labels":{"__proto__":"c","constructor":"d"}}';
    const message = fromJsonString(Names, json);
    assertSame(message, Names.decode(Names.encode(message)));
    assertSame(toJsonString(Names, message), json);
    assertSame(toJson(Names, message), JSON.parse(json));
    assertSame(fromText(Names, toText(Names, message)), message);
    assertSame([toJsonString(Names, {}), toText(Names, {})], ["{}", ""]);
  });

  test("as keys of a Struct, on the quick path and the exact one", () => {
    const struct = '{"__proto__":{"polluted":true},"constructor":1}';
    for (const boxed of ["1", "9007199254740993"]) {
      const message = fromJsonString(Known, `{"struct":${struct},"boxed":${boxed}}`);
      assertSame(toJsonString(Known, message), `{"struct":${struct},"boxed":"${boxed}"}`);
    }
    expect({}.polluted).toBeUndefined();
  });

  test.each(["__proto__", "constructor", "toString"])("%s is no field, enum value or type", (name) => {
    assertThrows(() => fromJsonString(Order, `{"${name}":{}}`), DecodeError, { code: "unknown-field" });
    assertThrows(() => fromText(Order, `${name} {}`), DecodeError, { code: "unknown-field" });
    assertThrows(() => fromJson(Order, { state: name }), DecodeError, { code: "invalid-value" });
    assertThrows(() => fromJson(Known, { any: { "@type": `x/${name}` } }), DecodeError, { code: "invalid-value" });
  });
});

describe("damaged input gives a message or a DecodeError", () => {
  const json = `{"any": {"@type": "x/shop.Order", "id": 9007199254740993, "lines": [{"sku": "a\\n\\u00e9"}], "token": "+/8=",
    "states": {"1": "PAID"}, "weights": [-1.5e3, "NaN"]}, "time": "2030-01-31T08:00:00.5+01:00", "span": "-1.5s",
    "mask": "a.fooBar", "struct": {"a": [null, true, {}]}}`;
  const text = `any { [x/shop.Order] < id: -0x10 lines: [{ sku: "a\\n\\303\\251" }] states { key: 1 value: PAID } # note
    weights: [-1.5e3, nan]; retired { a: 1 } > } struct { fields { key: 'a' value { bool_value: t } } }`;

  function damaged(source) {
    const edit = fc.tuple(fc.nat(source.length), fc.nat(3), fc.constantFrom("", ...'{}[]<>:,"\\/-.0e #\n\0é'));
    const apply = (result, [at, count, insert]) => result.slice(0, at) + insert + result.slice(at + count);
    const edited = fc
      .array(fc.noBias(edit), { minLength: 1, maxLength: 3 })
      .map((edits) => edits.reduce(apply, source));
    const cuts = Array.from(source, (_, length) => source.slice(0, length));
    return [...cuts, ...fc.sample(edited, { seed: SEED, numRuns: 4000 })];
  }

  function outcome(call) {
    try {
      return call();
    } catch (error) {
      if (error instanceof DecodeError || error instanceof SyntaxError) return error;
      throw error;
    }
  }

  test.each([
    ["JSON", fromJsonString, json],
    ["text", fromText, text],
  ])("in %s", (_, read, source) => {
    expect(read(Known, source).any.typeUrl).toBe("x/shop.Order");
    for (const input of damaged(source)) {
      const result = outcome(() => read(Known, input));
      if (result instanceof Error) expect(result.message, input).toMatch(/^shop\.Known.*\(line \d+, column \d+\)$/s);
      else assertSame(result, Known.decode(Known.encode(result)), input);
    }
  });

  test("and JSON's syntax is what JSON.parse takes it to be", () => {
    for (const input of damaged(json)) {
      const isValid = !(outcome(() => JSON.parse(input)) instanceof Error);
      // No key of this JSON is a field of Line, so valid input too ends in the parser that words the errors.
      const { code } = thrownBy(() => fromJsonString(SCHEMA.message("shop.Line"), input));
      expect(code === "invalid-syntax", input).toBe(!isValid);
    }
  });
});
