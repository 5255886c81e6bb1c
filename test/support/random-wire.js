/**
 * Random payloads for any message descriptor, written straight to the wire. They hold what no encoder writes: fields
 * out of order or twice, padded varints, wrong wire types, half map entries, and now and then a fault.
 */
import { times } from "./random.js";
import { fieldsOf } from "./shape.js";
import { WIRE } from "./wire.js";

const PIECES = ["a", "bcdefgh", "0", "\0", "é", "Ж", "語", "\ufeff", "\uffff", "😀"].map((text) => [
  ...Buffer.from(text),
]);

/** Overlong forms, a surrogate, a point past U+10FFFF, and sequences that lack their start or their end. */
const BROKEN_PIECES = ["c080", "e08080", "f0808080", "eda080", "f4908080", "ff", "80", "c3", "e8aa", "f09f98"].map(
  (hex) => [...Buffer.from(hex, "hex")],
);

const WORDS = ["__proto__", "constructor", "toString", "0", "1023"].map((text) => [...Buffer.from(text)]);

/** Mostly short; the rest lie about the sizes of a vector, of a one-byte length, and of a page of strings. */
const LENGTHS = [...times(40, () => 0), ...times(16, () => 10), 28, 60, 124, 1020, 1020, 8188];

function wireTypeOf({ kind, delimited }) {
  if (kind === "message") return delimited ? WIRE.startGroup : WIRE.length;
  if (kind === "string" || kind === "bytes") return WIRE.length;
  if (/fixed64|double/.test(kind)) return WIRE.fixed64;
  return /fixed32|float/.test(kind) ? WIRE.fixed32 : WIRE.varint;
}

export function randomPayload(random, descriptor) {
  const { below, chance, pick } = random;
  const faultRate = pick([0, 0, 0.01, 0.1]);
  const oddRate = pick([0, 0.03, 0.2]);
  let fieldsLeft = pick([4, 16, 64, 200]);

  const someBytes = (count) => times(count, () => below(256));
  const someLength = () => pick(LENGTHS) + below(10);

  /** `groups` of 7 bits, perhaps padded with zeros to as many as `maxSize`, or past that. */
  function join(groups, maxSize) {
    const size = chance(faultRate / 4) ? maxSize + 1 : chance(oddRate) ? 1 + below(maxSize) : 0;
    while (groups.length < size) groups.push(0);
    return groups.map((group, index) => (index < groups.length - 1 ? group | 0x80 : group));
  }

  function varint32(value) {
    const groups = [value % 128];
    for (let rest = Math.floor(value / 128); rest; rest = Math.floor(rest / 128)) groups.push(rest % 128);
    return join(groups, 5);
  }

  const tag = (number, wireType) => varint32(number * 8 + wireType);
  const delimited = (body) =>
    varint32(body.length + (chance(faultRate / 4) ? pick([1, 2 ** 31, 2 ** 32]) : 0)).concat(body);

  function varint(field, longest = 10) {
    if (field?.enum?.values.length && chance(0.7)) {
      const bits = BigInt.asUintN(64, BigInt(pick(field.enum.values).number));
      return join(
        times(Math.ceil(bits.toString(2).length / 7), (at) => Number((bits >> BigInt(at * 7)) & 127n)),
        10,
      );
    }
    return join(
      times(1 + below(pick([1, longest])), () => pick([0, 1, 127, below(128)])),
      10,
    );
  }

  function text() {
    if (chance(0.05)) return pick(WORDS);
    const [bytes, length, variety] = [[], someLength(), pick([4, 4, 5, PIECES.length])];
    while (bytes.length < length) bytes.push(...PIECES[below(variety)]);
    if (chance(faultRate * 2)) bytes.splice(below(bytes.length + 1), 0, ...pick(BROKEN_PIECES));
    return bytes;
  }

  /** What follows a tag of `wireType`. `field` is undefined where the value is unknown. */
  function value(number, wireType, field) {
    if (wireType === WIRE.varint) return varint(field);
    if (wireType === WIRE.startGroup) return message(field?.message).concat(tag(number, WIRE.endGroup));
    if (wireType !== WIRE.length) {
      const size = wireType === WIRE.fixed64 ? 8 : 4;
      return chance(0.3) ? [...times(size - 1, () => 0), pick([0, 0x80])] : someBytes(size);
    }
    if (field?.message) return delimited(message(field.message));
    return delimited(field?.kind === "bytes" ? someBytes(someLength()) : text());
  }

  function packed(field, wireType) {
    const longest = pick([1, 2, 3, 10]);
    const element = () => (wireType === WIRE.varint ? varint(field, longest) : value(0, wireType, field));
    return delimited(times(below(pick([4, 40])), element).flat());
  }

  /** An item of a MessageSet, with its parts in any order, missing or twice. */
  function item(field) {
    const number = () => tag(2, WIRE.varint).concat(varint32(chance(oddRate) ? below(9) : field.number));
    const payload = () => tag(3, WIRE.length).concat(delimited(message(field.message)));
    const parts = chance(0.6) ? [number, payload] : times(below(4), () => pick([number, payload, () => stray(4)]));
    return tag(1, WIRE.startGroup).concat(...parts.map((part) => part()), tag(1, WIRE.endGroup));
  }

  function stray(number) {
    const wireType = chance(faultRate) ? below(8) : pick([0, 1, 2, 3, 5]);
    return tag(number, wireType).concat(value(number, wireType));
  }

  function occurrence(owner, field) {
    if (!field || chance(oddRate)) return stray(field && chance(0.5) ? field.number : 1 + below(2 ** below(30) - 1));
    if (owner.messageSet && chance(0.9)) return item(field);
    const wireType = wireTypeOf(field);
    if (field.repeated && wireType !== WIRE.length && wireType !== WIRE.startGroup && chance(0.5)) {
      return tag(field.number, WIRE.length).concat(packed(field, wireType));
    }
    return tag(field.number, wireType).concat(value(field.number, wireType, field));
  }

  function message(owner) {
    const fields = owner ? fieldsOf(owner) : [];
    const chosen = chance(0.8) ? fields.filter((field) => field.required || owner.mapEntry) : [];
    const extra = owner?.mapEntry && chance(0.8) ? 0 : below(fields.length ? pick([3, 8, 24]) : 3);
    // A field often comes again at once, so that lists grow and messages merge.
    for (let count = 0; count < extra; count++) chosen.push(count && chance(0.3) ? chosen.at(-1) : pick(fields));
    return chosen.flatMap((field) => (fieldsLeft-- > 0 ? occurrence(owner, field) : []));
  }

  return Uint8Array.from(message(descriptor));
}
