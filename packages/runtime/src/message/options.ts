import type { Forms } from "./form";
import { show } from "./show";

/** How the messages of a type look, and the limits on them. The first value of each choice is its default. */
export interface MessageOptions {
  /** The form of 64-bit integers. `"number"` throws rather than rounds. */
  int64?: "bigint" | "number" | "string";
  /** The form of enum values. An undeclared number stays a number. */
  enums?: "number" | "name";
  /** Keep the names of the `.proto` file, rather than lowerCamelCase. */
  keepCase?: boolean;
  /** `false` leaves out empty lists and maps, and fields without presence that hold their zero value. */
  defaults?: boolean;
  unknownFields?: "keep" | "drop";
  /** `"view"` makes `bytes` fields alias the input. With `"base64"` they hold text, which `encode` then takes too. */
  bytes?: "copy" | "view" | "base64";
  /**
   * With `"native"`, a field of type `Struct`, `Value` or `ListValue` holds JSON, a wrapper such as `StringValue` its bare
   * value, and a `FieldMask` its paths.
   */
  wellKnown?: "messages" | "native";
  /** With `"date"`, a `Timestamp` field holds the `Date` of its millisecond. The other nanoseconds are dropped. */
  timestamps?: "message" | "date";
  /** With `"error"`, a key that is no field is an `EncodeError`. */
  unknownKeys?: "ignore" | "error";
  /** Write map entries in key order, so that equal messages have equal bytes. */
  deterministic?: boolean;
  /** A shared string may keep up to 8 KiB of its neighbours alive. */
  strings?: "shared" | "copy";
  /**
   * `"pooled"` is faster: a result of `encode`, and decoded `bytes` and typed arrays, may then be views of a shared buffer,
   * as with Node's `Buffer`. They are never overwritten, but do not use or transfer their `.buffer`.
   */
  buffers?: "owned" | "pooled";
  /** Lists of numbers as `Float64Array`, `Int32Array`, `BigInt64Array` and so on. */
  typedArrays?: boolean;
  /** Dotted property paths to decode, through lists and maps. The rest is skipped. Default: all. */
  pick?: readonly string[];
  /** Tolerate missing `required` fields. */
  allowPartial?: boolean;
  /** `"wasm"` throws where WebAssembly is refused. */
  engine?: "auto" | "wasm" | "js";
  /** Use functions made for each type, where the host allows it. */
  specialize?: boolean;
  /** How deep messages and groups may nest below the outermost one. Default: 100. */
  maxDepth?: number;
  /** The encoded size of one message. Default: 512 MiB; at most 2 GiB − 1. */
  maxBytes?: number;
  /** The estimated size of one decoded message. Default: 1 GiB. */
  maxDecodedBytes?: number;
}

/** Every option with its value. Equal options give the same object, so it can key a cache. */
export interface Settings extends Readonly<Required<Omit<MessageOptions, "pick">>> {
  readonly pick?: readonly string[];
  /** Takes the place of the standard forms, and so of the options that choose among those. No option sets it. */
  readonly forms?: Forms;
}

export const MAX_INT32 = 0x7fffffff;

interface Rule {
  readonly initial: unknown;
  /** For the error: what the option must be. */
  readonly expected: string;
  allows(value: unknown): boolean;
}

/** The first value is the default. */
/* @__NO_SIDE_EFFECTS__ */
function choice(...values: unknown[]): Rule {
  return {
    initial: values[0],
    expected: `one of ${JSON.stringify(values)}`,
    allows: (value) => values.includes(value),
  };
}

/* @__NO_SIDE_EFFECTS__ */
function limit(initial: number, greatest: number): Rule {
  return {
    initial,
    expected: `an integer from 0 to ${greatest}`,
    allows: (value) => Number.isInteger(value) && (value as number) >= 0 && (value as number) <= greatest,
  };
}

const PATHS: Rule = {
  initial: undefined,
  expected: "an array of paths",
  allows: (value) => value === undefined || (Array.isArray(value) && value.every((path) => typeof path === "string")),
};

/** The options that decide what a message looks like, and so what the code for a type is. */
const SHAPING_RULES = {
  int64: choice("bigint", "number", "string"),
  enums: choice("number", "name"),
  keepCase: choice(false, true),
  defaults: choice(true, false),
  unknownFields: choice("keep", "drop"),
  bytes: choice("copy", "view", "base64"),
  wellKnown: choice("messages", "native"),
  timestamps: choice("message", "date"),
  unknownKeys: choice("ignore", "error"),
  deterministic: choice(false, true),
  strings: choice("shared", "copy"),
  buffers: choice("owned", "pooled"),
  typedArrays: choice(false, true),
  pick: PATHS,
  allowPartial: choice(false, true),
};

/** Those that decide only how a call runs, and where it stops. */
const RUNNING_RULES = {
  engine: choice("auto", "wasm", "js"),
  specialize: choice(true, false),
  maxDepth: limit(100, MAX_INT32),
  maxBytes: limit(1 << 29, MAX_INT32),
  maxDecodedBytes: limit(1 << 30, Number.MAX_SAFE_INTEGER),
};

const RULES: Record<keyof MessageOptions, Rule> = /* @__PURE__ */ Object.assign({}, SHAPING_RULES, RUNNING_RULES);

export type RunningOptions = Pick<MessageOptions, keyof typeof RUNNING_RULES>;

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
export function haveSameShape(a: Settings, b: Settings): boolean {
  return (Object.keys(SHAPING_RULES) as (keyof MessageOptions)[]).every((name) => a[name] === b[name]);
}

const interned = new Map<string, Settings>();

/** Throws a `TypeError` unless `options` is an object whose keys are all keys of `known`. */
export function checkOptionNames(options: unknown, known: object): void {
  if (typeof options !== "object" || !options) throw new TypeError("options must be an object");
  for (const name of Object.keys(options)) {
    if (!Object.hasOwn(known, name)) {
      throw new TypeError(`unknown option "${name}"; the options are ${Object.keys(known).join(", ")}`);
    }
  }
}

/** Checks the options and fills in their defaults. */
export function settle(options: MessageOptions = {}): Settings {
  checkOptionNames(options, RULES);
  const settings: Record<string, unknown> = {};
  for (const [name, rule] of Object.entries(RULES)) {
    const value = options[name as keyof MessageOptions] ?? rule.initial;
    if (!rule.allows(value)) throw new TypeError(`option "${name}" must be ${rule.expected}, got ${show(value)}`);
    settings[name] = value;
  }
  const key = JSON.stringify(settings);
  if (!interned.has(key)) interned.set(key, JSON.parse(key));
  return interned.get(key) as Settings;
}

/** Settings under which values follow `forms`. They are new each time, so the caller keeps them. */
export function settleWithForms(forms: Forms, options: MessageOptions): Settings {
  return { ...settle(options), forms };
}
