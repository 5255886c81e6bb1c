/** The types of a schema that is read at run time. They have every form, and the kernel. */

import { chooseHostEngine } from "#host/specializer";
import { ContentDecode } from "./codec/content";
import { type Kit, kitOf, standardParts } from "./codec/kit";
import type { MessageDescriptor } from "./descriptor/model";
import type { ChooseEngine } from "./engine/shared/engine";
import { quickMaker } from "./engine/shared/objects";
import { chooseGeneric } from "./engine/specialize/choose";
import type { Forms } from "./message/form";
import { checkOptions } from "./message/option-rules";
import type { MessageOptions } from "./message/options";
import { KIT, type Settings, settingsFrom } from "./message/settings";
import type { AnyMessage, MessageType } from "./message-type";
import { typeOf } from "./variants";

/** For a host that has no specializer of its own. */
let choose: ChooseEngine = chooseGeneric;

/** For `enableSpecializer`, so that only its users' bundles have the warming up. */
export function chooseEnginesWith(chooser: ChooseEngine): void {
  choose = chooser;
}

let kit: Kit | undefined;

/** Checks the options and fills in their defaults. */
export function settle(options?: MessageOptions): Settings {
  kit ??= {
    ...standardParts,
    maker: quickMaker,
    chooseEngine: chooseHostEngine ?? ((table, replace) => choose(table, replace)),
  };
  return settingsFrom(kit, checkOptions(options));
}

/** Settings under which values follow `forms`. They are new each time, so the caller keeps them. */
export function settleWithForms(forms: Forms, options: MessageOptions): Settings {
  const settings = settle(options);
  const withContent: Kit = { ...kitOf(settings), Reference: ContentDecode };
  return { ...settings, forms, [KIT]: withContent };
}

/** The same type for equal options. */
export function messageType<T = AnyMessage>(
  descriptor: MessageDescriptor,
  options?: MessageOptions,
): MessageType<T, MessageDescriptor> {
  return typeOf(descriptor, settle(options)) as unknown as MessageType<T, MessageDescriptor>;
}
