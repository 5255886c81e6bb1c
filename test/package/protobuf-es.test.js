/** `wiretable/protobuf-es` as it is installed: the examples of its page, its types, and what a bundle of it holds. */
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { blocksOf, squeeze } from "../support/manual.js";
import { bundle, codeIn } from "./bundle.js";
import { folderWith, linkPackages, PROJECT, ROOT, run } from "./project.js";
import { VALIDATE_PROTO } from "./validate-proto.js";

const PAGE = "docs/protobuf-es.md";
const [STAND_IN, VALIDATION] = blocksOf(PAGE, "ts");

/** Both functions have the types of protobuf-es's own. */
const SAME_TYPES = `import type * as es from "@bufbuild/protobuf";
  import { StringValueSchema } from "@bufbuild/protobuf/wkt";
  import { fromBinary, toBinary } from "wiretable/protobuf-es";
  export const both: Pick<typeof es, "fromBinary" | "toBinary"> = { fromBinary, toBinary };
  // @ts-expect-error
  export const wrong: number = fromBinary(StringValueSchema, new Uint8Array(0), { maxBytes: 1 }).value;`;

test("the examples pass tsc, and print what their comments say", async () => {
  const examples = { "stand-in.mts": STAND_IN, "validation.mts": VALIDATION };
  const files = { ...examples, "types.mts": SAME_TYPES, "types.cts": SAME_TYPES };
  const cwd = folderWith({ files: { ...files, "user.proto": blocksOf(PAGE, "proto")[0] } });
  mkdirSync(join(cwd, "buf/validate"), { recursive: true });
  writeFileSync(join(cwd, "buf/validate/validate.proto"), VALIDATE_PROTO);
  linkPackages(cwd, ["@bufbuild"]);
  // A copy, so that its declarations find protobuf-es beside it.
  cpSync(join(PROJECT, "node_modules/wiretable"), join(cwd, "node_modules/wiretable"), { recursive: true });
  const tsc = [join(ROOT, "node_modules/typescript/bin/tsc"), "--strict", "--skipLibCheck", "--module", "nodenext"];
  await run(process.execPath, [...tsc, ...Object.keys(files)], { cwd });
  for (const [name, code] of Object.entries(examples)) {
    const promised = Array.from(code.matchAll(/console\.log\(.*\);\s+\/\/ (.*)/g), ([, text]) => text).join("");
    expect(squeeze(await run(process.execPath, [name.replace(".mts", ".mjs")], { cwd }))).toBe(squeeze(promised));
  }
});

test("a bundle for a page needs nothing of protobuf-es or Node, and generates no code", async () => {
  const folder = folderWith({ files: { "page.js": 'export * from "wiretable/protobuf-es";' } });
  const code = codeIn(await bundle("esbuild", folder, ["page.js"]));
  expect(code).toContain("$typeName");
  expect(code.match(/@bufbuild|["'`]node:|\bnew Function\b/g)).toBeNull();
});
