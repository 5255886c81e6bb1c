/** Each way in against each limit, in a process with the heap of a Worker. It runs `dist/`, so build first. */
import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { runCli } from "../cli/run.js";
import { withFiles } from "../support/protoc.js";
import { flagsFor, TIERS } from "../support/tiers.js";
import { frame } from "../support/wire.js";
import { HEAP_FLAG, LIMITS, ORDINARY, PAST, PROTO } from "./past-limits.js";

const PROGRAM = fileURLToPath(new URL("limits-program.js", import.meta.url));

function expectedOf({ limit, form }) {
  if (limit === "none") return "accepted";
  return `${form === "value" || form === "printed" ? "EncodeError" : "DecodeError"} ${limit}`;
}

test.each(TIERS)("every function refuses input past a limit, with its code, on $name", async (tier) => {
  const { stdout } = await promisify(execFile)(process.execPath, [HEAP_FLAG, ...flagsFor(tier), PROGRAM, tier.name]);
  const rows = stdout.trim().split("\n").map(JSON.parse);
  expect(rows.filter((row) => row.outcome !== expectedOf(row))).toEqual([]);
  expect(new Set(rows.map(({ limit }) => limit))).toEqual(new Set([...Object.keys(PAST), "none"]));
});

const FLAGS = `--proto m.proto --type M --max-bytes ${LIMITS.maxBytes} --max-decoded-bytes ${LIMITS.maxDecodedBytes}`;

test.each([
  ["decode", ({ binary }) => binary()],
  ["decode --delimited --format text", ({ binary }) => frame(binary())],
  ["encode", ({ json }) => json()],
  ["encode --delimited", ({ json }) => `${json()}\n`],
  ["encode --format text", ({ text }) => text()],
])("the command %j names the flag of the limit", (command, inputOf) => {
  withFiles({ "m.proto": PROTO }, (cwd) => {
    const env = { ...process.env, NODE_OPTIONS: HEAP_FLAG };
    const run = (inputs) => runCli(`${command} ${FLAGS}`.split(" "), { cwd, env, input: inputOf(inputs) });
    for (const [limit, inputs] of Object.entries(PAST)) {
      expect(run(inputs)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(`--${limit}`) });
    }
    expect(run(ORDINARY)).toMatchObject({ status: 0, stderr: "" });
  });
});
