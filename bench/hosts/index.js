import { prepare } from "../prepare.js";
import { nodeAt } from "./node.js";

async function node24() {
  const path = (await import("../../test/hosts/find.js")).findHost("node24");
  if (!path) throw new Error("Node 24 is absent");
  return path;
}

/** Imported when it is used, since it needs the bundler and, for Chromium, Playwright. */
function browser(importer) {
  const measureEach = async (...args) => (await import("./page-server.js")).measureEach(await importer(), ...args);
  return { version: async () => (await importer()).version(), measureEach, isBrowser: true };
}

/** Where payloads are measured. `measureEach(batches, settings)` runs `measure` on each batch in a fresh process. */
export const HOSTS = {
  node: nodeAt(() => process.execPath),
  node24: nodeAt(node24),
  chromium: browser(() => import("./chromium.js")),
  firefox: browser(() => import("./firefox.js")),
  webkit: browser(() => import("./webkit.js")),
};

/** Gives a row for each payload: `{ payload, group, bytes, jobs }`, and by rival the `sizes` written and the `faults`. */
export async function measureOnHost(payloads, settings) {
  const prepared = [];
  for (const payload of payloads) prepared.push(await prepare(payload, settings.rivals));
  const { measureEach, isBrowser } = HOSTS[settings.host];
  // An application has all its types in one page.
  const batches = settings.together || isBrowser ? [prepared] : prepared.map((payload) => [payload]);
  const results = (await measureEach(batches, settings)).flat();

  return prepared.map(({ name, bytes, entries }, index) => {
    const byRival = (read) =>
      Object.fromEntries(
        Object.entries(entries).flatMap(([rival, entry]) => (read(entry) ? [[rival, read(entry)]] : [])),
      );
    return {
      payload: name,
      group: payloads[index].group,
      bytes: bytes.length,
      sizes: byRival(({ output }) => output?.length),
      faults: byRival(({ fault }) => fault),
      jobs: results[index],
    };
  });
}
