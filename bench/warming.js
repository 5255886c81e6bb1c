/** The first 1, 100 and 10,000 decodes of a type, against protobufjs: `node bench/warming.js [-p PAYLOADS]`. */
import { runCommand, THIS_MACHINE } from "./command.js";
import { parseTiming } from "./settings.js";
import { measureWarming, WARMING_PAYLOADS, warmingTable } from "./warming/measure.js";

await runCommand(async () => {
  const { payloads } = parseTiming(WARMING_PAYLOADS.map((name) => `^${name}$`).join());
  console.log(`${THIS_MACHINE}\n\n${warmingTable(await measureWarming(payloads))}`);
});
