import { execFileSync } from "node:child_process";
import { callInChild } from "../child.js";

function measureInChild(execPath, payloads, settings) {
  const url = new URL("./node-child.js", import.meta.url);
  const subject = payloads.map(({ name }) => name).join(", ");
  return callInChild(subject, { url, name: "measureWithAllocation", args: [payloads, settings], execPath });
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
