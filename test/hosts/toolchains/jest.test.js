import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectReport, GENERIC } from "../payloads.js";
import { expectRefusals, JEST_SET_UP, RIGHT_USES } from "../set-up.js";
import { projectWith, runTool } from "./project.js";

const folder = projectWith({
  "babel.config.json": '{ "plugins": ["@babel/plugin-transform-modules-commonjs"] }',
  "jest.setup.js": JEST_SET_UP,
  "bare.test.js": `import { writeFileSync } from "node:fs";
    import { useText } from "./probe/uses-of-text.js";
    test("uses", () => writeFileSync("report.json", JSON.stringify(useText())));`,
  "probe.test.js": `import { writeFileSync } from "node:fs";
    import { parse } from "wiretable";
    import { fromText } from "wiretable/text";
    import { probe } from "./probe/probe.js";
    import { useText } from "./probe/uses-of-text.js";
    test("probe", async () => {
      writeFileSync("report.json", JSON.stringify({ uses: useText(), report: await probe() }));
    }, 100_000);
    test("bytes are of the test's own realm", () => {
      const type = parse('syntax = "proto3"; message M { bytes b = 1; }').message("M");
      expect(fromText(type, 'b: "a"').b).toStrictEqual(Uint8Array.of(97));
    });`,
});

async function reportOf(...args) {
  await runTool(folder, "jest", ...args, "--env=jsdom", "--no-watchman", "--no-cache");
  return JSON.parse(readFileSync(join(folder, "report.json"), "utf8"));
}

test("Jest with jsdom, which has no text codecs: the error names the set-up", async () => {
  expectRefusals(await reportOf("bare.test.js"), ["decode", "encode", "toText", "parse"]);
});

test("Jest with jsdom and the manual's set-up: generic", async () => {
  const { uses, report } = await reportOf("probe.test.js", "--setupFiles=./jest.setup.js");
  expect(uses).toEqual(RIGHT_USES);
  expectReport(report, GENERIC, ["crypto"]);
});
