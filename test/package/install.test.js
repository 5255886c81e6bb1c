import { cpSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { findHost } from "../hosts/find.js";
import { blocksOf, textOf } from "../support/manual.js";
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
        ...{
          decode,
          variedDecode: decode,
          variedEncode: encode,
          variedLimit: encode,
          makersJson: decode,
          fromJson: decode,
          fromText: decode,
        },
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

const [GIT, NODE24, NPM10, NPM12] = ["git", "node24", "npm10", "npm12"].map(findHost);

const commandsIn = (pattern) =>
  blocksOf("README.md", "sh")[0]
    .split("\n")
    .filter((line) => pattern.test(line));

describe.skipIf(!GIT)("installed from a git URL by the README's command", () => {
  test.for([
    { name: "npm 10", npm: [process.execPath, NPM10], line: /^npm install/, source: quickToBuild },
    { name: "the npm on the path", npm: ["npm"], line: /^npm install/, source: quickToBuild },
    { name: "npm 12, which builds it", npm: [NODE24, NPM12], line: /^npm install/, source: () => ROOT },
    { name: "pnpm", npm: ["npm"], line: /pnpm add/, source: quickToBuild },
  ])("$name", { timeout: 600_000 }, async ({ npm, line, source }, { skip }) => {
    skip(!npm.every(Boolean));
    const folder = mkdtempSync(join(SCRATCH, "from-git-"));
    cpSync(join(ROOT, CONSUMER), folder, { recursive: true });
    writeFileSync(join(folder, "package.json"), '{ "private": true }');
    const [command] = commandsIn(line);
    const script = `export npm_config_prefer_offline=true npm_config_audit=false npm_config_update_notifier=false
      npm() { command "${npm.join('" "')}" "$@"; }
      pnpm() { npx -y pnpm@10.34.10 "$@"; }
      ${command.replace("git+file:///path/to/wiretable", await snapshotOf(source()))}`;
    await run("bash", ["-e", "-c", script], { cwd: folder });
    for (const main of ["main.mjs", "main.cjs"]) await expectMainJob(folder, main);
  });
});
