/** Shows which engine did a call. A silent fallback passes every test of values. */
import { Decoder } from "@wiretable/runtime/engine/js/decode";
import { heap, startKernel } from "@wiretable/runtime/engine/wasm/memory";
import { TextWriter } from "@wiretable/runtime/wire/text-writer";
import { vi } from "vitest";

/** How often `action` calls the kernel and the reference's decoder, and whether the reference writes a length. */
export function callsIn(action) {
  startKernel();
  const spies = {
    scan: vi.spyOn(heap.kernel, "scan"),
    emit: vi.spyOn(heap.kernel, "emit"),
    reference: vi.spyOn(Decoder.prototype, "decode"),
    referenceLengths: vi.spyOn(TextWriter.prototype, "startDelimited"),
  };
  try {
    action();
    return Object.fromEntries(Object.entries(spies).map(([name, spy]) => [name, spy.mock.calls.length]));
  } finally {
    for (const spy of Object.values(spies)) spy.mockRestore();
  }
}
