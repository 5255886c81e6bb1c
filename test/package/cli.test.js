/** The command, as the package installs it. */
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { blocksOf, textOf } from "../support/manual.js";
import { folderWith, PROJECT, run, shell } from "./project.js";

test("npx finds it", async () => {
  const { version } = JSON.parse(textOf("package.json"));
  expect(await run("npx", ["--offline", "--no", "--", "wiretable", "--version"], { cwd: PROJECT })).toBe(
    `${version}\n`,
  );
});

test("the examples of docs/cli.md print what their comments say", async () => {
  const script = blocksOf("docs/cli.md", "sh").join("");
  const promised = Array.from(script.matchAll(/^# (.*\n)/gm), ([, line]) => line).join("");
  expect(promised).not.toBe("");
  expect(await shell(script, folderWith({}))).toBe(promised);
});

test("the commands in the README's table run", async () => {
  const commands = Array.from(textOf("README.md").matchAll(/`(npx wiretable .*?)`/g), ([, command]) => command);
  const cwd = folderWith({ files: { "shop.proto": textOf("examples/shop.proto"), "order.bin": Uint8Array.of(8, 7) } });
  expect(await shell(commands.join("\n"), cwd)).toBe("1: 7\n");
  expect(readdirSync(cwd).sort()).toEqual(["order.bin", "shop-types.ts", "shop.d.ts", "shop.js", "shop.proto"]);
});
