/** The command, as the package installs it. */
import { expect, test } from "vitest";
import { blocksOf, SHOP, textOf } from "../support/manual.js";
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
  expect(await shell(script, folderWith({ files: SHOP }))).toBe(promised);
});
