/** The main job in one page: load a `.proto`, encode and decode a message, and compare the speed with protobufjs. */
import { loadSync } from "../dist/node.js";
import { PAYLOADS } from "../test/support/payloads.js";
import { measure } from "./measure.js";
import { prepare } from "./prepare.js";
import { formatSpeed, formatTime, speedOf } from "./report.js";

const payload = PAYLOADS.find(({ name }) => name === "transaction");
const schema = loadSync(payload.entry, { includeDirs: [payload.includeDir] });
const Transaction = schema.message("workloads.Transaction");

const event = (id, kind, seconds, detail) => ({ id, kind, at: { seconds }, actor: "payments-gateway", detail });
const bytes = Transaction.encode({
  id: "txn_7f3a9c2e41d8",
  accountId: "acct_20481",
  kind: "KIND_PAYMENT",
  amount: { currency: "EUR", minorUnits: 12_950n },
  fee: { currency: "EUR", minorUnits: 38n },
  openedAt: { seconds: 1_735_689_600n },
  state: "STATE_SETTLED",
  memo: "Two tickets, Zürich to Milano",
  labels: { channel: "web", region: "eu-central" },
  events: [
    event("evt_01", "authorized", 1_735_689_601n, "Card check passed"),
    event("evt_02", "captured", 1_735_689_660n, "Captured in full"),
  ],
});

console.log(`Encoded a ${Transaction.typeName} to ${bytes.length} bytes. They decode to:\n`);
console.dir(Transaction.decode(bytes), { depth: null });

const { name, specialized, reason } = Transaction.engine;
const tier = name === "wasm" ? `WebAssembly, ${specialized ? "specialized" : "generic"}` : `js (${reason})`;
console.log(`\nTier of the next call: ${tier}. A type is specialized once it is used often.\n`);

const feed = PAYLOADS.find(({ name }) => name === "feed");
const settings = { rivals: ["default", "protobufjs"], jobs: ["decode", "encode"], warmup: 300, time: 200, rounds: 9 };
for (const [title, subject] of [
  ["This message", { ...payload, bytes: Buffer.from(bytes) }],
  ["A page of API results", feed],
]) {
  console.log(`${title} (${subject.bytes.length} bytes):`);
  const [jobs] = await measure([await prepare(subject, settings.rivals)], settings);
  for (const [job, results] of Object.entries(jobs)) {
    const [ours, theirs] = settings.rivals.map((rival) => results[rival].nanoseconds);
    const speed = formatSpeed(speedOf(results, ...settings.rivals));
    console.log(`  ${job} ${formatTime(ours)}, protobufjs ${formatTime(theirs)}: ${speed} its speed`);
  }
}
console.log("\nThese are quick figures. `node bench/run.js` measures every payload and tier.");
