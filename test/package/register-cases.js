/** `node --import wiretable/register`, which takes another way into Node from one release to the next. */
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { folderWith, run, SCRATCH } from "./project.js";
import { BROKEN_MONEY, PROTOS, reportOf, reportSource, writeFiles } from "./proto-app.js";

const FLAGS = ["--disallow-code-generation-from-strings", "--throw-deprecation", "--import", "wiretable/register"];
const OPTIONS = { int64: "string" };

const appWith = (files) =>
  writeFiles(folderWith({}), { ...PROTOS, "main.js": `${reportSource()} console.log(report);`, ...files });

const REQUIRER = `const { DecodeError } = require("wiretable");
  const { toJson } = require("wiretable/json");
  const { Order } = require("./protos/order.proto");
  let isOurs;
  try { Order.decode(Uint8Array.of(10)); } catch (error) { isOurs = error instanceof DecodeError; }
  import("./protos/order.proto").then((imported) =>
    console.log(JSON.stringify([toJson(Order, { at: new Date(0) }), isOurs, imported.Order === Order])));`;

/** Loaders such as tsx's register a hook of the older kind. */
const OTHER_LOADER = {
  "other.js": 'import { register } from "node:module"; register("./other-hooks.js", import.meta.url);',
  "other-hooks.js": "export const load = (url, context, next) => next(url, context);",
  "plain.cjs": 'module.exports = require("node:path").sep;',
  "main.js": `import "./plain.cjs"; ${reportSource()} console.log(report);`,
};

export function testRegister(node, { requires }) {
  async function runWith(cwd, options, ...args) {
    const env = { ...process.env, WIRETABLE_OPTIONS: JSON.stringify(options) };
    return JSON.parse(await run(node, args.length ? args : [...FLAGS, "main.js"], { cwd, env }));
  }

  test("runs compiled code, from a folder with any name and from one outside the project", async () => {
    const outside = writeFiles(mkdtempSync(join(SCRATCH, "a #%41 ")), PROTOS);
    const url = pathToFileURL(join(outside, "protos/order.proto"));
    const root = appWith({ "main.js": `${reportSource(url)} console.log(report);` });
    expect(await runWith(root, { ...OPTIONS, includeDirs: [join(outside, "protos")] })).toEqual(reportOf("js"));
    expect(await runWith(appWith(), { ...OPTIONS, lean: true })).toEqual(reportOf("js"));
  });

  test("reports a fault in a schema, and a wrong option", async () => {
    const broken = appWith({ "protos/common/money.proto": BROKEN_MONEY });
    await expect(runWith(broken, OPTIONS)).rejects.toThrow(/money\.proto:3:26: unknown type "Cents"/);
    await expect(runWith(appWith(), { includeDir: "a" })).rejects.toThrow(/unknown option "includeDir".*includeDirs/);
  });

  test("works beside another loader", async () => {
    const args = ["--import", "./other.js", "--import", "wiretable/register", "main.js"];
    expect(await runWith(appWith(OTHER_LOADER), OPTIONS, ...args)).toEqual(reportOf("js"));
  });

  if (!requires) return;
  test("require gives the module that import gives", async () => {
    const answer = await runWith(appWith({ "main.cjs": REQUIRER }), OPTIONS, ...FLAGS, "main.cjs");
    expect(answer).toEqual([{ at: "1970-01-01T00:00:00Z" }, true, true]);
  });
}
