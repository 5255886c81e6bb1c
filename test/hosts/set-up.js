/** The manual's set-up for hosts that lack text codecs, and what app/uses-of-text.js must report with and without it. */
import { readFileSync } from "node:fs";
import { expect } from "vitest";

const MANUAL = readFileSync(new URL("../../docs/hosts.md", import.meta.url), "utf8");

const example = (heading) => MANUAL.split(`## ${heading}\n`)[1].match(/```js\n(.*?)```/s)[1];

export const JEST_SET_UP = example("Jest");
export const REACT_NATIVE_SET_UP = example("React Native");

const NAMES_THE_SET_UP = /^wiretable needs .* Object\.assign\(globalThis, \{ TextEncoder, TextDecoder \}\)/;

export const RIGHT_USES = {
  decode: "é",
  encode: "10,2,195,169",
  toJsonString: '{"s":"é"}',
  toText: 's: "\\303\\251"\n',
  fromText: "é",
  jsonToBinary: "10,2,195,169",
  binaryToJsonBytes: Buffer.from('{"s":"é"}').join(),
  parse: "é",
};

/** Each use gave the right result or named the set-up, and those in `refused` did the second. */
export function expectRefusals(outcomes, refused) {
  for (const [name, right] of Object.entries(RIGHT_USES)) {
    if (refused.includes(name) || outcomes[name] !== right) expect(outcomes[name], name).toMatch(NAMES_THE_SET_UP);
  }
}
