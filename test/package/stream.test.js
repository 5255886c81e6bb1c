/** `wiretable/stream` away from the sources: its declarations, and in a page. */
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { CHROMIUM, launch } from "../hosts/browser.js";
import { bundle, codeIn } from "./bundle.js";
import { folderWith, ROOT, run } from "./project.js";

const TYPED = `import type { MessageType } from "wiretable";
  import { decodeDelimited, encodeDelimited } from "wiretable/stream";
  declare const Line: MessageType<{ count: number }>;
  for await (const line of decodeDelimited(Line, [encodeDelimited(Line, { count: 1 })])) {
    line.count satisfies number;
    // @ts-expect-error
    line.sku;
  }
  // @ts-expect-error
  encodeDelimited(Line, { count: "one" });
  // @ts-expect-error
  decodeDelimited(Line, ["text"]);`;

const TYPED_FOR_WEB = `${TYPED}
  decodeDelimited(Line, new Response().body!);
  // @ts-expect-error
  decodeDelimited(Line, new ReadableStream<string>());`;

test.each([
  ["es2022", TYPED],
  ["es2022,dom", TYPED_FOR_WEB],
])("the declarations take right programs and refuse wrong ones, with --lib %s", async (lib, program) => {
  const flags = "--strict --exactOptionalPropertyTypes --noEmit --skipDefaultLibCheck --module nodenext".split(" ");
  const cwd = folderWith({ files: { "main.mts": program } });
  expect(await run(join(ROOT, "node_modules/.bin/tsc"), [...flags, "--lib", lib, "main.mts"], { cwd })).toBe("");
});

const PAGE = `import { parse } from "wiretable";
  import { decodeDelimited, encodeDelimited } from "wiretable/stream";
  const Line = parse('syntax = "proto3"; message Line { string sku = 1; }').message("Line", { engine: "wasm" });
  async function read() {
    const frames = [1, 3e6, 0].map((size) => encodeDelimited(Line, { sku: "é".repeat(size) }));
    const stream = new Blob([...frames, Uint8Array.of(9)]).stream();
    const sizes = [];
    try {
      for await (const { sku } of decodeDelimited(Line, stream)) sizes.push(sku.length);
    } catch ({ code }) {
      return { engine: Line.engine.name, sizes, code, locked: stream.locked };
    }
  }
  globalThis.result = read();`;

test.skipIf(!CHROMIUM)("it reads a stream of Chromium's", async () => {
  const content = codeIn(await bundle("esbuild", folderWith({ files: { "page.js": PAGE } }), ["page.js"]));
  const browser = await launch();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content });
  const result = await page.evaluate(() => globalThis.result);
  expect(result).toEqual({ engine: "wasm", sizes: [1, 3e6, 0], code: "truncated", locked: false });
});
