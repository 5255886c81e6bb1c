/** The printer of the text format. */

import {
  DecodeError,
  EncodeError,
  type Input,
  type LeanType,
  shapeOfType,
  unknownFields,
  variantOf,
} from "@wiretable/runtime";
import { explainEncode } from "@wiretable/runtime/codec";
import { WellKnown } from "@wiretable/runtime/descriptor";
import {
  indexEnum,
  inKeyOrder,
  MAX_INT32,
  type Message,
  memoize,
  type Property,
  REDACTED,
  type Shape,
  shapeOf,
  vary,
} from "@wiretable/runtime/message";
import { encodeEscaped, hasEscapes } from "@wiretable/runtime/wire";
import { contentFinder, type FindContent, transitType } from "../any";
import { problemOf } from "../explain";
import { TOO_MUCH_TEXT, tooMuchText } from "../longest-text";
import { withDefaults } from "../options";
import { textNameOf } from "./names";
import { TEXT_DEFAULTS, type TextOptions } from "./options";
import { type Printer, printed } from "./printer";
import { spellFloat } from "./spell";
import { printUnknown } from "./unknown";

function printScalar(printer: Printer, { descriptor: field }: Property, value: unknown): void {
  const { kind } = field;
  if (kind === "string" && hasEscapes(value as string)) printer.quoted(encodeEscaped(value as string));
  else if (kind === "string") printer.quotedText(value as string);
  else if (kind === "bytes") printer.quoted(value as Uint8Array);
  else if (field.enum) printer.string(indexEnum(field.enum).names.get(value as number) ?? `${value}`);
  else if (kind === "float" || kind === "double") printer.string(spellFloat(value as number, kind === "double"));
  else printer.string(`${value}`);
}

/** A map as the list of its entries, by key. */
function sortedEntries({ properties: [keyProperty] }: Shape, map: Message): Message[] {
  return Array.from(
    inKeyOrder(map, keyProperty.coerce, keyProperty.invalidUtf8 === "escape") ?? [],
    ([key, value]) => ({ key, value }),
  );
}

/** The state of one call. */
interface Printing extends Required<TextOptions> {
  readonly printer: Printer;
  readonly findContent: FindContent;
}

function printRedacted(printer: Printer, name: string): void {
  printer.label(name);
  printer.string(REDACTED);
  printer.endLine();
}

/** Prints the content of an `Any` as fields, so that some can be hidden. False if it cannot be read. */
function printContent(call: Printing, { keys, settings }: Shape, any: Message, depth: number): boolean {
  const url = (any[keys[0]] ?? "") as string;
  const descriptor = depth > 0 && /^[!-~]+$/.test(url) && call.findContent(url);
  if (!descriptor) return false;
  const type = transitType(descriptor, settings);
  let content: Message;
  try {
    content = type.decode((any[keys[1]] ?? new Uint8Array()) as Uint8Array);
  } catch (error) {
    if (error instanceof DecodeError) return false;
    throw error;
  }
  call.printer.open(`[${url}]`);
  print(call, shapeOfType(type), content, depth - 1);
  call.printer.close();
  return true;
}

/** `message` has only the fields that are set, each in its canonical form. `depth` bounds the expansion of `Any`s. */
function print(call: Printing, shape: Shape, message: Message, depth: number): void {
  const { printer, redact } = call;
  const hidesBytes = redact && shape.wellKnown === WellKnown.Any;
  if (hidesBytes && printContent(call, shape, message, depth)) return;
  for (const property of shape.properties) {
    const { descriptor: field, key } = property;
    if (!Object.hasOwn(message, key)) continue;
    const name = textNameOf(field);
    if ((redact && property.redacted) || (hidesBytes && field.kind === "bytes")) {
      printRedacted(printer, name);
      continue;
    }
    const child = field.message && shapeOf(field.message, shape.settings);
    const value = field.map ? sortedEntries(child as Shape, message[key] as Message) : message[key];
    for (const element of field.repeated ? (value as unknown[]) : [value]) {
      if (child) {
        printer.open(name);
        print(call, child, element as Message, depth - 1);
        printer.close();
      } else {
        printer.label(name);
        printScalar(printer, property, element);
        printer.endLine();
      }
    }
  }
  // A secret of the wrong wire type, or one that its closed enum lacks, is an unknown field.
  const unknown = call.printUnknownFields && !redact && (message[unknownFields] as Uint8Array | undefined);
  if (unknown) printUnknown(printer, unknown);
}

/** The message is in memory already, so `maxDecodedBytes` has nothing to guard. */
const printedType = /* @__PURE__ */ memoize((descriptor, settings) =>
  transitType(descriptor, vary(settings, { maxDecodedBytes: Number.MAX_SAFE_INTEGER })),
);

/** `maxBytes` bounds no text that is written. */
const unboundedType = /* @__PURE__ */ memoize((descriptor, settings) =>
  variantOf(descriptor, settings, { maxBytes: MAX_INT32 }),
);

/**
 * Returns a message in the Protocol Buffers text format, as `protoc --decode` prints it. It takes any value that
 * `type.encode` takes.
 *
 * Map entries are sorted by key, bytes past ASCII are in octal, and an `Any` is its URL and bytes.
 *
 * @throws `EncodeError` if a value is invalid, or the text would be too long for a string.
 */
export function toText<T>(type: LeanType<T>, message: Input<T>, options?: TextOptions): string {
  const shape = shapeOfType(type);
  const settings = withDefaults(options, TEXT_DEFAULTS);
  const findContent = contentFinder(shape, settings.types);
  const transit = printedType(shape.descriptor, shape.settings);
  try {
    // The trip through bytes checks the value as `encode` does, and leaves it in one known form.
    const bytes = unboundedType(shape.descriptor, shape.settings).encode(message as Message);
    const decoded = transit.decode(bytes);
    return printed((printer) =>
      print({ ...settings, printer, findContent }, shapeOfType(transit), decoded, shape.settings.maxDepth),
    );
  } catch (error) {
    if (error === TOO_MUCH_TEXT) throw tooMuchText(shape.descriptor.fullName);
    if (error instanceof DecodeError) throw undecodable(error);
    throw explainEncode(shape, message, error);
  }
}

/** `encode` passes unknown fields through unread, so only decoding shows that they are damaged. */
function undecodable(error: DecodeError): EncodeError {
  const { code, path } = error;
  const problem = `its bytes do not decode: ${problemOf(error)}`;
  return new EncodeError(code === "max-depth" ? code : "invalid-value", path, problem);
}
