import { cpSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { findHost } from "../hosts/find.js";
import { textOf } from "../support/manual.js";
import { protocEncode } from "../support/protoc.js";
import { folderWith, ROOT, run, runNode, SCRATCH } from "./project.js";

const CONSUMER = "test/package/consumer";
const SPECIALIZED = { name: "wasm", specialized: true };

async function expectMainJob(folder, script) {
  const source = { includeDir: folder, entry: "shop.proto", type: "shop.Order" };
  const result = {
    engine: SPECIALIZED,
    hex: protocEncode(source, 'id: 7 lines { sku: "Ä-1" count: 2 } placed_at { seconds: 60 }').toString("hex"),
    order: { id: "7n", lines: [{ sku: "Ä-1", count: 2 }], placedAt: { seconds: "60n", nanos: 0 } },
  };
  expect(await runNode(folder, script)).toEqual([result, result, result]);
}

describe("installed from npm pack", () => {
  const folder = folderWith({ copy: CONSUMER });

  test.each(["main.mjs", "main.cjs"])("%s runs the main job", (script) => expectMainJob(folder, script));

  test.each([
    ["import", "import"],
    ["import", "require"],
    ["require", "import"],
    ["require", "require"],
  ])("types and errors from %s work with every entry point from %s", async (maker, user) => {
    const [schema, decode, encode] = ["SchemaError", "DecodeError", "EncodeError"].map((name) => [name, "Error"]);
    expect(await runNode(folder, "mixed.js", maker, user)).toEqual({
      engine: SPECIALIZED,
      json: { id: "7", placedAt: "1970-01-01T00:01:00Z" },
      text: 'card: "visa"',
      oneof: "voucher",
      unpacked: "visa",
      unknown: [0x78, 1],
      errors: {
        ...{ load: schema, name: schema },
        ...{ decode, makersJson: decode, fromJson: decode, fromText: decode },
        ...{ encode, toJson: encode, toText: encode },
      },
    });
  });
});

/** Commits `workTree` to a repository of its own, so that changes are tested before they are committed. Returns its URL. */
async function snapshotOf(workTree) {
  const repository = mkdtempSync(join(SCRATCH, "repository-"));
  const git = (...args) =>
    run("git", [`--git-dir=${repository}`, `--work-tree=${workTree}`, ...args], { cwd: workTree });
  await run("git", ["init", "--bare", repository]);
  await git("add", "--all");
  await git("-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--no-gpg-sign", "-nm", "Snapshot");
  return `git+${pathToFileURL(repository)}`;
}

/** Stands in for the repository, without its minute of building. It too has no `dist/` unless `prepare` runs. */
function quickToBuild() {
  const folder = mkdtempSync(join(SCRATCH, "quick-"));
  const { devDependencies: _, ...manifest } = JSON.parse(textOf("package.json"));
  cpSync(join(ROOT, "dist"), join(folder, "built"), { recursive: true });
  writeFileSync(
    join(folder, "package.json"),
    JSON.stringify({ ...manifest, scripts: { prepare: "cp -R built dist" } }),
  );
  return folder;
}

/** The words after `manager` in the README's command. */
function readmeArguments(manager, url) {
  const [, words] = textOf("README.md").match(new RegExp(`^${manager} (.*git\\+file:\\S+)`, "m"));
  return words.split(" ").map((word) => word.replace("git+file:///path/to/wiretable", url));
}

const [GIT, NODE24, NPM10, NPM12] = ["git", "node24", "npm10", "npm12"].map(findHost);

describe.skipIf(!GIT)("installed from a git URL by the README's command", () => {
  test.for([
    { name: "the npm on the path, which builds it", manager: "npm", command: ["npm"], source: () => ROOT },
    { name: "npm 10", manager: "npm", command: [process.execPath, NPM10], source: quickToBuild },
    { name: "npm 12", manager: "npm", command: [NODE24, NPM12], source: quickToBuild },
    { name: "pnpm", manager: "pnpm", command: ["npx", "-y", "pnpm@10.34.10"], source: quickToBuild },
  ])("$name", { timeout: 300_000 }, async ({ manager, command, source }, { skip }) => {
    skip(!command.every(Boolean));
    const folder = mkdtempSync(join(SCRATCH, "from-git-"));
    cpSync(join(ROOT, CONSUMER), folder, { recursive: true });
    writeFileSync(join(folder, "package.json"), '{ "private": true }');
    const args = [...command.slice(1), ...readmeArguments(manager, await snapshotOf(source()))];
    const quiet = { npm_config_prefer_offline: "true", npm_config_audit: "false", npm_config_update_notifier: "false" };
    await run(command[0], args, { cwd: folder, env: { ...process.env, ...quiet } });
    for (const script of ["main.mjs", "main.cjs"]) await expectMainJob(folder, script);
  });
});
