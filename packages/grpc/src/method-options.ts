/** The options of a method. proto-loader gives them as they are written, with no regard to their types. */

import { readConstant } from "@wiretable/compiler/syntax/literal";
import type { Source } from "@wiretable/compiler/syntax/source";
import { Token } from "@wiretable/formats/text/tokenizer";
import type { MethodDescriptor } from "@wiretable/runtime/descriptor/model";
import type { MethodNode } from "@wiretable/runtime/descriptor/nodes";
import { type Message, put } from "@wiretable/runtime/message/object";
import type { MethodOptions } from "./types";

const IDEMPOTENCY_LEVELS = ["IDEMPOTENCY_UNKNOWN", "NO_SIDE_EFFECTS", "IDEMPOTENT"] as const;

/** A name that is set twice holds a list. */
function add(object: Message, name: string, value: unknown): void {
  put(object, name, Object.hasOwn(object, name) ? [object[name], value].flat() : value);
}

function readList(source: Source): unknown[] {
  const list: unknown[] = [];
  while (!source.accept("]")) {
    list.push(readValue(source));
    source.accept(",");
  }
  return list;
}

function readFields(source: Source, closer: string): Message {
  const object: Message = {};
  while (!source.accept(closer)) {
    let name = source.next();
    while (name[0] === "[" && !name.endsWith("]")) name += source.next();
    source.accept(":");
    add(object, name, readValue(source));
    if (!source.accept(",")) source.accept(";");
  }
  return object;
}

/** The compiler has checked the text already. */
function readValue(source: Source): unknown {
  if (source.accept("{")) return readFields(source, "}");
  if (source.accept("<")) return readFields(source, ">");
  if (source.accept("[")) return readList(source);
  if (source.kind === Token.String) return source.string();
  const sign = source.accept("-") ? -1 : 1;
  if (source.kind === Token.Integer) return sign * (readConstant(source, "double") as number);
  const { kind } = source;
  const text = source.next();
  if (kind === Token.Float) return sign * Number.parseFloat(text);
  if (text === "inf" || text === "nan") return sign * (text === "inf" ? Number.POSITIVE_INFINITY : Number.NaN);
  return text === "true" || (text !== "false" && text);
}

/** Without a `source`, as from a descriptor set, there are only the standard options. */
export function methodOptions(method: MethodDescriptor, source: Source | undefined): MethodOptions {
  const { proto } = method as MethodNode;
  const options: MethodOptions = {
    deprecated: !!proto.options?.deprecated,
    idempotency_level: IDEMPOTENCY_LEVELS[(proto.options?.idempotencyLevel as number | undefined) ?? 0],
    uninterpreted_option: [],
  };
  if (!source) return options;
  for (const { path, valueAt } of source.statements.get(proto)?.[1] ?? []) {
    const names = path.map((part) => (part[0] === "(" ? `${part})` : part));
    const last = names.pop() as string;
    let holder = options as object as Message;
    for (const name of names) {
      if (!Object.hasOwn(holder, name)) put(holder, name, {});
      holder = holder[name] as Message;
    }
    source.seek(valueAt);
    (names.length || last[0] === "(" ? add : put)(holder, last, readValue(source));
  }
  return options;
}
