/** The methods of tally.proto, as async functions. It imports nothing, so any host can run it. */

/** A value may be in any form that `BigInt` takes. */
export const ASYNC_HANDLERS = {
  next: async ({ value, label }) => ({ value: BigInt(value) + 1n, label }),
  async *upTo({ value }) {
    for (let count = 1n; count <= BigInt(value); count++) yield { value: count };
  },
  async sum(counts) {
    let total = 0n;
    for await (const { value } of counts) total += BigInt(value);
    return { value: total };
  },
  async *negate(counts) {
    for await (const { value } of counts) yield { value: -BigInt(value) };
  },
};
