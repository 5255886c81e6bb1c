import { expect, test } from "vitest";
import { run } from "../../package/project.js";
import { TIERS } from "../../support/tiers.js";
import { projectWith, toolPath } from "./project.js";

const folder = projectWith({
  "hot.mjs": `import { parse } from "wiretable";
    const type = parse('syntax = "proto3"; message M { string text = 1; }').message("M", JSON.parse(process.argv[2]));
    const text = "é".repeat(40);
    const [ours, nodes] = [new Set(), new Set()];
    for (let call = 0; call < 200_000; call++) {
      ours.add(type.encode({ text }).length);
      nodes.add(Buffer.from(text).length);
    }
    console.log(JSON.stringify({ engine: type.engine, ours: [...ours], nodes: [...nodes] }));`,
});

test.each(TIERS)("$name writes UTF-8 on Node 22.7.0, whose Buffer turns to Latin-1", async ({ options, engine }) => {
  const printed = await run(toolPath("node-22.7/bin/node"), ["hot.mjs", JSON.stringify(options)], { cwd: folder });
  expect(JSON.parse(printed)).toMatchObject({ engine, ours: [82], nodes: [80, 40] });
});
