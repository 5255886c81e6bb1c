/** A `.proto` file while it is parsed, and the places in it that later phases may have to point at. */

import { integerOf, locate, Token, Tokenizer } from "@wiretable/formats";
import { Edition, type FileProto, Limit, type OptionsProto, type Role, SchemaError } from "@wiretable/runtime";

/** One `name = value`. The value is read again from the text, once its type is known. */
export interface OptionStatement {
  /** The parts of the name; that of an extension starts with `(`. */
  path: string[];
  /** Some part is an extension. */
  isCustom: boolean;
  nameAt: number;
  valueAt: number;
  valueEnd: number;
}

export interface HasOptions {
  options?: OptionsProto;
}

/** What options can be set on. */
export type Target = Role | "ExtensionRange";

/** A proto with the offset of each part that can be at fault: `numberAt` for `number`. Encoding ignores them. */
export type Located<Proto> = Proto & { [offset: `${string}At`]: number };

/** How much of a long line an error shows on each side of the caret. */
const CONTEXT = 100;

function errorAt(file: string, text: string, problem: string, offset: number): SchemaError {
  const { line, column } = locate(text, offset);
  const before = text.slice(offset - Math.min(column - 1, CONTEXT), offset);
  const [after] = text.slice(offset, offset + CONTEXT).split(/\r?\n/);
  const shown = (before + after).replace(/(?!\t)\p{Cc}/gu, " ");
  return new SchemaError(`${problem}\n  ${shown}\n  ${before.replace(/[^\t]/gu, " ")}^`, file, line, column);
}

export class Source extends Tokenizer {
  readonly proto: Located<FileProto>;
  /** The option statements of each proto that has any. */
  readonly statements = new Map<HasOptions, [Target, OptionStatement[]]>();
  /** By the index of the import. */
  readonly importsAt: number[] = [];
  edition = Edition.Proto2;

  constructor(name: string, text: string) {
    super(text, true, (problem, offset) => errorAt(name, text, problem, offset));
    this.proto = { name };
  }

  addOption(proto: HasOptions, target: Target, statement: OptionStatement): void {
    proto.options ??= {};
    if (!this.statements.has(proto)) this.statements.set(proto, [target, []]);
    this.statements.get(proto)?.[1].push(statement);
  }

  /** Reads `a.b.c`, with the dot before it if `mayBeAbsolute`. */
  dottedName(what: string, mayBeAbsolute = true): string {
    let name = (mayBeAbsolute && this.accept(".") ? "." : "") + this.identifier(what);
    while (this.accept(".")) name += `.${this.identifier()}`;
    return name;
  }

  int32(what: string, signed = false): number {
    const negative = signed && this.accept("-");
    if (this.kind !== Token.Integer) this.expected(what);
    const value = Number(this.text[0] === "0" ? integerOf(this.text) : this.text);
    if (value > Limit.Int32 + +negative) this.fail(`${what} is out of range`);
    this.next();
    return negative ? 0 - value : value;
  }

  /** Inside braces: passes over empty statements, and tells whether another follows. If not, it reads the `}`. */
  hasStatement(): boolean {
    while (this.accept(";"));
    if (this.kind === Token.End) this.expected('"}"');
    return !this.accept("}");
  }
}

type ElementOf<List> = List extends (infer Element)[] ? Element : never;

/** Appends to a list of a proto, which like a decoded one has no empty lists. */
export function append<Proto, Key extends keyof Proto>(proto: Proto, key: Key, item: ElementOf<Proto[Key]>): number {
  const lists = proto as Record<Key, unknown[]>;
  lists[key] ??= [];
  return lists[key].push(item) - 1;
}
