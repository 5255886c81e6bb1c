/** Other spellings of a JSON text, and near misses of it. */
import { times } from "../support/random.js";

// biome-ignore format: a list of values reads best in few lines
const ODD_VALUES = [
  "null", "true", "false", "[]", "{}", "[null]", "[[]]", '{"a":1,"a":2}', '{"a":[{"b":{}},"c",-1e999]}', '""', '" "',
  "0", "-0", "1", "-1", "01", "1.", ".5", "+1", "1.5", "1.0", "1e2", "1E+2", "100e-2", "1e-400", "1e400", "0e999", "1e",
  "2147483647", "2147483648", "-2147483648", "-2147483649", "4294967295", "4294967296", "9007199254740993",
  "9223372036854775807", "9223372036854775808", "-9223372036854775808", "-9223372036854775809", "18446744073709551615",
  "18446744073709551616", "1.0000000000000000001", "3.4028235e38", "3.4028236e38", "1e-46", "-1e-46", "5e-324", "NaN",
  '"NaN"', '"Infinity"', '"-Infinity"', '"-NaN"', "Infinity", '"true"', '"Plain_V0"', '"Closed_V1"', '"NULL_VALUE"',
  '"AA"', '"AA=="', '"AA="', '"A"', '"AB=="', '"-_-_"', '"+/8="', '"A A"', '"===="', '"\\ud800"', '"\ud800"', '"\ufffd"',
  '"\\udc00\\ud800"', '"\\u12"', '"\\x"', '"\t"', '"1s"', '"-0.5s"', '"1.s"', '"01.000000001s"', '"315576000001s"',
  '"2024-02-29T23:59:59.5+23:59"', '"2023-02-29T00:00:00Z"', '"0000-12-31T23:30:00-01:00"', '"2020-01-01T24:00:00Z"',
  '"9999-12-31T23:59:59-00:01"', '"2020-01-01T00:00:60Z"', '"2020-01-01t00:00:00z"', '"aB.c,d"', '"a_b"', '"a,,b"', '"A"',
];

// biome-ignore format: a list of values reads best in few lines
const ODD_KEYS = [
  "", "0", "1", "2", "-0", "-1", "01", "1.0", "1e1", "10", "4294967294", "4294967295", "true", "false", "__proto__",
  "@type", "f1", "f_1", "f2", "f_2", "inner", "value", "é", "\uffff", "😀",
];

/** Of objects and arrays, in one text. Copies within copies would double it at each level of a deep message. */
const MOST_COPIES = 20;

/** `oddRate` is how often a part is changed to one that may mean something else, or be wrong. */
export function respell(random, json, oddRate) {
  const { chance, pick, below } = random;
  const [blankRate, escapeRate, shuffleRate] = times(3, () => pick([0, 0, 0.1, 0.9]));
  let copiesLeft = MOST_COPIES;
  const blank = () => (chance(blankRate) ? pick([" ", "\n", "\t", "\r\n", " ".repeat(below(40))]) : "");

  function string(text) {
    const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
    if (!chance(escapeRate)) return JSON.stringify(text);
    const spell = (char) => (chance(0.3) ? char.replace(/[\s\S]/g, escaped) : JSON.stringify(char).slice(1, -1));
    return `"${[...text].map((char) => (char === "/" ? "\\/" : spell(char))).join("")}"`;
  }

  function number(value) {
    const plain = Object.is(value, -0) ? "-0" : `${value}`;
    return chance(0.8) ? plain : pick([`"${plain}"`, value.toExponential(), value.toPrecision(1 + below(30))]);
  }

  function object(value) {
    const entries = Object.entries(value);
    const addCopy = (key, item) => entries.push([key, Object(item) === item && copiesLeft-- <= 0 ? null : item]);
    if (chance(oddRate * 3)) addCopy(pick(ODD_KEYS), pick(entries)?.[1] ?? null);
    if (chance(oddRate) && entries.length) addCopy(...pick(entries));
    const ranked = entries.map((entry, index) => [chance(shuffleRate) ? below(entries.length) : index, ...entry]);
    const member = ([, key, item]) => {
      const name = chance(0.2) ? key.replace(/^f(\d+)$/, "f_$1") : key;
      return `${blank()}${string(name)}${blank()}:${any(item)}`;
    };
    return `{${ranked.sort(([a], [b]) => a - b).map(member)}${blank()}}`;
  }

  function bare(value) {
    if (chance(oddRate)) return chance(0.1) ? `"${pick(ODD_VALUES)}"` : pick(ODD_VALUES);
    if (typeof value === "string") return /^-?[1-9]\d+$/.test(value) && chance(0.1) ? value : string(value);
    if (typeof value === "number") return number(value);
    if (Array.isArray(value)) return `[${value.map(any)}${blank()}]`;
    return typeof value === "object" && value ? object(value) : `${value}`;
  }

  const any = (value) => blank() + bare(value) + blank();
  return any(JSON.parse(json));
}

/** A JSON object with some of `keys`, each with any value. */
export function oddObject({ pick, below }, keys) {
  return `{${times(1 + below(2), () => `${JSON.stringify(pick(keys))}:${pick(ODD_VALUES)}`)}}`;
}
