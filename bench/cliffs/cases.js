/**
 * The cliffs. A case's `run(probe)` gives its figures on one tier, in the order of `figures`; `probe(name, ...args)`
 * runs one of probes.js there, in a new process. A figure must not pass its `most`.
 */
import { CORPUS_SKIPPED, PAYLOADS } from "../../test/support/payloads.js";
import { protocDescriptorSet, protocEncode } from "../../test/support/protoc.js";
import { MIB } from "../memory-probes.js";

const POD = PAYLOADS.find(({ name }) => name === "k8s-pod");

/** The cost at stake is that of the schema's tables, which a large message would hide. */
const SMALL_POD = 'metadata { name: "web" namespace: "shop" } spec { containers { name: "web" image: "web:1" } }';

/** Sizes of the kernel's memory on either side of 32 MiB, past which an instance is not kept for good. */
const [BELOW_BYTES, PAST_BYTES] = [24 * MIB, 48 * MIB];

const LOWER_LIMIT = 16 * MIB;

const ratio = (label, most) => ({ label, most, unit: "×" });
const mebibytes = (label, most) => ({ label, most, unit: " MiB" });

/** The two messages are sized by what the kernel needs for the job, and are the same on a tier that has no kernel. */
async function pastOverBelow(probe, job) {
  const perByte = await probe("kernelPerByte", job);
  return (await probe("largeTime", job, PAST_BYTES / perByte)) / (await probe("largeTime", job, BELOW_BYTES / perByte));
}

export const CASES = {
  wide: {
    figures: [
      ratio("Decode time with 600 `int32` fields ÷ with 60", 25),
      ratio("Memory for 80 kB with 100 absent `bytes` fields ÷ with `int32` fields", 1.5),
    ],
    run: async (probe) => [
      (await probe("wideTime", 600)) / (await probe("wideTime", 60)),
      (await probe("absentMemory", "bytes")) / (await probe("absentMemory", "int32")),
    ],
  },

  schemas: {
    skipped: !POD && CORPUS_SKIPPED,
    figures: [ratio("Decode time with 300 Kubernetes schemas used in turn ÷ with 100", 3)],
    async run(probe) {
      const pod = { type: POD.type, bytes: protocEncode(POD, SMALL_POD), descriptorSet: protocDescriptorSet(POD) };
      return [(await probe("timeInTurn", pod, 300)) / (await probe("timeInTurn", pod, 100))];
    },
  },

  large: {
    figures: [
      ratio("Decode time per byte above 32 MiB of kernel memory ÷ below", 1.8),
      ratio("Encode time per byte above 32 MiB of kernel memory ÷ below", 1.8),
      mebibytes("Still held some seconds after large messages stop", 8),
    ],
    run: async (probe) => [
      await pastOverBelow(probe, "decode"),
      await pastOverBelow(probe, "encode"),
      (await probe("heldAfterLarge", PAST_BYTES)) / MIB,
    ],
  },

  empty: {
    figures: [
      mebibytes("Kernel memory for 2 MB of empty 20-field messages", 40),
      mebibytes(`The same under a \`maxDecodedBytes\` of ${LOWER_LIMIT / MIB} MiB`, LOWER_LIMIT / MIB),
    ],
    run: async (probe) => [(await probe("kernelForEmpty")) / MIB, (await probe("kernelForEmpty", LOWER_LIMIT)) / MIB],
  },
};
