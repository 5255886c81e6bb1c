/** The syntax of options. */

import { Token } from "@wiretable/formats";
import type { HasOptions, Source, Target } from "./source";

function skipBraces(source: Source): void {
  const { start } = source;
  let depth = 0;
  let sinceBracket = "";
  do {
    if (source.kind === Token.End) source.expected('"}"');
    const text = source.next();
    depth += text === "{" ? 1 : text === "}" ? -1 : 0;
    if (text === "/" && !/^type\.google(apis|prod)\.com$/.test(sinceBracket)) {
      source.tolerate('in an option, a type URL starts with "type.googleapis.com/"', start);
    }
    sinceBracket = text === "[" ? "" : sinceBracket + text;
  } while (depth);
}

export function skipValue(source: Source): void {
  if (source.text === "{") skipBraces(source);
  else if (source.kind === Token.String) {
    while (source.kind === Token.String) source.next();
  } else {
    if (source.accept("-") && !/^(\.?\d|inf$|nan$)/.test(source.text)) {
      if (/^(inf|nan)$/i.test(source.text)) source.tolerateInsteadOf("a number");
      else source.expected("a number");
    }
    if (source.text === "." || (source.kind === Token.Identifier && source.startsDottedName())) {
      const { start } = source;
      source.dottedName("a value");
      source.tolerate("a value cannot be a name with dots", start);
    } else if (source.kind === Token.Symbol || source.kind === Token.End) source.expected("a value");
    else source.next();
  }
}

/** Reads `name = value`. */
export function readOption(source: Source, proto: HasOptions, target: Target): void {
  const nameAt = source.start;
  const path: string[] = [];
  let isCustom = false;
  do {
    if (source.accept("(")) {
      path.push(`(${source.dottedName("the name of an option")}`);
      source.expect(")");
      isCustom = true;
    } else path.push(source.identifier("the name of an option"));
  } while (source.accept("."));
  source.expect("=");
  const valueAt = source.start;
  skipValue(source);
  source.addOption(proto, target, { path, isCustom, nameAt, valueAt, valueEnd: source.start });
}

/** Reads `option name = value;`, if that is what follows. */
export function acceptOptionStatement(source: Source, proto: HasOptions, target: Target): boolean {
  if (!source.accept("option")) return false;
  readOption(source, proto, target);
  if (target === "File" && source.text !== ";" && source.kind !== Token.Symbol) source.tolerateInsteadOf('";"');
  else source.expect(";");
  return true;
}

/** Reads `[…, …]`, if that is what follows. */
export function readBrackets(source: Source, readItem: () => void): void {
  if (!source.accept("[")) return;
  do readItem();
  while (source.accept(","));
  source.expect("]");
}

/** Reads the `;` that ends a member. protobufjs also takes `{ option …; }` in its place. */
export function readEnd(source: Source, readItem: () => void): void {
  if (source.text !== "{") {
    source.expect(";");
    return;
  }
  source.tolerateInsteadOf('";"');
  source.next();
  while (source.hasStatement()) {
    source.expect("option");
    readItem();
    source.expect(";");
  }
}
