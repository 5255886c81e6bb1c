/** The options of a method. proto-loader gives them as they are written, with no regard to their types. */

import { Token } from "@wiretable/formats";
import { type OptionStatement, readConstant, type Source } from "@wiretable/parser";
import type { MethodDescriptor } from "@wiretable/runtime";
import type { MethodNode } from "@wiretable/runtime/descriptor";
import { type Message, put } from "@wiretable/runtime/message";
import { IdempotencyLevel, type MethodOptions } from "./types";

/** By the proto of the method. */
export type WrittenOptions = ReadonlyMap<object, Message>;

/** Guards the stack. */
const MAX_DEPTH = 250;

/** A name that is set twice holds a list. */
function add(object: Message, name: string, value: unknown): void {
  put(object, name, Object.hasOwn(object, name) ? [object[name], value].flat() : value);
}

function readList(source: Source, depth: number): unknown[] {
  const list: unknown[] = [];
  while (!source.accept("]")) {
    list.push(readValue(source, depth));
    source.accept(",");
  }
  return list;
}

function readFields(source: Source, closer: string, depth: number): Message {
  const object: Message = {};
  while (!source.accept(closer)) {
    let name = source.next();
    while (name[0] === "[" && !name.endsWith("]") && source.kind !== Token.End) name += source.next();
    source.accept(":");
    add(object, name, readValue(source, depth));
    if (!source.accept(",")) source.accept(";");
  }
  return object;
}

function readValue(source: Source, depth: number): unknown {
  if (!depth) source.fail("the value of the option is nested too deep");
  if (source.accept("{")) return readFields(source, "}", depth - 1);
  if (source.accept("<")) return readFields(source, ">", depth - 1);
  if (source.accept("[")) return readList(source, depth - 1);
  if (source.kind === Token.String) return source.string();
  const sign = source.accept("-") ? -1 : 1;
  if (source.kind === Token.Integer) return sign * (readConstant(source, "double") as number);
  const { kind } = source;
  const isName = kind === Token.Identifier || source.text === ".";
  if (!isName && kind !== Token.Float) source.expected("a value");
  const text = isName ? source.dottedName("a value") : source.next();
  if (kind === Token.Float) return sign * Number.parseFloat(text);
  if (/^(?:inf|INF|Inf)$/.test(text)) return sign * Number.POSITIVE_INFINITY;
  if (/^(?:nan|NAN|Nan|NaN)$/.test(text)) return Number.NaN;
  return /^(?:true|TRUE)$/.test(text) || (!/^(?:false|FALSE)$/.test(text) && text);
}

function readStatements(source: Source, statements: OptionStatement[]): Message {
  const options: Message = {};
  for (const { path, nameAt, valueAt } of statements) {
    const names = path.map((part) => (part[0] === "(" ? `${part})` : part));
    const last = names.pop() as string;
    let holder = options;
    for (const name of names) {
      if (!Object.hasOwn(holder, name)) put(holder, name, {});
      if (typeof holder[name] !== "object") source.fail(`the option ${name} is set twice`, nameAt);
      holder = holder[name] as Message;
    }
    source.seek(valueAt);
    // An option that is set as a whole keeps its last value, even if it is repeated.
    (names.length ? add : put)(holder, last, readValue(source, MAX_DEPTH));
  }
  return options;
}

export function readMethodOptions(sources: Iterable<Source>): WrittenOptions {
  const written = new Map<object, Message>();
  for (const source of sources) {
    for (const [proto, [target, statements]] of source.statements) {
      if (target === "Method") written.set(proto, readStatements(source, statements));
    }
  }
  return written;
}

/** With no text, as from a descriptor set, there are only the standard options. */
export function methodOptions(method: MethodDescriptor, written: WrittenOptions): MethodOptions {
  const { proto } = method as MethodNode;
  return {
    deprecated: !!proto.options?.deprecated,
    idempotency_level: Object.values(IdempotencyLevel)[(proto.options?.idempotencyLevel as number | undefined) ?? 0],
    uninterpreted_option: [],
    ...written.get(proto),
  };
}
