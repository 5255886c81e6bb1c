import { chooseHostEngine } from "#host/specializer";
import { kitOf, standardKit } from "../codec/kit";
import type { MessageOutline } from "../descriptor/outline";
import { checkOptions } from "../message/option-rules";
import type { MessageOptions } from "../message/options";
import { settingsFrom, type TypingOption } from "../message/settings";
import { type AnyMessage, type LeanType, type MessageType, stateOf } from "../message-type";
import { typeOf } from "../variants";

/** The options that leave the static type of a message as it is. */
type NeutralOptions = Omit<MessageOptions, TypingOption | "pick"> & { bytes?: "copy" | "view" };

type Described<T, Descriptor> = LeanType<T> & { readonly descriptor?: Descriptor };

/**
 * Returns the same message type with `options` over its own; only a `pick` is not kept. A generated type keeps its code
 * when the limits change. Throws a `TypeError` for a wrong option.
 */
export function withOptions<T, Descriptor extends MessageOutline = MessageOutline>(
  type: Described<T, Descriptor>,
  options: NeutralOptions,
): MessageType<T, Descriptor>;
/**
 * Returns the same message type with `options` over its own; only a `pick` is not kept. These options change the form of
 * messages, so the result has no static type. Throws a `TypeError` for a wrong option.
 */
export function withOptions<T, Descriptor extends MessageOutline = MessageOutline>(
  type: Described<T, Descriptor>,
  options: MessageOptions,
): MessageType<AnyMessage, Descriptor>;
export function withOptions(type: LeanType, options: MessageOptions): MessageType {
  const { descriptor, settings } = stateOf(type);
  const kit = kitOf(settings);
  const checked = checkOptions(options);
  if (checked.engine === "wasm" && !kit.chooseEngine && !chooseHostEngine) {
    throw new Error('engine "wasm": the bundle has no kernel; generate the module with the option engine: "wasm"');
  }
  // Every kit that has the kernel has all the forms too, and the plain one does not.
  return typeOf(
    descriptor,
    settingsFrom(kit.chooseEngine ? kit : standardKit, { ...settings, pick: undefined, ...checked }),
  );
}
