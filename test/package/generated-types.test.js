/** Follows the example of docs/types.md in a project that has the packed package. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, ROOT, run } from "./project.js";

const PAGE = readFileSync(join(ROOT, "docs/types.md"), "utf8");

const example = (language) => new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "ms").exec(PAGE)[1];

test("the example generates, compiles and runs", async () => {
  const cwd = folderWith({ files: { "shop.proto": example("proto"), "main.ts": example("ts") } });
  const [npx, ...args] = example("sh").trim().split(" ");
  await run(npx, ["--no", ...args], { cwd });
  const flags = ["--strict", "--declaration", "--module", "nodenext", "--target", "es2022", "--lib", "es2022"];
  await run(join(ROOT, "node_modules/.bin/tsc"), [...flags, "main.ts"], { cwd });
  const script = 'import("./main.js").then(({ order }) => console.log(order.id, order.status, order.locker))';
  expect(await run(process.execPath, ["-e", script], { cwd, env: { NO_COLOR: "1" } })).toBe("7n PAID 12\n");
});
