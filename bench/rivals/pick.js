import { LEAVES } from "./picks.js";
import { typeOf } from "./wiretable.js";

const valuesAt = (message, path) =>
  path.split(".").reduce((values, key) => values.flatMap((value) => value[key] ?? []), [message]);

/** Decodes some leaves alone, once they are found to be those of a whole decode. */
export function load(payload, descriptorSet, pathsOf) {
  const pick = pathsOf(payload.name);
  const { decode } = typeOf(payload, descriptorSet, { pick });
  const messages = [decode(payload.bytes), typeOf(payload, descriptorSet).decode(payload.bytes)];
  for (const path of pick) {
    const [picked, whole] = messages.map((message) => valuesAt(message, path).join("\n"));
    if (!picked || picked !== whole) throw new Error(`${path} is not what a whole decode gives`);
  }
  return { decode, holdsLeaf: pick.includes(LEAVES[payload.name]) };
}
