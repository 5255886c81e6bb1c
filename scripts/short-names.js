/**
 * Internal property names that the build shortens, since a user's minifier cannot and a page pays for each.
 *
 * A name is shortened wherever it is a property. So it must not be one of the public interface, of a host or another
 * library, of a descriptor proto, or in a string such as specialized source. test/package/short-names.test.js holds that.
 */
// biome-ignore format: a list of names reads best in few lines
export const INTERNAL_NAMES = [
  // Descriptors and shapes
  "editionNumber", "nodes", "parent", "problem", "proto", "role", "symbols",
  "always", "hidden", "implicit", "properties", "settings", "typed",
  // Tables and plans
  "building", "byNumber", "child", "cost", "declared", "emptying", "keepsUnknown",
  "packedTag", "pattern", "plainOp", "presence", "recordSize", "shadows", "slot", "stride", "visiting",
  "mark", "parts", "propertyKey", "steps", "isSet", "valueIn", "store", "visit", "wait", "walk",
  // Engines
  "adapt", "budget", "busy", "entry", "info", "item", "numbers", "skip", "tag", "charge", "checkDepth", "endDelimited", "kernel", "position", "reserve", "slack",
  "startDelimited", "tables", "unfinished",
];

/** In order of their frequency in minified code. `x` is a property already. */
const LETTERS = "etnoirslaupcfdmhgybvkwjqzETNOIRSLAUPCFDMHGYBVKWJQZ";

const shortName = (index) => LETTERS[index] ?? `$${LETTERS[index - LETTERS.length]}`;

/** For esbuild. The names are fixed, so that the ESM and the CommonJS builds can read each other's descriptors. */
export const SHORT_NAMES = {
  mangleProps: new RegExp(`^(${INTERNAL_NAMES.join("|")})$`),
  mangleCache: Object.fromEntries(INTERNAL_NAMES.map((name, index) => [name, shortName(index)])),
};
