import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectReport, GENERIC } from "../payloads.js";
import { projectWith, runTool } from "./project.js";

const folder = projectWith({
  "babel.config.json": '{ "plugins": ["@babel/plugin-transform-modules-commonjs"] }',
  "probe.test.js": `import { writeFileSync } from "node:fs";
    import { probe } from "./probe/probe.js";
    test("probe", async () => {
      writeFileSync("report.json", JSON.stringify({ codecs: typeof TextEncoder, report: await probe() }));
    }, 100_000);`,
});

test("Jest with jsdom, which has no text codecs: generic", async () => {
  await runTool(folder, "jest", "--env=jsdom", "--no-watchman", "--no-cache");
  const { codecs, report } = JSON.parse(readFileSync(join(folder, "report.json"), "utf8"));
  expect(codecs).toBe("undefined");
  expectReport(report, GENERIC, ["crypto"]);
});
