/** The public face of schemas that are written in TypeScript. */

import { deferredType, type MessageOptions, messageType, settle } from "@wiretable/runtime";
import { checkOptionNames } from "@wiretable/runtime/message";
import { readEnum, readMessage } from "./definition";
import type { Fields, MessageReference } from "./field";
import type { DefinedType } from "./infer";
import { checkAlone, linkMessage } from "./link";
import { DEFINITION } from "./reference";

/** The options of `define`: those of any message type, and `anyTypes`. */
export interface DefineOptions extends MessageOptions {
  /**
   * Use each key as the name of its field in the schema. Otherwise the key `userId` is the field `user_id`. The
   * properties of messages are the keys either way. Default: `false`.
   */
  keepCase?: boolean;
  /** Message types that an `Any` may hold in JSON and text, besides those that some field has. */
  anyTypes?: readonly MessageReference[];
}

/**
 * Defines a proto3 message in TypeScript, with no `.proto` file, and returns its message type. The type of its messages
 * is inferred.
 *
 * @param name The full name, such as `"shop.Order"`.
 * @param fields A field from `field` for each property of a message.
 * @throws A `SchemaError` if the definition is not valid. A fault in the types that it refers to is thrown on first
 * use.
 * @example
 * const Point = define("Point", { x: field.int32(1), y: field.int32(2) });
 */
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
  const type = deferredType(name, () => messageType(linkMessage(definition, settings), settings));
  return Object.defineProperty(type, DEFINITION, { value: definition }) as unknown as DefinedType<F, Options, Name>;
}

/**
 * Defines an enum from its numbers by name, of which the first must be 0. Returns those numbers in a frozen object,
 * which is also the type to pass to `field.enum`.
 *
 * @throws A `SchemaError` if a name or a number is not valid.
 */
define.enum = <const Values extends Readonly<Record<string, number | string>>>(
  name: string,
  values: Values,
): { readonly [Name in keyof Values as Name extends string ? Name : never]: Values[Name] } => {
  const definition = readEnum(name, values);
  checkAlone(definition);
  const numbers = Object.fromEntries(definition.values.map((value) => [value.name, value.number]));
  return Object.freeze(Object.defineProperty(numbers, DEFINITION, { value: definition })) as never;
};
