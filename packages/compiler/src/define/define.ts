/** The public face of schemas that are written in TypeScript. */

import { checkOptionNames, deferredType, type MessageOptions, messageType, settle } from "@wiretable/runtime";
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

/** A proto3 message. `name` is its full name, and each key of `fields` is a property of its messages. */
export function define<
  F extends Fields,
  const Options extends DefineOptions = Record<never, never>,
  Name extends string = string,
>(
  name: Name,
  fields: F,
  options?: Options & Record<Exclude<keyof Options, keyof DefineOptions>, never>,
): DefinedType<F, Options, Name> {
  if (options !== undefined) checkOptionNames(options, { ...settle(), pick: [], anyTypes: [] });
  const { anyTypes = [], ...messageOptions }: DefineOptions = options ?? {};
  if (!Array.isArray(anyTypes)) throw new TypeError('option "anyTypes" must be an array of message types');
  const settings = settle(messageOptions);
  const definition = readMessage(name, fields, settings.keepCase, [...anyTypes]);
  checkAlone(definition);
  // Linking waits for the first use, when every type that the message refers to has been declared.
  const type = deferredType(() => messageType(linkMessage(definition, settings), settings), settings);
  return Object.defineProperty(type, DEFINITION, { value: definition }) as unknown as DefinedType<F, Options, Name>;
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
