/** Many oneofs, and large ones. */
import { expect, test } from "vitest";
import { times } from "../support/random.js";
import { generateFrom } from "./generate.js";
import { errorsIn } from "./tsc.js";

test.each([
  { sizes: [128], exclusive: 1 },
  { sizes: [129], exclusive: 0 },
  { sizes: [16, 8], exclusive: 2 },
  { sizes: [16, 9], exclusive: 1 },
  { sizes: times(40, () => 2), exclusive: 7 },
  { sizes: [2000, 3], exclusive: 1, from: 1 },
])("of oneofs with $sizes members, $exclusive are exclusive", ({ sizes, exclusive, from = 0 }) => {
  let number = 0;
  const oneofs = sizes.map(
    (size, oneof) => `oneof o${oneof} { ${times(size, (member) => `M o${oneof}m${member} = ${++number};`).join(" ")} }`,
  );
  const { types } = generateFrom(`syntax = "proto3"; message M { ${oneofs.join("\n")} }`);
  const uses = sizes.map((_, oneof) => {
    const isExclusive = oneof >= from && oneof < from + exclusive;
    return `
      type.encode({ o${oneof}m0: { o0m1: {} } });
      ${isExclusive ? "// @ts-expect-error" : ""}
      type.encode({ o${oneof}m0: {}, o${oneof}m1: {} });`;
  });
  const program = `
    import type { MessageType } from "wiretable";
    import type { M } from "./types";
    declare const type: MessageType<M>;
    type.encode(type.create());
    ${uses.join("")}`;
  expect(errorsIn({ "types.ts": types, "program.ts": program })).toEqual([]);
});
