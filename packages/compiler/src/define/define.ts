/** The public face of schemas that are written in TypeScript. */

import { checkOptionNames, type MessageOptions, settle } from "@wiretable/runtime/message/options";
import { withoutPick } from "@wiretable/runtime/message/pick";
import { type MessageType, messageType, SETTINGS } from "@wiretable/runtime/message-type";
import { readEnum, readMessage } from "./definition";
import type { Fields, MessageReference } from "./field";
import type { DefinedType } from "./infer";
import { checkAlone, linkMessage } from "./link";
import { DEFINITION } from "./reference";

export interface DefineOptions extends MessageOptions {
  /** Each key is the name of its field as it stands. Otherwise `userId` is the field `user_id`. */
  keepCase?: boolean;
  /** Messages that an `Any` may hold in JSON and text, besides those that some field has. */
  anyTypes?: readonly MessageReference[];
}

/** A type that is made at its first use, when all that it refers to has been declared. */
function deferred(make: () => MessageType): MessageType {
  let made: MessageType | undefined;
  const type = (): MessageType => (made ??= make());
  return {
    get descriptor() {
      return type().descriptor;
    },
    get engine() {
      return type().engine;
    },
    decode: (bytes) => type().decode(bytes),
    encode: (value) => type().encode(value),
    encodeInto: (value, target, offset) => type().encodeInto(value, target, offset),
    byteLength: (value) => type().byteLength(value),
    create: (partial) => type().create(partial),
    verify: (value) => type().verify(value),
  };
}

/** A proto3 message. `name` is its full name, and each key of `fields` is a property of its messages. */
export function define<F extends Fields, const Options extends DefineOptions = Record<never, never>>(
  name: string,
  fields: F,
  options?: Options & Record<Exclude<keyof Options, keyof DefineOptions>, never>,
): DefinedType<F, Options> {
  if (options !== undefined) checkOptionNames(options, { ...settle(), pick: [], anyTypes: [] });
  const { anyTypes = [], ...messageOptions }: DefineOptions = options ?? {};
  if (!Array.isArray(anyTypes)) throw new TypeError('option "anyTypes" must be an array of message types');
  const settings = settle(messageOptions);
  const definition = readMessage(name, fields, settings.keepCase, [...anyTypes]);
  checkAlone(definition);
  const type = deferred(() => messageType(linkMessage(definition, settings), settings));
  const hidden = { [SETTINGS]: { value: withoutPick(settings) }, [DEFINITION]: { value: definition } };
  return Object.defineProperties(type, hidden) as unknown as DefinedType<F, Options>;
}

/** An enum. The result holds its numbers by name, and is the type to give a field. */
define.enum = <const Values extends Readonly<Record<string, number | string>>>(
  name: string,
  values: Values,
): { readonly [Name in keyof Values as Name extends string ? Name : never]: Values[Name] } => {
  const definition = readEnum(name, values);
  checkAlone(definition);
  const numbers = Object.fromEntries(definition.values.map((value) => [value.name, value.number]));
  return Object.freeze(Object.defineProperty(numbers, DEFINITION, { value: definition })) as never;
};
