import { checkOptionNames, haveSameShape, type MessageOptions, settle, type TypingOption } from "../message/options";
import { withoutPick } from "../message/pick";
import { type MessageType, messageType, shapeOfType } from "../message-type";
import { tableOf } from "../table/lower";
import { attachCode, type ModuleCode } from "./code";

/** The options that leave the static type of a message as it is. */
type NeutralOptions = Omit<MessageOptions, TypingOption | "pick"> & { bytes?: "copy" | "view" };

/**
 * Returns the same message type with `options` over its own; only a `pick` is not kept. A compiled type keeps its
 * generated code when the limits or `engine` change. Throws a `TypeError` for a wrong option, or for a lean type.
 */
export function withOptions<T>(type: MessageType<T>, options: NeutralOptions): MessageType<T>;
/**
 * Returns the same message type with `options` over its own; only a `pick` is not kept. These options change the form of
 * messages, so the result has no static type. Throws a `TypeError` for a wrong option, or for a lean type.
 */
export function withOptions<T>(type: MessageType<T>, options: MessageOptions): MessageType;
export function withOptions<T>(type: MessageType<T>, options: MessageOptions): MessageType {
  const { descriptor, settings: own } = shapeOfType(type);
  checkOptionNames(options, settle({ pick: [] }));
  const given = Object.entries(options).filter(([, value]) => value !== undefined && value !== null);
  const settings = settle({ ...own, ...Object.fromEntries(given) });

  // Even a type that picks encodes whole messages.
  const whole = withoutPick(settings);
  const code = haveSameShape(whole, own) && (tableOf(descriptor, own).compiled?.code as ModuleCode | undefined);
  if (code) attachCode(tableOf(descriptor, whole), code);
  return messageType(descriptor, settings);
}
