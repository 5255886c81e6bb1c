/** The command, as the package installs it. */
import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, PROJECT, ROOT, run } from "./project.js";

test("npx finds it", async () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect(await run("npx", ["--offline", "--no", "--", "wiretable", "--version"], { cwd: PROJECT })).toBe(
    `${version}\n`,
  );
});

test("the examples of docs/cli.md print what their comments say", async () => {
  const page = readFileSync(join(ROOT, "docs/cli.md"), "utf8");
  const script = Array.from(page.matchAll(/^```sh\n(.*?)^```/gms), ([, code]) => code).join("");
  const promised = Array.from(script.matchAll(/^# (.*\n)/gm), ([, line]) => line).join("");
  const env = { ...process.env, PATH: join(PROJECT, "node_modules/.bin") + delimiter + process.env.PATH };
  expect(promised).not.toBe("");
  expect(await run("bash", ["-e", "-o", "pipefail", "-c", script], { cwd: folderWith({}), env })).toBe(promised);
});
