/** Prints the speed of `wiretable/protobuf-es`, on the built `dist/`: `node bench/protobuf-es.js [--no-eval] [PAYLOADS]`. */
import { parseArgs } from "node:util";
import { CORPUS_SKIPPED, HAS_CORPUS } from "../test/support/payloads.js";
import { callInChild } from "./child.js";
import { runCommand, THIS_MACHINE } from "./command.js";
import { formatTables } from "./report.js";
import { selectPayloads } from "./settings.js";

const url = new URL("subjects/protobuf-es.js", import.meta.url);

await runCommand(async () => {
  const { values, positionals } = parseArgs({ options: { "no-eval": { type: "boolean" } }, allowPositionals: true });
  if (!HAS_CORPUS) console.error(`Note: ${CORPUS_SKIPPED}.`);
  const rows = [];
  for (const payload of selectPayloads(positionals[0] ?? ".")) {
    rows.push(await callInChild(payload.name, { url, name: "measure", args: [payload, !values["no-eval"]] }));
  }
  const columns = { jobs: ["fromBinary", "toBinary"], rivals: ["protobuf-es", "wiretable"], baseline: "protobuf-es" };
  console.log(`${THIS_MACHINE}\n\n${formatTables(rows, columns)}`);
});
