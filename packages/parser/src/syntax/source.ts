/** A `.proto` file while it is parsed, and the places in it that later phases may have to point at. */

import { integerOf, locate, Token, Tokenizer } from "@wiretable/formats";
import { SchemaError, type SchemaWarning } from "@wiretable/runtime";
import {
  Edition,
  type FieldProto,
  type FileProto,
  importsOf,
  LENIENT_HINT,
  Limit,
  type MessageProto,
  type OptionsProto,
  type Role,
} from "@wiretable/runtime/descriptor";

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

/**
 * A proto with the offset of each part that can be at fault: `numberAt` for `number`. Encoding ignores them. A keyword
 * that touches the name of a type, as in `stream.A`, has its offset in `inputTypeKeywordAt` or the like.
 */
export type Located<Proto> = Proto & { [offset: `${string}At`]: number };

export interface HidingEntry {
  entry: MessageProto;
  /** The field that names the type. */
  user: Located<FieldProto>;
  /** Gives the entry a name that is free. */
  rename(): void;
}

/** How much of a long line an error shows on each side of the caret. */
const CONTEXT = 100;

function errorAt(file: string, text: string, problem: string, offset: number): SchemaError {
  const { line, column } = locate(text, offset);
  const before = text.slice(offset - Math.min(column - 1, CONTEXT), offset);
  const [after] = text.slice(offset, offset + CONTEXT).split(/\r?\n/);
  const shown = (before + after).replace(/(?!\t)\p{Cc}/gu, " ");
  return new SchemaError(problem, file, line, column, `\n  ${shown}\n  ${before.replace(/[^\t]/gu, " ")}^`);
}

/** A fault inside `attempt`. Its line is worked out only if it is thrown on. */
class Flaw extends Error {
  constructor(
    problem: string,
    readonly offset: number,
  ) {
    super(problem);
  }
}

/** protobufjs takes these for the greatest field number, wherever a number stands. */
export const MAX_WORD = /^(?:max|MAX|Max)$/;

export class Source extends Tokenizer {
  readonly proto: Located<FileProto>;
  /** The option statements of each proto that has any. */
  readonly statements = new Map<HasOptions, [Target, OptionStatement[]]>();
  /** By the index of the import. */
  readonly importsAt: number[] = [];
  /** The maps whose entries have a name that some other field gives as its type. */
  readonly hidingEntries: HidingEntry[] = [];
  edition = Edition.Proto2;
  /** The faults that were tolerated, by offset. A token may be read many times, and is listed once. */
  private readonly tolerated: Map<number, Set<string>>;

  constructor(
    name: string,
    text: string,
    readonly lenient: boolean,
  ) {
    const tolerated = new Map<number, Set<string>>();
    super(
      text,
      true,
      (problem, offset) => errorAt(name, text, problem, offset),
      (problem, offset) => {
        if (!lenient) throw errorAt(name, text, problem + LENIENT_HINT, offset);
        tolerated.set(offset, (tolerated.get(offset) ?? new Set<string>()).add(problem));
      },
    );
    this.tolerated = tolerated;
    this.proto = { name };
  }

  /** Runs a step that the schema can do without. A fault in it is tolerated, and then this returns false. */
  attempt(step: () => void): boolean {
    const { explain } = this;
    this.explain = (problem, offset) => new Flaw(problem, offset);
    try {
      step();
      return true;
    } catch (error) {
      if (!(error instanceof Flaw)) throw error;
      this.tolerate(error.message, error.offset);
      return false;
    } finally {
      this.explain = explain;
    }
  }

  /** Tolerates the current token in place of `what`. */
  tolerateInsteadOf(what: string): void {
    this.attempt(() => this.expected(what));
  }

  /** In the order of the text. */
  warnings(): SchemaWarning[] {
    const warnings: SchemaWarning[] = [];
    let line = 1;
    let lineStart = 0;
    for (const [offset, problems] of [...this.tolerated].sort(([a], [b]) => a - b)) {
      const place = locate(this.source.slice(lineStart, offset), offset - lineStart);
      line += place.line - 1;
      lineStart = offset - place.column + 1;
      for (const message of problems) warnings.push({ file: this.proto.name, line, column: place.column, message });
    }
    return warnings;
  }

  /** The offset of the statement that imports `name`. */
  importAt(name: string): number {
    return this.importsAt[importsOf(this.proto).indexOf(name)];
  }

  /** The text of the token after the current one. */
  peek(): string {
    const { start } = this;
    this.next();
    const { text } = this;
    this.seek(start);
    return text;
  }

  /** Whether a dot follows the current word at once. To protobufjs it is then a part of a name, and no keyword. */
  startsDottedName(): boolean {
    return this.source[this.end] === ".";
  }

  /** Reads the `{` of a body, and returns true. protobufjs also takes a `;` for an empty body. */
  openBody(): boolean {
    if (this.text !== ";") {
      this.expect("{");
      return true;
    }
    this.tolerateInsteadOf('"{"');
    this.next();
    return false;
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

  /** Reads an integer of any size. */
  integer(what: string, signed: boolean): number {
    const negative = signed && this.accept("-");
    let value: number = Limit.FieldNumber;
    if (this.kind === Token.Integer) value = Number(this.text[0] === "0" ? integerOf(this.text) : this.text);
    else if (!negative && MAX_WORD.test(this.text)) this.tolerateInsteadOf(what);
    else this.expected(what);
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
