import * as protoLoader from "@grpc/proto-loader";
import { describe, expect, test } from "vitest";
import { callsIn } from "../support/engines.js";
import { CORPUS_SKIPPED, HAS_CORPUS, PAYLOADS } from "../support/payloads.js";
import { RUN_TIME_TIERS } from "../support/tiers.js";
import { withMapKeysMended } from "./mend.js";
import { assertIdentical, loadOn, OPTION_SETS } from "./support.js";

if (!HAS_CORPUS) test.skip(CORPUS_SKIPPED);

describe.each(OPTION_SETS)("with $name", ({ options: shared }) => {
  test.each(PAYLOADS)(
    "$name gives proto-loader's object and bytes on every tier",
    ({ entry, includeDir, type, bytes }) => {
      const options = { ...shared, includeDirs: [includeDir] };
      const theirs = protoLoader.loadSync(entry, options)[type];
      const message = withMapKeysMended(() => theirs.deserialize(bytes));
      const written = withMapKeysMended(() => theirs.serialize(message)).toString("hex");
      for (const tier of RUN_TIME_TIERS) {
        const ours = loadOn(tier, entry, options)[type];
        const { reference } = callsIn(() => assertIdentical(ours.deserialize(bytes), message));
        expect(reference, tier.name).toBe(tier.name === "js" ? 1 : 0);
        expect(ours.serialize(message).toString("hex")).toBe(written);
      }
    },
  );
});
