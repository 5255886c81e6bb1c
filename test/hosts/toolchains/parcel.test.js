import { test } from "vitest";
import { runNode } from "../../package/project.js";
import { expectReport, GENERIC } from "../payloads.js";
import { projectWith, runTool } from "./project.js";

const folder = projectWith({
  "package.json": '{ "@parcel/resolver-default": { "packageExports": true } }',
  // Parcel reads the setting from the folder that has a lock file.
  "package-lock.json": "{}",
  "main.js": 'import { probe } from "./probe/probe.js"; probe().then((report) => console.log(JSON.stringify(report)));',
});

test("Parcel, with the setting that the manual names: generic", async () => {
  await runTool(folder, "parcel", "build", "main.js", "--no-autoinstall", "--no-source-maps");
  expectReport(await runNode(folder, "dist/main.js"), GENERIC);
});
