/** Generated types, and the example of docs/types.md, in a project that has the packed package. */
import { join } from "node:path";
import { expect, test } from "vitest";
import { blocksOf, SHOP } from "../support/manual.js";
import { folderWith, ROOT, run, shell } from "./project.js";

const example = (language) => blocksOf("docs/types.md", language)[0];

const FLAGS = ["--strict", "--declaration", "--module", "nodenext", "--target", "es2022", "--lib", "es2022"];
const tsc = (cwd, file) => run(join(ROOT, "node_modules/.bin/tsc"), [...FLAGS, file], { cwd });

test("the example generates, compiles and runs", async () => {
  const cwd = folderWith({ files: { ...SHOP, "main.ts": example("ts") } });
  await shell(example("sh"), cwd);
  await tsc(cwd, "main.ts");
  const script = 'import("./main.js").then(({ order }) => console.log(order.id, order.status))';
  expect(await run(process.execPath, ["-e", script], { cwd, env: { NO_COLOR: "1" } })).toBe("7n PAID\n");
});

test("ESM and CommonJS declarations take each other's messages, and refuse one of another type", async () => {
  const files = {
    "shop.proto": `syntax = "proto3";
      message Order { uint64 id = 1; string sku = 2; oneof payment { string card = 3; int32 points = 4; } }
      message Request { string sku = 1; }`,
    "main.mts": `import { toJson } from "wiretable/json";
      import * as required from "./shop.cjs";
      import * as imported from "./shop.mjs";
      export const order = { ...required.Order.create(), id: 7n };
      imported.Order.encode(order), required.Order.encode(imported.Order.create()), toJson(required.Order, order);
      // @ts-expect-error
      imported.Request.encode(order);
      // @ts-expect-error
      toJson(required.Request, imported.Order.create());`,
  };
  const cwd = folderWith({ files });
  await shell("wiretable compile --out shop.mjs shop.proto\nwiretable compile --out shop.cjs shop.proto", cwd);
  expect(await tsc(cwd, "main.mts")).toBe("");
});
