/** The printer of the text format. */

import {
  DecodeError,
  EncodeError,
  explainEncode,
  type Input,
  indexEnum,
  inKeyOrder,
  MAX_INT32,
  type Message,
  type MessageType,
  memoize,
  messageType,
  type Property,
  type Shape,
  settle,
  shapeOf,
  shapeOfType,
  unknownFields,
} from "@wiretable/runtime";
import { transitType } from "../any";
import { problemOf } from "../explain";
import { withDefaults } from "../options";
import { textNameOf } from "./names";
import { TEXT_DEFAULTS, type TextOptions } from "./options";
import { type Printer, printed, TOO_MUCH_TEXT } from "./printer";
import { spellFloat } from "./spell";
import { printUnknown } from "./unknown";

function printScalar(printer: Printer, { descriptor: field }: Property, value: unknown): void {
  const { kind } = field;
  if (kind === "string") printer.quotedText(value as string);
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

/** `message` has only the fields that are set, each in its canonical form. */
function print(printer: Printer, { properties, settings }: Shape, message: Message, withUnknown: boolean): void {
  for (const property of properties) {
    const { descriptor: field, key } = property;
    if (!Object.hasOwn(message, key)) continue;
    const name = textNameOf(field);
    const child = field.message && shapeOf(field.message, settings);
    const value = field.map ? sortedEntries(child as Shape, message[key] as Message) : message[key];
    for (const element of field.repeated ? (value as unknown[]) : [value]) {
      if (child) {
        printer.open(name);
        print(printer, child, element as Message, withUnknown);
        printer.close();
      } else {
        printer.label(name);
        printScalar(printer, property, element);
        printer.endLine();
      }
    }
  }
  const unknown = withUnknown && (message[unknownFields] as Uint8Array | undefined);
  if (unknown) printUnknown(printer, unknown);
}

/** The message is in memory already, so `maxDecodedBytes` has nothing to guard. */
const printedType = /* @__PURE__ */ memoize((descriptor, settings) =>
  transitType(descriptor, settle({ ...settings, maxDecodedBytes: Number.MAX_SAFE_INTEGER })),
);

/** `maxBytes` is for the binary format. */
const unboundedType = /* @__PURE__ */ memoize((descriptor, settings) =>
  messageType(descriptor, { ...settings, maxBytes: MAX_INT32 }),
);

/**
 * Returns a message in the Protocol Buffers text format, as `protoc --decode` prints it. It takes any value that
 * `type.encode` takes.
 *
 * Map entries are sorted by key, bytes past ASCII are in octal, and an `Any` is its URL and bytes.
 *
 * @throws `EncodeError` if a value is invalid, or the text would be too long for a string.
 */
export function toText<T>(type: MessageType<T>, message: Input<T>, options?: TextOptions): string {
  const shape = shapeOfType(type);
  const { printUnknownFields } = withDefaults(options, TEXT_DEFAULTS);
  const transit = printedType(shape.descriptor, shape.settings);
  try {
    // The trip through bytes checks the value as `encode` does, and leaves it in one known form.
    const bytes = unboundedType(shape.descriptor, shape.settings).encode(message as Message);
    const decoded = transit.decode(bytes);
    return printed((printer) => print(printer, shapeOfType(transit), decoded, printUnknownFields));
  } catch (error) {
    if (error === TOO_MUCH_TEXT) {
      throw new EncodeError("max-bytes", shape.descriptor.fullName, TOO_MUCH_TEXT.message);
    }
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
