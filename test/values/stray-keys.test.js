/** A key that is no field would be lost, so it is an error wherever a value comes in. */
import { describe, expect, test } from "vitest";
import { EncodeError, parse } from "wiretable";
import { encodeConfluent } from "wiretable/confluent";
import { toJson, toJsonString } from "wiretable/json";
import { applyMask, clone, diff, equals, merge } from "wiretable/message";
import { serviceDefinition } from "wiretable/service";
import { encodeAllDelimited, encodeDelimited } from "wiretable/stream";
import { toText } from "wiretable/text";
import { packAny } from "wiretable/wkt";
import { loadBoth } from "../grpc/support.js";
import { assertSame, assertThrows } from "../support/assert.js";
import { coldAndWarm, MAKERS, WHOLE_MAKERS } from "../support/makers.js";
import { RUN_TIME_TIERS } from "../support/tiers.js";
import { concat, lengthField, varintField } from "../support/wire.js";
import { KILN, PLACES } from "./kiln.js";

const THREE = varintField(2, 3);

class Day {
  $d = new Date(5000);
  toDate() {
    return this.$d;
  }
}

/** It has a getter that is named as a field is, and means something else. */
class Zoned {
  ts = 65_000;
  get seconds() {
    return 5;
  }
  toJSDate() {
    return new Date(this.ts);
  }
}

class Span {
  values = { minutes: 40 };
  get seconds() {
    return 0;
  }
}

class WithGetter {
  _shelves = 3;
  get shelves() {
    return this._shelves;
  }
}

class Model extends WithGetter {
  get kiln_id() {
    return "k";
  }
}

class Private {
  #id = "k";
  get kiln_id() {
    return this.#id;
  }
}

class WithFields {
  shelves = 3;
  fire() {}
}

/** As a message of protobufjs is. */
class WithDefaults extends WithFields {}
Object.assign(WithDefaults.prototype, { kilnId: "default", twin: null });

const withoutPrototype = (fields) => Object.assign(Object.create(null), fields);

const STRAY = [
  ["alone", { kiln_id: "k" }],
  ["after a field", { shelves: 3, kiln_id: "k" }],
  ["beside a null", { kiln_id: "k", shelves: null }],
  ["beside many nulls", { twin: null, row: null, byName: null, watts: null, $unknown: null, kiln_id: "k" }],
  ["beside an undefined field", { shelves: undefined, kiln_id: "k" }],
  ["beside an undefined stray key", { other: undefined, kiln_id: "k" }],
  ["beside unknown fields", { $unknown: varintField(99, 1), kiln_id: "k" }],
  ["with the value null", { kiln_id: null }],
  ["with no prototype", withoutPrototype({ kiln_id: "k" })],
  ["on an instance", Object.assign(new WithFields(), { kiln_id: "k" })],
  ["on an instance with a getter", Object.assign(new WithGetter(), { kiln_id: "k" })],
  ["as a getter, beside that of a field", new Model()],
  ["as the only getter, over private state", new Private()],
];

const NOT_STRAY = [
  ["an undefined stray key", { shelves: 3, other: undefined }],
  ["nulls", { kilnId: null, shelves: 3, twin: null, row: null, $unknown: null }],
  ["a symbol", { shelves: 3, [Symbol("own")]: 1 }],
  ["a key that is not enumerable", Object.defineProperty({ shelves: 3 }, "other", { value: 1 })],
  ["a field that is not enumerable", Object.defineProperty({}, "shelves", { value: 3 })],
  ["the state behind a getter", new WithGetter()],
  ["the getter of a base class", new (class extends WithGetter {})()],
  ["a method", new WithFields()],
  ["the defaults of a class", new WithDefaults()],
  ["inherited data that is replaced", Object.assign(Object.create({ shelves: 9, toJSON() {} }), { shelves: 3 })],
  ["an inherited getter", Object.create(new WithGetter())],
];

/** Each inherits a `kilnId`. */
const INHERITING = [
  Object.create({ kilnId: "k" }),
  Object.create(Object.create({ kilnId: "k" })),
  Object.create(withoutPrototype({ kilnId: "k" })),
  Object.create(Object.assign(new WithGetter(), { kilnId: "k" })),
  Object.assign({ shelves: 3 }, JSON.parse('{ "__proto__": { "kilnId": "k" } }')),
];

/** What other libraries hold, the path of the error, and its advice. */
const FOREIGN = [
  [{ fuel: { case: "watts", value: 900 } }, "Kiln.fuel", /oneof.*gasLine, watts/],
  [{ fuel: { $case: "watts", watts: 900 } }, "Kiln.fuel", /oneof/],
  [{ fuel: "watts", watts: 900 }, "Kiln.fuel", /oneof/],
  [{ detail: { type_url: "t/Kiln", value: THREE } }, "Kiln.detail.type_url", /typeUrl/],
  [{ detail: { typeUrl: "t/Kiln", type_url: "t/Other" } }, "Kiln.detail.type_url", /typeUrl/],
  [{ detail: Object.create({ typeUrl: "t/Kiln" }) }, "Kiln.detail.typeUrl", /inherited/],
  [Object.create({ $unknown: varintField(99, 1) }), "Kiln.$unknown", /inherited/],
  [{ firedAt: { seconds: 1, nanoseconds: 5 } }, "Kiln.firedAt.nanoseconds", /nanos/],
  [{ soak: { minutes: 40 } }, "Kiln.soak.minutes", /seconds/],
  [{ soak: new Span() }, "Kiln.soak.values", /seconds/],
];

/** These would be written as empty messages, or as wrong ones, so no option lets them through. */
const NEVER = [
  [{ firedAt: new Day() }, /toDate\(\)/],
  [{ firedAt: new Zoned() }, /toDate\(\)/],
  [{ notes: { colour: "red" } }, /Struct/],
  [{ extra: { colour: "red" } }, /Value/],
  [{ extra: [] }, /Value/],
  [{ extra: [1] }, /Value/],
  [{ log: [1] }, /ListValue/],
  [{ notes: new Map([["a", 1]]) }, /Struct/],
];

function refuses(call, properties, advice) {
  expect(assertThrows(call, EncodeError, properties).message).toMatch(advice);
}

describe.each(MAKERS)("$name", ({ make }) => {
  const newKiln = (options) => make(KILN, "Kiln", options);

  test.each(PLACES)("a stray key is refused at $path", ({ path, place }) => {
    const { encode } = newKiln();
    coldAndWarm(() => {
      for (const [, value] of STRAY) {
        refuses(() => encode(place(value)), { code: "unknown-field", path: `${path}.kiln_id` }, /kilnId/);
      }
    });
  });

  test.each(PLACES)("inherited data is refused at $path", ({ path, place }) => {
    const { encode } = newKiln();
    coldAndWarm(() => {
      for (const value of INHERITING) {
        refuses(() => encode(place(value)), { code: "unknown-field", path: `${path}.kilnId` }, /inherited/);
      }
    });
  });

  test.each(NOT_STRAY)("%s is no stray key", (_title, value) => {
    const { encode } = newKiln();
    coldAndWarm(() => {
      for (const { place, wrap } of PLACES) assertSame(encode(place(value)), wrap(THREE));
    });
  });

  test("in a message that is too long for the one-pass code", () => {
    const { encode } = newKiln();
    const row = Array(1000).fill({ shelves: 3 });
    coldAndWarm(() => {
      expect(encode({ row })).toHaveLength(4000);
      refuses(
        () => encode({ row: [...row, { shelves: null, shelfs: 1 }] }),
        { path: "Kiln.row[1000].shelfs" },
        /shelves/,
      );
    });
  });

  test("a getter that fails to encode another value does not hide a stray key", () => {
    const { encode } = newKiln();
    const value = {
      stray: 1,
      get kilnId() {
        assertThrows(() => encode({ kilnId: 1 }), EncodeError);
        return "k";
      },
    };
    coldAndWarm(() => assertThrows(() => encode(value), EncodeError, { path: "Kiln.stray" }));
  });

  test('unknownKeys: "ignore" drops them', () => {
    const { encode } = newKiln({ unknownKeys: "ignore" });
    coldAndWarm(() => {
      for (const { place, wrap } of PLACES) assertSame(encode(place({ kiln_id: "k", shelves: 3 })), wrap(THREE));
    });
  });

  test("the shapes of other libraries are refused, with advice", () => {
    const { encode } = newKiln();
    coldAndWarm(() => {
      for (const [value, path, advice] of FOREIGN)
        refuses(() => encode(value), { code: "unknown-field", path }, advice);
    });
  });

  test.each(["error", "ignore"])("plain JSON and another library's date are refused under %j", (unknownKeys) => {
    const { encode } = newKiln({ unknownKeys });
    coldAndWarm(() => {
      for (const [value, advice] of [...NEVER, [{ detail: { "@type": "t/Kiln", shelves: 3 } }, /packAny/]]) {
        refuses(() => encode(value), { code: "invalid-value" }, advice);
      }
    });
  });

  test.each([false, true])("what packAny returns suits keepCase: %s, whatever that of the content", (keepCase) => {
    const { encode } = newKiln({ keepCase });
    const expected = lengthField(12, lengthField(1, "type.googleapis.com/Kiln"), lengthField(2, THREE));
    const packed = [false, true].map((it) => packAny(parse(KILN).message("Kiln", { keepCase: it }), { shelves: 3 }));
    coldAndWarm(() => {
      for (const detail of packed) assertSame(encode({ detail }), expected);
      // A copy has only one of the names.
      assertSame(encode({ detail: { ...packed[+keepCase] } }), expected);
      assertThrows(() => encode({ detail: { ...packed[+!keepCase] } }), EncodeError, { code: "unknown-field" });
    });
  });
});

const WAYS_IN = {
  create: (type, value) => type.create(value),
  byteLength: (type, value) => type.byteLength(value),
  encodeInto: (type, value) => type.encodeInto(value, new Uint8Array(99)),
  toJson,
  toJsonString,
  toText,
  clone,
  packAny: (type, value) => ({ ...packAny(type, value) }),
  encodeDelimited,
  encodeAllDelimited: (type, value) => encodeAllDelimited(type, [{}, value]),
  encodeConfluent: (type, value) => encodeConfluent(type, 1, value),
  equals: (type, value) => equals(type, {}, value),
  diff: (type, value) => diff(type, value, {}),
  merge: (type, value) => merge(type, {}, value),
  applyMask: (type, value) => applyMask(type, {}, value, ["shelves"]),
};

describe.each(WHOLE_MAKERS)("$name", ({ make }) => {
  test.each(Object.entries(WAYS_IN))("%s follows the rules of encode", (name, use) => {
    const Kiln = make(KILN, "Kiln");
    const Lax = make(KILN, "Kiln", { unknownKeys: "ignore" });
    let round = 0;
    coldAndWarm(() => {
      const { path, place } = PLACES[round++ % PLACES.length];
      const expected = use(Kiln, place({ shelves: 3 }));
      for (const [, value] of STRAY) {
        assertThrows(() => use(Kiln, place(value)), EncodeError, { code: "unknown-field", path: `${path}.kiln_id` });
      }
      for (const value of INHERITING) {
        assertThrows(() => use(Kiln, place(value)), EncodeError, { code: "unknown-field", path: `${path}.kilnId` });
      }
      for (const [title, value] of NOT_STRAY) assertSame(use(Kiln, place(value)), expected, title);
      assertSame(use(Lax, place({ kiln_id: "k", shelves: 3 })), expected);
    });
    for (const [value, path] of FOREIGN) assertThrows(() => use(Kiln, value), EncodeError, { path });
    // A comparison checks every key, but only the values that it needs.
    for (const [value] of name === "equals" || name === "diff" ? [] : NEVER) {
      for (const type of [Kiln, Lax]) assertThrows(() => use(type, value), EncodeError, { code: "invalid-value" });
    }
  });

  test.each(["error", "ignore"])("verify lists them first, under %j", (unknownKeys) => {
    const { verify } = make(KILN, "Kiln", { unknownKeys });
    const problems = verify({ shelves: "many", kiln_id: "k", other: undefined, twin: { wats: 1 } });
    expect(problems.map(({ path }) => path)).toEqual(["Kiln.kiln_id", "Kiln.shelves", "Kiln.twin.wats"]);
    for (const [, value] of NOT_STRAY) expect(verify(value)).toEqual([]);
  });
});

describe.each(RUN_TIME_TIERS)("on $name", (tier) => {
  test("a service refuses them in a request and in a response", () => {
    const schema = parse(`${KILN} service Works { rpc Fire(Kiln) returns (Kiln); }`);
    const { fire } = serviceDefinition(schema.service("Works"), tier.options);
    coldAndWarm(() => {
      for (const serialize of [fire.requestSerialize, fire.responseSerialize]) {
        refuses(() => serialize({ kiln_id: "k" }), { code: "unknown-field" }, /kilnId/);
      }
    });
  });

  test("wiretable/grpc ignores them as proto-loader does, but refuses plain JSON and another library's date", () => {
    const { ours, theirs } = loadBoth(tier, KILN);
    coldAndWarm(() => {
      for (const { place, wrap } of PLACES) {
        for (const { Kiln } of [ours, theirs]) {
          assertSame(concat(Kiln.serialize(place({ kiln_id: "k", shelves: 3, $unknown: [{ no: 1 }] }))), wrap(THREE));
        }
      }
      for (const [value] of NEVER)
        assertThrows(() => ours.Kiln.serialize(value), EncodeError, { code: "invalid-value" });
    });
  });
});
