/** The message types of a module that `wiretable compile` wrote. */

import { codeFingerprint } from "@wiretable/fingerprint";
import { deferredType } from "../deferred-type";
import type { Code } from "../engine/specialize/factory";
import { SchemaError } from "../errors";
import { checkOptionNames, haveSameShape, type MessageOptions, settle, type TypingOption } from "../message/options";
import { withoutPick } from "../message/pick";
import { type MessageType, messageType, shapeOfType } from "../message-type";
import type { Schema } from "../schema";
import { tableOf } from "../table/lower";
import { attachCode } from "./code";
import { linkPieces, type Piece } from "./schema";

/** Goes up when the schema data or the calls that hand it over change. Every earlier format must still be read. */
export const FORMAT = 1;

/** For the modules that `wiretable compile` writes. Gives the function that makes each of a module's types. */
export function compiledModule(
  format: number,
  options: MessageOptions,
  fingerprint: string,
): (fullName: string, piece: unknown, code: unknown) => MessageType {
  if (format !== FORMAT) {
    throw new SchemaError(
      `a compiled module has format ${format}, but this wiretable reads format ${FORMAT}; ` +
        "upgrade wiretable, or compile the module again with the installed one",
    );
  }
  const settings = settle(options);
  // A bundler drops the calls for types that are not imported, so these are the pieces of the types that are left.
  const roots: Piece[] = [];
  let schema: Schema | undefined;

  return (fullName, piece, code) => {
    roots.push(piece as Piece);
    // A bundler that splits the module may declare a type after another has been used.
    schema = undefined;
    return deferredType(() => {
      schema ??= linkPieces(roots);
      const type = schema.message(fullName, settings);
      if (fingerprint === codeFingerprint) attachCode(tableOf(type.descriptor, settings), code as Code);
      return type;
    }, settings);
  };
}

/** The options that leave the static type of a message as it is. */
type NeutralOptions = Omit<MessageOptions, TypingOption | "pick"> & { bytes?: "copy" | "view" };

/**
 * The same message type, with `options` over its own; only a `pick` is not kept. A compiled type keeps its code when
 * the limits or `engine` change.
 */
export function withOptions<T>(type: MessageType<T>, options: NeutralOptions): MessageType<T>;
export function withOptions<T>(type: MessageType<T>, options: MessageOptions): MessageType;
export function withOptions<T>(type: MessageType<T>, options: MessageOptions): MessageType {
  const { descriptor, settings: own } = shapeOfType(type);
  checkOptionNames(options, settle({ pick: [] }));
  const given = Object.entries(options).filter(([, value]) => value !== undefined && value !== null);
  const settings = settle({ ...own, ...Object.fromEntries(given) });

  // Even a type that picks encodes whole messages.
  const whole = withoutPick(settings);
  const code = haveSameShape(whole, own) && (tableOf(descriptor, own).compiled?.code as Code | undefined);
  if (code) attachCode(tableOf(descriptor, whole), code);
  return messageType(descriptor, settings);
}
