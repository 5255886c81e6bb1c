import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { callInChild } from "../child.js";
import { inRepository, newFolder } from "../project.js";
import { RIVALS } from "../rivals/index.js";
import { withBundle } from "../rivals/modules.js";

/** Node's runtime but for one file, a page's, with which a compiled type never warms up. */
const HELD_COLD = { platform: "node", alias: { "#host/specializer": inRepository("dist/host-without-eval.js") } };

function save(text) {
  const path = join(newFolder(), "bundle.js");
  writeFileSync(path, text);
  return pathToFileURL(path).href;
}

function measureInChild(execPath, prepared, settings) {
  const payloads = settings.rivals
    .filter((rival) => RIVALS[rival].isHeldCold)
    .reduce((all, rival) => withBundle(all, rival, save, HELD_COLD), prepared);
  const url = new URL("../measure.js", import.meta.url);
  const subject = payloads.map(({ name }) => name).join(", ");
  return callInChild(subject, { url, name: "measure", args: [payloads, settings], execPath });
}

/** The host for the Node whose path `find` gives. */
export const nodeAt = (find) => ({
  version: async () =>
    `Node ${execFileSync(await find(), ["-p", "process.versions.node"], { encoding: "utf8" }).trim()}`,
  async measureEach(batches, settings) {
    const results = [];
    for (const payloads of batches) results.push(await measureInChild(await find(), payloads, settings));
    return results;
  },
});
