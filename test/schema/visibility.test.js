import { expect, test } from "vitest";
import { parse } from "wiretable";
import { createRandom, SEED, times } from "../support/random.js";

test("a file sees exactly what a walk over public imports reaches", () => {
  const random = createRandom(SEED);
  const verdicts = times(300, () => {
    const imports = times(9, (file) =>
      times(file, (other) => ({ other, isPublic: random.chance(0.7) })).filter(() => random.chance(0.3)),
    );
    const target = random.below(8);
    const reached = new Set(imports[8].map(({ other }) => other));
    for (const file of reached) for (const { other, isPublic } of imports[file]) if (isPublic) reached.add(other);
    const texts = imports.map((list, file) => [
      `${file}.proto`,
      `package p${file}; ${list.map(({ other, isPublic }) => `import ${isPublic ? "public" : ""} "${other}.proto";`).join("")}
       message M { ${file === 8 ? `optional p${target}.M m = 1;` : ""} }`,
    ]);
    const { warnings } = parse(Object.fromEntries(texts), { lenient: true });
    expect(warnings).toHaveLength(reached.has(target) ? 0 : 1);
    return reached.has(target);
  });
  expect(new Set(verdicts).size).toBe(2);
});

test("a chain of public imports twice as long takes twice as many steps", () => {
  function stepsFor(length) {
    const text = (file) =>
      `${file ? `import public "${file - 1}.proto";` : ""} message M${file} { optional M0 m = 1; }`;
    const files = Object.fromEntries(times(length, (file) => [`${file}.proto`, text(file)]));
    // Whatever gathers the files that are visible must put them in a map or a set.
    const [{ set }, { add }] = [Map.prototype, Set.prototype];
    let steps = 0;
    const counted = (method) =>
      function (...args) {
        steps++;
        return method.apply(this, args);
      };
    [Map.prototype.set, Set.prototype.add] = [set, add].map(counted);
    try {
      parse(files);
    } finally {
      [Map.prototype.set, Set.prototype.add] = [set, add];
    }
    return steps;
  }
  expect(stepsFor(400) / stepsFor(200)).toBeLessThan(2.2);
});
