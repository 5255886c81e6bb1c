/** A getter runs in the middle of an `encode`, and may itself call the library. */
import { output } from "@wiretable/runtime/engine/one-pass/output";
import { describe, expect, test } from "vitest";
import { DecodeError, EncodeError, parse } from "wiretable";
import { assertDecodes, assertSame, assertThrows, thrownBy } from "../support/assert.js";
import { SAMPLE_BYTES, SHOP, sampleOrder } from "../support/shop.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { concat, lengthField } from "../support/wire.js";

/** The sample order, which runs `interrupt` when its strings and numbers are half read. */
const interruptedOrder = (interrupt) => ({
  ...sampleOrder(),
  lines: [
    {
      sku: "A-1",
      get count() {
        interrupt();
        return 2;
      },
    },
  ],
});

/** Each takes a tier, and checks its own results. */
const INTERRUPTIONS = {
  encodes(tier) {
    const card = "другой ".repeat(20);
    assertSame(typeOn(tier, SHOP, "shop.Order").encode({ card }), lengthField(8, card));
  },
  decodes(tier) {
    assertSame(typeOn(tier, SHOP, "shop.Order").decode(SAMPLE_BYTES), sampleOrder());
  },
  "first uses a new type"(tier) {
    const schema = parse(`syntax = "proto3"; message Fresh { string text = 1; }`);
    assertDecodes(typeOn(tier, schema, "Fresh"), lengthField(1, "new"), { text: "new" });
  },
  "handles a large message"(tier) {
    const token = new Uint8Array(2 ** 22).fill(3);
    assertDecodes(typeOn(tier, SHOP, "shop.Order", { defaults: false }), lengthField(6, token), { token });
  },
  "fails, and catches the errors"(tier) {
    const Order = typeOn(tier, SHOP, "shop.Order");
    assertThrows(() => Order.encode({ giftNote: "a", card: 1 }), EncodeError, { path: "shop.Order.card" });
    assertThrows(() => Order.decode(concat(SAMPLE_BYTES, [0x08])), DecodeError, { path: "shop.Order.id" });
  },
  "is interrupted in its turn"(tier) {
    const value = interruptedOrder(() => INTERRUPTIONS.encodes(tier));
    assertSame(typeOn(tier, SHOP, "shop.Order").encode(value), SAMPLE_BYTES);
  },
};

/** An object whose `key` gives `first` once, and `later` from then on. */
function fickle(key, first, later) {
  let reads = 0;
  return Object.defineProperty({}, key, { enumerable: true, get: () => (reads++ === 0 ? first : later) });
}

describe.each(TIERS)("$name", (tier) => {
  const order = () => typeOn(tier, SHOP, "shop.Order");

  /** The call may refuse a value that changes under it, but what it writes must be one of the `allowed`. */
  function assertOneOf(value, allowed) {
    let bytes;
    try {
      bytes = order().encode(value);
    } catch (error) {
      expect(error).toBeInstanceOf(EncodeError);
    }
    if (bytes) expect(allowed.map(order().encode)).toContainEqual(bytes);
    assertSame(order().encode(sampleOrder()), SAMPLE_BYTES);
  }

  test.each(Object.keys(INTERRUPTIONS))("a getter that %s, on any tier", (name) => {
    for (const innerTier of TIERS) {
      const value = interruptedOrder(() => INTERRUPTIONS[name](innerTier));
      assertSame(order().encode(value), SAMPLE_BYTES);
      assertSame(order().byteLength(value), SAMPLE_BYTES.length);
      const target = new Uint8Array(SAMPLE_BYTES.length);
      order().encodeInto(value, target);
      assertSame(target, SAMPLE_BYTES);
    }
  });

  test("a proxy that calls the library on every read", () => {
    const noisy = (target) =>
      new Proxy(target, {
        get(_target, key) {
          INTERRUPTIONS.encodes(tier);
          INTERRUPTIONS.decodes(tier);
          return target[key];
        },
      });
    const { lines, weights } = sampleOrder();
    const value = noisy({ ...sampleOrder(), lines: noisy(lines.map(noisy)), weights: noisy(weights) });
    assertSame(order().encode(value), SAMPLE_BYTES);
  });

  test("a getter's own error comes through unchanged, and the next call works", () => {
    for (const error of [new RangeError("from the getter"), thrownBy(() => order().encode({ card: 1 }))]) {
      const { message } = error;
      const value = interruptedOrder(() => {
        throw error;
      });
      expect(thrownBy(() => order().encode(value))).toBe(error);
      expect(error.message).toBe(message);
      assertDecodes(order(), SAMPLE_BYTES, sampleOrder());
    }
  });

  test.each([
    ["card", "a", "é".repeat(500)],
    ["id", 1n, 2n ** 62n],
    ["token", Uint8Array.of(1), new Uint8Array(500)],
    ["weights", [1], [1, 2, 3]],
    ["barter", { sku: "a" }, undefined],
  ])("a getter for %s that changes its answer", (key, first, later) => {
    assertOneOf(fickle(key, first, later), [{ [key]: first }, { [key]: later }]);
    assertOneOf(fickle(key, first, Symbol("wrong")), [{ [key]: first }]);
    assertOneOf(fickle(key, Symbol("wrong"), first), [{ [key]: first }]);
  });

  test("a getter that changes the length of the list that it is in", () => {
    const [one, two] = [{ count: 1 }, { count: 2 }];
    for (const changed of [[], [two, two]]) {
      const meddler = {
        get count() {
          lines.splice(1, lines.length, ...changed);
          return 1;
        },
      };
      const lines = [meddler, two];
      assertOneOf({ lines }, [{ lines: [one, two] }, { lines: [one, ...changed] }]);
    }
  });
});

test.each(TIERS)("$name: a stack overflow at any point of an encode leaves the one-pass buffer free", (tier) => {
  const { encode } = typeOn(tier, parse('syntax = "proto3"; message Note { string text = 1; }'), "Note");
  const note = { text: "a" };
  const bytes = encode(note);
  /** Tries at each depth, from the end of the stack, until there is room. */
  function dive() {
    try {
      return dive();
    } catch {
      return encode(note);
    }
  }
  assertSame(dive(), bytes);
  expect(output.busy).toBe(false);
});
