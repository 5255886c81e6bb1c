/**
 * `wiretable/connect` beside Connect's own client and handler: `node bench/connect.js [--payload NAME] [--link NAME]`.
 * It prints the figures of docs/connect.md, and then the sizes of the clients. It needs a build.
 */
import { parseArgs } from "node:util";
import { LIBRARIES } from "./pages/libraries.js";
import { bundleOf, TRACES, TRACKER } from "./pages/schemas.js";
import { gzippedSize } from "./project.js";
import { raceStacks } from "./subjects/echo.js";

const { values } = parseArgs({ options: { payload: { type: "string" }, link: { type: "string" } } });

const PAYLOADS = values.payload ? [values.payload] : ["small", ...(TRACES ? [TRACES.name] : [])];
const LINKS = values.link ? [values.link] : ["no-socket", "http", "http-gzip"];
const STACKS = ["wiretable", "connect"];
const TIMING = { warmup: 4500, time: 2100, rounds: 7 };

console.log("| Payload | Link | wiretable | Connect | Ratio |\n| --- | --- | --- | --- | --- |");
for (const payload of PAYLOADS) {
  for (const link of LINKS) {
    const results = await raceStacks(new URL("connect/stack.js", import.meta.url), STACKS, [payload, link], TIMING);
    const [ours, theirs] = STACKS.map((stack) => 1e9 / results[stack].nanoseconds);
    console.log(
      `| ${payload} | ${link} | ${ours.toFixed(0)} | ${theirs.toFixed(0)} | ${(ours / theirs).toFixed(2)}× |`,
    );
  }
}

const { wiretable, connect, "protobuf-es": protobufEs } = LIBRARIES;
const withClient = (name, from) => `${wiretable.service(name, from)} export { createClient } from "wiretable/connect";`;
const kib = (library, write = library.service) => (gzippedSize(bundleOf(library, TRACKER, write)) / 1024).toFixed(1);
console.log(
  `\nTracker alone and with a client, in KiB: wiretable ${kib(wiretable)} and ${kib(wiretable, withClient)},`,
);
console.log(`protobuf-es ${kib(protobufEs)} and ${kib(connect)}`);
