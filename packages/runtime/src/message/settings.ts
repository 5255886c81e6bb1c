/** Settings: the options of a type, each with its value. Nothing here checks them, so generated modules need no rules. */

import type { copyWordsToPool } from "../wire/pool";
import type { Forms } from "./form";
import type { MessageOptions } from "./options";

/** Registered, so that a type from the ESM build works with helpers from the CommonJS build. */
export const KIT: unique symbol = /* @__PURE__ */ Symbol.for("wiretable.kit");

/** The part of a kit that makes values. codec/kit.ts has the rest, and says what a kit is for. */
export interface FormKit {
  formsOf(settings: Settings): Forms;
  /** Returns the function that copies an encoded message out of working memory. */
  copierOf(settings: Settings): typeof copyWordsToPool;
}

type Values = Readonly<Required<Omit<MessageOptions, "pick">>> & { readonly pick?: readonly string[] };

/** Equal options and an equal kit give the same object, so it can key a cache. */
export interface Settings extends Values {
  /** Takes the place of the kit's forms, and so of the options that choose among those. No option sets it. */
  readonly forms?: Forms;
  readonly [KIT]: FormKit;
}

export const MAX_INT32 = 0x7fffffff;

/** The options that decide only how a call runs, and where it stops. */
const RUNNING_DEFAULTS = {
  engine: "auto",
  specialize: true,
  maxDepth: 100,
  maxBytes: 1 << 29,
  maxDecodedBytes: 1 << 30,
} as const;

export type RunningOptions = Pick<MessageOptions, keyof typeof RUNNING_DEFAULTS>;

/** The others decide what a message looks like, and so what the code for a type is. */
const SHAPING_DEFAULTS = {
  int64: "bigint",
  enums: "number",
  keepCase: false,
  defaults: true,
  unknownFields: "keep",
  bytes: "copy",
  wellKnown: "messages",
  timestamps: "message",
  unknownKeys: "error",
  deterministic: false,
  strings: "shared",
  buffers: "owned",
  typedArrays: false,
  pick: undefined,
  unpicked: "drop",
  allowPartial: false,
} as const;

/** With these, a message holds each value exactly, in its canonical form, and has only the fields that are set. */
export const CANONICAL = {
  int64: "bigint",
  enums: "number",
  bytes: "view",
  defaults: false,
  typedArrays: false,
  wellKnown: "messages",
  timestamps: "message",
} satisfies MessageOptions;

/** The options on which the static type of a message depends. Of `bytes`, only `"base64"` counts. */
export type TypingOption = keyof typeof CANONICAL | "keepCase";

/** An option by which the messages of the two have different static types, if there is one. */
export function typingDifference(a: Settings, b: Settings): TypingOption | undefined {
  const typing = (value: unknown): unknown => (value === "view" ? "copy" : value);
  return ([...Object.keys(CANONICAL), "keepCase"] as TypingOption[]).find(
    (name) => typing(a[name]) !== typing(b[name]),
  );
}

/** Whether the two differ only in how a call runs. */
export function haveSameShape(a: Values, b: Values): boolean {
  return (Object.keys(SHAPING_DEFAULTS) as (keyof Values)[]).every((name) => a[name] === b[name]);
}

const interned = /* @__PURE__ */ new WeakMap<FormKit, Map<string, Settings>>();

/** `options` must be valid, and none but `pick` may be undefined. */
export function settingsFrom(kit: FormKit, options: MessageOptions): Settings {
  const settings = { ...SHAPING_DEFAULTS, ...RUNNING_DEFAULTS, ...options, [KIT]: kit };
  const key = JSON.stringify(settings);
  const known = interned.get(kit) ?? new Map();
  interned.set(kit, known);
  if (!known.has(key)) known.set(key, settings);
  return known.get(key);
}

/** The same settings, but for `changes`. */
export function vary(settings: Settings, changes: MessageOptions): Settings {
  return settingsFrom(settings[KIT], { ...settings, ...changes });
}
