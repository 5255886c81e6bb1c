import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findHost } from "./find.js";
import { start } from "./start.js";

export const WORKERD = findHost("workerd");

/**
 * Serves the `main` of a bundle's folder until the test ends, and returns its URL. The worker's `fetch` reaches the
 * server at the address `outbound`, and nothing else.
 */
export async function startWorkerd(folder, { main = "worker.js", date = "2026-01-01", flags = [], outbound } = {}) {
  const others = readdirSync(folder, { recursive: true }).filter((name) => name !== main && /\.(wasm|mjs)$/.test(name));
  const modules = [main, ...others].map((name) => [name, name.endsWith(".wasm") ? "wasm" : "esModule"]);
  writeFileSync(
    join(folder, "config.capnp"),
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [
        (name = "main", worker = (
          compatibilityDate = "${date}",
          compatibilityFlags = ${JSON.stringify(flags)},
          modules = [${modules.map(([name, kind]) => `(name = "${name}", ${kind} = embed "${name}")`)}],
          globalOutbound = "outbound",
        )),
        (name = "outbound", ${outbound ? `external = (address = "${outbound}", http = ())` : "network = (allow = [])"}),
      ],
      sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
    );`,
  );
  const port = await start(WORKERD, ["serve", "config.capnp", "--control-fd=1"], {
    cwd: folder,
    ready: /"port":(\d+)/,
  });
  return `http://127.0.0.1:${port}/`;
}
