/** Finds the estimate that `maxDecodedBytes` limits, which no function gives. */
import { expect } from "vitest";

/** The least limit under which `bytes` decode, up to 1 MiB. `typeWith` gives the type for a limit. */
export function estimateOf(typeWith, bytes) {
  let [refused, accepted] = [0, 2 ** 20];
  while (accepted - refused > 1) {
    const limit = (refused + accepted) >> 1;
    try {
      typeWith(limit).decode(bytes);
      accepted = limit;
    } catch (error) {
      expect(error).toMatchObject({ code: "max-decoded-bytes", message: expect.stringContaining("maxDecodedBytes") });
      refused = limit;
    }
  }
  return accepted;
}
