/** Under the default options, the installed package loses nothing. The tests of the sources go through each case in depth. */
import { expect, test } from "vitest";
import { folderWith, runNode } from "./project.js";

const PROGRAM = `import { parse } from "wiretable";
  import { fromSchema } from "wiretable/grpc";
  import { toJsonString } from "wiretable/json";
  import { diff } from "wiretable/message";
  const schema = parse(\`syntax = "proto2"; import "google/protobuf/struct.proto"; import "google/protobuf/timestamp.proto";
    message Jar {
      optional string jar_id = 1; optional bytes key = 2 [debug_redact = true]; optional google.protobuf.Value extra = 3;
      optional google.protobuf.Timestamp sealed = 4; optional Jar inner = 5; oneof lid { int32 size = 6; }
    }\`);
  const Jar = schema.message("Jar");
  const hex = (value) => Buffer.from(Jar.encode(value)).toString("hex");
  const read = (text) => Jar.decode(Buffer.from(text, "hex"));
  function refusal(use) {
    try { use(); } catch ({ code, message }) { return \`\${code}: \${message}\`; }
  }
  const results = {
    stray: refusal(() => hex({ inner: { jar_id: "j" } })),
    strayInJson: refusal(() => toJsonString(Jar, { jar_id: "j" })),
    oneof: refusal(() => hex({ lid: { case: "size", value: 1 } })),
    date: refusal(() => hex({ sealed: new (class { toDate() {} })() })),
    secret: refusal(() => hex({ key: "hunter2" })),
    arrayInGrpc: refusal(() => fromSchema(schema, { longs: String }).Jar.serialize({ extra: [] })),
    nullValue: hex({ extra: { nullValue: null } }),
    copied: hex(structuredClone(read("2a0278017802"))),
    mask: diff(Jar, read("2a027801"), { inner: {} }),
    latin1: hex(read("0a01e9")),
  };
  Object.prototype.size = 1;
  results.polluted = hex({});
  console.log(JSON.stringify(results));`;

test("it refuses what it would lose, and passes on the rest", async () => {
  expect(await runNode(folderWith({ files: { "main.mjs": PROGRAM } }), "main.mjs")).toEqual({
    stray: expect.stringMatching(/^unknown-field: Jar.inner.jar_id.*jarId/),
    strayInJson: expect.stringMatching(/^unknown-field: .*jarId/),
    oneof: expect.stringMatching(/^unknown-field: .*oneof/),
    date: expect.stringMatching(/^invalid-value: .*toDate/),
    secret: expect.stringMatching(/^invalid-value: Jar.key.*got a String$/),
    arrayInGrpc: expect.stringMatching(/^invalid-value: Jar.extra/),
    nullValue: "1a020800",
    copied: "2a0278017802",
    mask: [],
    latin1: "0a01e9",
    polluted: "",
  });
});
