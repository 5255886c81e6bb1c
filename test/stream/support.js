export function* chunksOf(bytes, size) {
  for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
}

/** Gives `{ taken, error }`: what an async iterable gave, and what it then threw, if anything. */
export async function drain(iterable) {
  const taken = [];
  try {
    for await (const item of iterable) taken.push(item);
    return { taken };
  } catch (error) {
    return { taken, error };
  }
}

export async function collect(iterable) {
  const { taken, error } = await drain(iterable);
  if (error) throw error;
  return taken;
}
