/** The types of a schema that is read at run time. They have every form, and the kernel. */

import { chooseHostEngine } from "#host/specializer";
import { type Kit, standardKit } from "./codec/kit";
import type { MessageDescriptor } from "./descriptor/model";
import type { Specializer } from "./engine/shared/engine";
import { quickMaker } from "./engine/shared/objects";
import { chooseWith } from "./engine/specialize/choose";
import type { Forms } from "./message/form";
import { checkOptions } from "./message/option-rules";
import type { MessageOptions } from "./message/options";
import { type Settings, settingsFrom } from "./message/settings";
import type { AnyMessage, MessageType } from "./message-type";
import { typeOf } from "./variants";

/** Set by `enableSpecializer`, for a host that has no specializer of its own. */
let requested: Specializer | undefined;

export function useSpecializer(specializer: Specializer): void {
  requested = specializer;
}

let kit: Kit | undefined;

/** Checks the options and fills in their defaults. */
export function settle(options?: MessageOptions): Settings {
  kit ??= {
    ...standardKit,
    maker: quickMaker,
    chooseEngine: chooseHostEngine ?? ((table, replace) => chooseWith(requested, table, replace)),
  };
  return settingsFrom(kit, checkOptions(options));
}

/** Settings under which values follow `forms`. They are new each time, so the caller keeps them. */
export function settleWithForms(forms: Forms, options: MessageOptions): Settings {
  return { ...settle(options), forms };
}

/** The same type for equal options. */
export function messageType<T = AnyMessage>(
  descriptor: MessageDescriptor,
  options?: MessageOptions,
): MessageType<T, MessageDescriptor> {
  return typeOf(descriptor, settle(options)) as unknown as MessageType<T, MessageDescriptor>;
}
