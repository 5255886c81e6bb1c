/**
 * What `JSON.parse` does not tell: that a key is repeated, the digits of a large integer, and where in the text a value
 * or a fault is. The parser here is slower, so it runs only when one of these is wanted.
 */

import { type Message, putEntry, quote, stepTo, subscript } from "@wiretable/runtime/message";
import { Fault } from "@wiretable/runtime/wire";
import { under } from "../explain";
import { Char } from "./char";
import { exactInteger } from "./parse-scalar";

/** The keys and indexes that lead from the top of a JSON value to a part of it. */
export type Trail = (string | number)[];

const BLANK = /[ \t\n\r]*/y;
const LITERAL = /(?:true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)(?![\w.])/y;
/** Python's `json.dumps` writes these, though JSON has no such literals. */
const NOT_FINITE = /(?:NaN|-?Infinity)(?![\w.])/y;
const PLAIN = /[ !#-[\]-\uffff]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;

/** The keys of all the objects in parsed JSON. */
export function countKeys(json: unknown): number {
  let count = 0;
  for (const pending = [json]; pending.length; ) {
    const next = pending.pop();
    if (typeof next !== "object" || !next) continue;
    const children = Object.values(next);
    if (!Array.isArray(next)) count += children.length;
    for (const child of children) pending.push(child);
  }
  return count;
}

/** Whether the quote at `index` follows an odd number of backslashes. */
export function isEscaped(text: string, index: number): boolean {
  let start = index;
  while (text.charCodeAt(start - 1) === Char.Backslash) start--;
  return (index - start) % 2 === 1;
}

/** Every key ends in a quote and a colon. So does the start of a string such as `":80"`, so this may count too many. */
function mostKeysIn(text: string): number {
  let count = 0;
  for (let colon = text.indexOf(":"); colon >= 0; colon = text.indexOf(":", colon + 1)) {
    let before = colon - 1;
    while (text.charCodeAt(before) <= Char.Space) before--;
    if (text.charCodeAt(before) === Char.Quote && !isEscaped(text, before)) count++;
  }
  return count;
}

/** Counts the strings that a colon follows. */
function keysIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at)) {
    do at = text.indexOf('"', at + 1);
    while (isEscaped(text, at));
    do at++;
    while (text.charCodeAt(at) <= Char.Space);
    if (text.charCodeAt(at) === Char.Colon) count++;
  }
  return count;
}

/** Whether valid JSON text repeats a key, given how many keys are left once it is parsed. */
export function repeatsKey(text: string, keyCount: number): boolean {
  return mostKeysIn(text) !== keyCount && keysIn(text) !== keyCount;
}

class Parser {
  position = 0;
  /** The offset of the deepest step of `sought` that has been found so far. */
  found = 0;

  constructor(
    readonly text: string,
    /** With this, the parser only seeks, and keeps no values. */
    readonly sought?: Trail,
  ) {}

  document(): unknown {
    this.match(BLANK);
    this.found = this.position;
    const value = this.value(0);
    if (this.position < this.text.length) this.expected("the end of the text");
    return value;
  }

  /** `matched` is how many steps of `sought` lead to this value, or -1 if it lies elsewhere. */
  private value(matched: number): unknown {
    if (this.text[this.position] === '"') return this.string();
    if (this.accept("{")) return this.object(matched);
    if (this.accept("[")) return this.array(matched);
    const literal = this.match(LITERAL) || this.expectedValue();
    this.match(BLANK);
    const value = JSON.parse(literal);
    return Number.isInteger(value) && !Number.isSafeInteger(value) ? (exactInteger(literal) ?? value) : value;
  }

  private object(matched: number): Message {
    const object: Message = {};
    if (this.accept("}")) return object;
    do {
      const start = this.position;
      if (this.text[start] !== '"') this.expected("a key in double quotes");
      const key = this.string();
      if (Object.hasOwn(object, key)) throw new Fault("invalid-syntax", `key ${quote(key)} is given twice`, start);
      if (!this.accept(":")) this.expected('":"');
      const value = this.member(key, start, matched);
      if (!this.sought) putEntry(object, key, value);
    } while (this.accept(","));
    return this.accept("}") ? object : this.expected('"," or "}"');
  }

  private array(matched: number): unknown[] {
    const array: unknown[] = [];
    if (this.accept("]")) return array;
    let index = 0;
    do {
      const value = this.member(index++, this.position, matched);
      if (!this.sought) array.push(value);
    } while (this.accept(","));
    // The copy has no room to spare, which is most of the size of a short array.
    return this.accept("]") ? array.slice() : this.expected('"," or "]"');
  }

  private member(key: string | number, start: number, matched: number): unknown {
    const isSought = matched >= 0 && this.sought?.[matched] === key;
    if (isSought) this.found = start;
    try {
      return this.value(isSought ? matched + 1 : -1);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      throw under(typeof key === "string" && /^\w+$/.test(key) ? stepTo(key) : subscript(key), error);
    }
  }

  private string(): string {
    const start = this.position++;
    do this.match(PLAIN);
    while (this.match(ESCAPE));
    const end = this.position + 1;
    if (!this.accept('"')) this.expected(this.text[this.position] === "\\" ? "a valid escape" : "the closing quote");
    return JSON.parse(this.text.slice(start, end));
  }

  /** Skips a symbol and the blanks after it. */
  private accept(symbol: string): boolean {
    if (this.text[this.position] !== symbol) return false;
    this.position++;
    this.match(BLANK);
    return true;
  }

  private match(pattern: RegExp): string {
    const start = this.position;
    pattern.lastIndex = start;
    if (pattern.test(this.text)) this.position = pattern.lastIndex;
    return this.text.slice(start, this.position);
  }

  private expectedValue(): never {
    const { position } = this;
    const word = this.match(NOT_FINITE) || this.expected("a value");
    throw new Fault("invalid-syntax", `${word} is not JSON; write it in quotes, as "${word}"`, position);
  }

  private expected(what: string): never {
    const [next] = /^(?:[\w.+-]+|\\?.)?/su.exec(this.text.slice(this.position, this.position + 40)) as string[];
    const found = next ? JSON.stringify(next) : "the end of the text";
    throw new Fault("invalid-syntax", `expected ${what}, found ${found}`, this.position);
  }
}

/** As `JSON.parse`, but a repeated key is a `Fault` as bad syntax is, and an integer past 2^53 is a `bigint`. */
export function parseExactly(text: string): unknown {
  return new Parser(text).document();
}

/** The offset in valid JSON text of the key or the element at the end of `trail`. */
export function offsetOf(text: string, trail: Trail): number {
  const parser = new Parser(text, trail);
  parser.document();
  return parser.found;
}
