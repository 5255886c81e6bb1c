/** The parser of the text format. The compiler uses it too, for options whose value is a message. */

import { type MessageOutline, shapeOfType } from "@wiretable/runtime";
import { type Chosen, isZero, type Message, putEntry, quote, type Shape, subscript } from "@wiretable/runtime/message";
import { Cost, childOf, type Field, type Table, tableOf } from "@wiretable/runtime/table";
import { Fault } from "@wiretable/runtime/wire";
import { type FindContent, transitType, unknownContent, unlistedContent } from "../any";
import { assemble, chooseAt, hold, Limits, present } from "../assemble";
import { underField } from "../explain";
import { readLiteral } from "./literal";
import { textIndexOf } from "./names";
import { Token, type Tokenizer } from "./tokenizer";

const BRACKETED_NAME = /^\[(?:(?![^\]]*%(?![\da-f]{2}))[\w.~!$&()*+,;=%/-]+\/)?[a-z_][\w.]*\]$/i;

/** A name in brackets is built a character at a time, and each takes some 30 bytes until it is whole. */
const LONGEST_NAME = 1e5;

class TextReader extends Limits {
  constructor(
    readonly tokens: Tokenizer,
    budget: number,
    readonly findContent: FindContent,
  ) {
    super(budget);
  }

  /** Reads fields up to and including `closer`. */
  message(descriptor: MessageOutline, table: Table, closer: string, depth: number): Message {
    const { tokens } = this;
    this.enter(depth, tokens.start);
    const values: unknown[] = [];
    let chosen: Chosen;
    while (tokens.text !== closer) {
      const { start } = tokens;
      const name = this.name(closer);
      const index = this.find(descriptor, table, name);
      if (index !== undefined) chosen = this.field(table.fields[index], values, chosen, start, depth);
      else if (descriptor.fullName === "google.protobuf.Any" && name.includes("/")) {
        if (values.length) throw new Fault("invalid-value", "the Any already has a value", start);
        values.push(...this.any(table, name.slice(1, -1), start, depth));
      } else if (descriptor.reservedNames.includes(name)) this.skip(depth);
      else throw new Fault("unknown-field", `${descriptor.fullName} has no field ${quote(name)}`, start);
      tokens.accept(",") || tokens.accept(";");
    }
    const message = assemble(table, values, tokens.start);
    tokens.next();
    return message;
  }

  /** Reads the name of a field. That of an extension, and a type URL, keep their brackets. */
  name(closer: string): string {
    const { tokens } = this;
    const { start, source } = tokens;
    if (tokens.text !== "[") return tokens.identifier(closer ? `a field name or "${closer}"` : "a field name");
    // A URL is not made of tokens, so its characters are taken from the source, between the blanks and comments.
    const piece = tokens.isProto ? /\s+|\/\/[^\n]*|\/\*[\s\S]*?\*\/|([!-~])/y : /\s+|#[^\n]*|([!-~])/y;
    piece.lastIndex = start;
    let name = "";
    for (let match = piece.exec(source); match; match = match[1] === "]" ? null : piece.exec(source)) {
      name += match[1] ?? "";
      if (name.length > LONGEST_NAME) break;
    }
    if (!BRACKETED_NAME.test(name)) tokens.fail('expected the name of an extension, or a type URL, and then "]"');
    tokens.seek(piece.lastIndex);
    return name;
  }

  /** In a `.proto` file the name of an extension is relative, and is sought from the message's scope outwards. */
  find(descriptor: MessageOutline, table: Table, name: string): number | undefined {
    const indexes = textIndexOf(descriptor, table.settings);
    const scopes = this.tokens.isProto && name[0] === "[" ? descriptor.fullName.split(".") : [];
    for (; scopes.length; scopes.pop()) {
      const index = indexes.get(`[${scopes.join(".")}.${name.slice(1)}`);
      if (index !== undefined) return index;
    }
    return indexes.get(name);
  }

  /** Reads what follows the name of `field` into `values`, and returns `chosen` with that field. */
  field(field: Field, values: unknown[], chosen: Chosen, start: number, depth: number): Chosen {
    const { tokens } = this;
    const { index } = field;
    const earlier = values[index];
    let step = "";
    try {
      if (field.descriptor.message) tokens.accept(":");
      else tokens.expect(":");
      if (!field.repeated) {
        if (earlier !== undefined && !(field.implicit && isZero(field, earlier))) {
          throw new Fault("invalid-value", "the field is not repeated, but is given twice", start);
        }
        if (field.oneof) chosen = chooseAt(chosen, field, start);
        values[index] = this.value(field, depth);
        return chosen;
      }
      this.list(() => {
        values[index] ??= field.descriptor.map ? {} : [];
        const collection = values[index];
        if (Array.isArray(collection)) {
          if (!collection.length) this.charge(Cost.List, start);
          step = subscript(collection.length);
          collection.push(this.value(field, depth));
          step = "";
          return;
        }
        const { key, value } = this.value(field, depth) as Message;
        putEntry(collection as Message, `${key}`, value === undefined ? this.missingValue(field, depth, start) : value);
      });
      return chosen;
    } catch (error) {
      throw underField(field, error, step);
    }
  }

  /** The empty message that stands in an entry of `map` that has no value. It lies below the entry. */
  missingValue(map: Field, depth: number, start: number): unknown {
    const field = childOf(map).fields[1];
    this.enter(depth - 2, start);
    return hold(field, assemble(childOf(field), [], start), start);
  }

  /** Reads one element, or any number of them in brackets. */
  list(readElement: () => void): void {
    const { tokens } = this;
    if (!tokens.accept("[")) readElement();
    else if (!tokens.accept("]")) {
      do readElement();
      while (tokens.accept(","));
      tokens.expect("]");
    }
  }

  value(field: Field, depth: number): unknown {
    const { start } = this.tokens;
    const { message } = field.descriptor;
    this.charge(field.cost, start);
    if (message) return hold(field, this.message(message, childOf(field), this.open(), depth - 1), start);
    return present(field, readLiteral(this.tokens, field), start);
  }

  /** Reads the symbol that opens a message, and gives the one that closes it. */
  open(): string {
    if (this.tokens.accept("<")) return ">";
    this.tokens.expect("{");
    return "}";
  }

  /** Reads the content that follows a type URL, and gives the two fields of the `Any`. */
  any(table: Table, url: string, start: number, depth: number): unknown[] {
    const content = this.findContent(url);
    if (!content)
      throw new Fault("invalid-value", (this.tokens.isProto ? unknownContent : unlistedContent)(url), start);
    const type = transitType(content, table.settings);
    this.tokens.accept(":");
    const contentTable = tableOf(content, shapeOfType(type).settings);
    this.charge(contentTable.cost, start);
    const message = this.message(content, contentTable, this.open(), depth - 1);
    return [url, present(table.fields[1], type.encode(message), start)];
  }

  /** Passes over what follows the name of a reserved field. */
  skip(depth: number): void {
    const { tokens } = this;
    const hasColon = tokens.accept(":");
    this.list(() => {
      if (!hasColon || tokens.text === "{" || tokens.text === "<") {
        this.enter(depth - 1, tokens.start);
        for (const closer = this.open(); !tokens.accept(closer); tokens.accept(",") || tokens.accept(";")) {
          this.name(closer);
          this.skip(depth - 1);
        }
      } else if (tokens.kind === Token.String) tokens.bytes();
      else {
        tokens.accept("-");
        if (tokens.kind === Token.Symbol || tokens.kind === Token.End) tokens.expected("a value");
        tokens.next();
      }
    });
  }
}

/**
 * Reads a message from the current token up to and including `closer`, which is empty for the end of the text.
 * Throws what the tokenizer makes of bad syntax, and a `Fault` for all else.
 */
export function readTextMessage(
  tokens: Tokenizer,
  { descriptor, settings }: Shape,
  closer: string,
  find: FindContent,
): Message {
  const table = tableOf(descriptor, settings);
  const reader = new TextReader(tokens, settings.maxDecodedBytes, find);
  // As in `decode`, the length of the input stands for the text of strings and bytes.
  reader.charge(table.cost + tokens.source.length, 0);
  return reader.message(descriptor, table, closer, settings.maxDepth);
}
