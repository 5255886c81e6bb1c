/** Follows the example of docs/types.md in a project that has the packed package. */
import { join } from "node:path";
import { expect, test } from "vitest";
import { blocksOf, SHOP } from "../support/manual.js";
import { folderWith, ROOT, run, shell } from "./project.js";

const example = (language) => blocksOf("docs/types.md", language)[0];

test("the example generates, compiles and runs", async () => {
  const cwd = folderWith({ files: { ...SHOP, "main.ts": example("ts") } });
  await shell(example("sh"), cwd);
  const flags = ["--strict", "--declaration", "--module", "nodenext", "--target", "es2022", "--lib", "es2022"];
  await run(join(ROOT, "node_modules/.bin/tsc"), [...flags, "main.ts"], { cwd });
  const script = 'import("./main.js").then(({ order }) => console.log(order.id, order.status))';
  expect(await run(process.execPath, ["-e", script], { cwd, env: { NO_COLOR: "1" } })).toBe("7n PAID\n");
});
