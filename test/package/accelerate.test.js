/** `node --import wiretable/accelerate`, under programs that know nothing of wiretable. */
import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { findHost } from "../hosts/find.js";
import { protocDescriptorSet } from "../support/protoc.js";
import { folderWith, linkPackages } from "./project.js";

const ACCELERATE = ["--import", "wiretable/accelerate"];

const PROTO = `syntax = "proto3";
  message Note { string text = 1; int64 id = 2; oneof pick { Note reply = 3; } }
  service Notes { rpc Answer(Note) returns (Note); }`;

/** The same program in each kind of module. `imports` has the names to take from each package. */
function programs(imports, body) {
  const lines = (write) => Object.entries(imports).map(([from, names]) => write(`{ ${names} }`, `"${from}"`));
  const main = `(async () => { ${body} })().then((result) => { console.log(JSON.stringify(result)); process.exit(); });`;
  return {
    "main.mjs": [...lines((names, from) => `import ${names} from ${from};`), main].join("\n"),
    "main.cjs": [...lines((names, from) => `const ${names} = require(${from});`), main].join("\n"),
  };
}

/** Each prints a reply, and the complaint at a request that is cut short, which shows who decoded it. */
const CONNECT = programs(
  {
    "node:fs": "readFileSync",
    "node:http": "createServer",
    "@bufbuild/protobuf": "createFileRegistry, fromBinary",
    "@bufbuild/protobuf/wkt": "FileDescriptorSetSchema",
    "@connectrpc/connect": "createClient",
    "@connectrpc/connect-node": "connectNodeAdapter, createConnectTransport",
  },
  `const Notes = createFileRegistry(fromBinary(FileDescriptorSetSchema, readFileSync("notes.binpb"))).getService("Notes");
  const answer = (note) => ({ id: note.id + 1n, pick: { case: "reply", value: note } });
  const server = createServer(connectNodeAdapter({ routes: (router) => router.service(Notes, { answer }) }));
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  const baseUrl = "http://127.0.0.1:" + server.address().port;
  const client = createClient(Notes, createConnectTransport({ baseUrl, httpVersion: "1.1" }));
  const replies = new Set();
  for (let call = 0; call < 30; call++)
    replies.add(JSON.stringify(await client.answer({ text: "é", id: 7n }), (_, it) => (typeof it === "bigint" ? it + "n" : it)));
  const headers = { "content-type": "application/proto" };
  const response = await fetch(baseUrl + "/Notes/Answer", { method: "POST", headers, body: Uint8Array.of(10, 5) });
  return { replies: [...replies], complaint: (await response.json()).message };`,
);

const GRPC = programs(
  {
    "node:util": "promisify",
    "@grpc/grpc-js": "credentials, getChannelzServiceDefinition, loadPackageDefinition, Server, ServerCredentials",
    "@grpc/proto-loader": "loadSync, Long",
  },
  `const { Notes } = loadPackageDefinition(loadSync("notes.proto", { oneofs: true }));
  const server = new Server();
  server.addService(Notes.service, { answer: ({ request }, respond) => respond(null, { id: request.id.add(1), reply: request }) });
  const port = await promisify(server.bindAsync).call(server, "127.0.0.1:0", ServerCredentials.createInsecure());
  const client = new Notes("127.0.0.1:" + port, credentials.createInsecure());
  const replies = new Set();
  for (let call = 0; call < 30; call++) {
    const reply = await promisify(client.answer).call(client, { text: "é", id: 7 });
    replies.add(JSON.stringify([reply, reply.id instanceof Long]));
  }
  // grpc-js loads this one itself.
  replies.add(Object.keys(getChannelzServiceDefinition()).join());
  // Its server does not pass on what went wrong with a request.
  const read = async () => Notes.service.Answer.requestDeserialize(Buffer.of(10, 5));
  return { replies: [...replies], complaint: await read().catch(({ message }) => message) };`,
);

function projectWith(files) {
  const folder = folderWith({ files: { "notes.proto": PROTO, ...files } });
  writeFileSync(join(folder, "notes.binpb"), protocDescriptorSet({ includeDir: folder, entry: "notes.proto" }));
  linkPackages(folder, ["@bufbuild", "@connectrpc", "@grpc"]);
  return folder;
}

function install(folder, name, version, files) {
  const root = join(folder, "node_modules", name);
  mkdirSync(root, { recursive: true });
  for (const [file, text] of Object.entries({ "package.json": JSON.stringify({ name, version }), ...files }))
    writeFileSync(join(root, file), text);
}

async function run(node, cwd, ...args) {
  const { stdout, stderr } = await promisify(execFile)(node, args, { cwd });
  return { printed: JSON.parse(stdout), warnings: stderr.match(/Warning: .*/g) ?? [] };
}

describe.each(["node22", "node24"])("on %s", (host) => {
  const node = findHost(host);

  test.runIf(node).each([
    ["connect-node", "main.mjs", CONNECT],
    ["connect-node", "main.cjs", CONNECT],
    ["grpc-js", "main.mjs", GRPC],
    ["grpc-js", "main.cjs", GRPC],
  ])("a server and a client of %s in %s give the same replies, through the stand-in", async (_, main, files) => {
    const cwd = projectWith(files);
    const [before, after] = await Promise.all([run(node, cwd, main), run(node, cwd, ...ACCELERATE, main)]);
    expect(after.printed.replies).toEqual(before.printed.replies);
    const OURS = "Note.text: length 5 runs past the end of its message";
    expect(before.printed.complaint).not.toContain(OURS);
    expect(after.printed.complaint).toContain(OURS);
    expect(after.warnings).toEqual([]);
  });

  test.runIf(node)("the libraries keep all their exports, also where a dependency passes them on", async () => {
    const main = `import * as imported from "@bufbuild/protobuf"; import * as passed from "passes";
      import { loadSync } from "passes/loader.js";
      import * as loader from "@grpc/proto-loader"; import * as ours from "wiretable/protobuf-es";
      import { createRequire } from "node:module";
      const require = createRequire(import.meta.url), [required, oursRequired] = ["@bufbuild/protobuf", "wiretable/protobuf-es"].map(require);
      const names = [imported, passed, required, loader, require("@grpc/proto-loader")].map((it) => Object.keys(it).sort());
      const isOurs = ["fromBinary", "toBinary"].flatMap((name) =>
        [imported[name] === ours[name], required[name] === oursRequired[name], passed[name] === oursRequired[name]]);
      // proto-loader names a file of its own making.
      isOurs.push(String(loadSync("notes.proto").Note.fileDescriptorProtos[0]).includes("notes.proto"));
      console.log(JSON.stringify({ names, isOurs, marked: required.__esModule }));`;
    const cwd = projectWith({ "main.mjs": main });
    install(cwd, "passes", "1.0.0", {
      "index.js": 'module.exports = require("@bufbuild/protobuf");',
      "loader.js": 'module.exports = require("@grpc/proto-loader");',
    });
    const [before, after] = await Promise.all([run(node, cwd, "main.mjs"), run(node, cwd, ...ACCELERATE, "main.mjs")]);
    expect(before.printed.isOurs).toEqual(Array(7).fill(false));
    expect(after.printed).toEqual({ ...before.printed, isOurs: Array(7).fill(true) });
  });

  test.runIf(node)("a program that adds to protobufjs's wrappers keeps proto-loader, with one warning", async () => {
    const main = `const { load, loadSync } = require("@grpc/proto-loader");
      const { wrappers } = require("node:module").createRequire(require.resolve("@grpc/proto-loader"))("protobufjs");
      wrappers[".Note"] = { fromObject: (text) => ({ text }), toObject: ({ text }) => text };
      const echo = ({ Notes: { Answer } }) => Answer.requestDeserialize(Answer.requestSerialize("bare"));
      load("notes.proto").then((loaded) => console.log(JSON.stringify([loaded, loadSync("notes.proto")].map(echo))));`;
    expect(await run(node, projectWith({ "main.cjs": main }), ...ACCELERATE, "main.cjs")).toEqual({
      printed: ["bare", "bare"],
      warnings: [expect.stringMatching(/leaves @grpc\/proto-loader alone: .* wrappers/)],
    });
  });

  test.runIf(node)("protobufjs keeps what proto-loader adds to it", async () => {
    const main = `require("@grpc/proto-loader");
      const { common, Root } = require("node:module").createRequire(require.resolve("@grpc/proto-loader"))("protobufjs");
      console.log(JSON.stringify([!!common.get("google/protobuf/descriptor.proto"), typeof Root.prototype.toDescriptor]));`;
    expect(await run(node, projectWith({ "main.cjs": main }), ...ACCELERATE, "main.cjs")).toEqual({
      printed: [true, "function"],
      warnings: [],
    });
  });

  test.runIf(node)("an ES module that is required may ask where protobuf-es is", async () => {
    const asking = `import { toBinary } from "@bufbuild/protobuf"; import * as ours from "wiretable/protobuf-es";
      import.meta.resolve("@bufbuild/protobuf");
      console.log(toBinary === ours.toBinary);`;
    const cwd = projectWith({ "main.cjs": 'require("./asking.mjs");', "asking.mjs": asking });
    expect(await run(node, cwd, ...ACCELERATE, "main.cjs")).toEqual({ printed: true, warnings: [] });
  });

  test.runIf(node)("a version that it does not support is left alone, with one warning", async () => {
    const main = `const own = [require("@bufbuild/protobuf").fromBinary, require("user"), require("@grpc/proto-loader").loadSync];
      import("@bufbuild/protobuf").then(({ fromBinary }) => console.log(JSON.stringify([...own, fromBinary])));`;
    const cwd = folderWith({ files: { "main.cjs": main } });
    install(cwd, "@bufbuild/protobuf", "1.10.1", { "index.js": 'exports.fromBinary = "own";' });
    install(cwd, "@grpc/proto-loader", "0.6.13", { "index.js": 'exports.loadSync = "own";' });
    install(cwd, "user", "1.0.0", { "index.js": 'module.exports = require("@bufbuild/protobuf").fromBinary;' });
    expect(await run(node, cwd, ...ACCELERATE, "main.cjs")).toEqual({
      printed: ["own", "own", "own", "own"],
      warnings: [
        "Warning: wiretable/accelerate leaves @bufbuild/protobuf 1.10.1 alone: it supports 2.x",
        "Warning: wiretable/accelerate leaves @grpc/proto-loader 0.6.13 alone: it supports 0.7 and 0.8",
      ],
    });
  });
});

const oldNode = findHost("node20");

test.runIf(oldNode)("on a Node without the hooks, it says which it needs, and the program runs as it was", async () => {
  const cwd = folderWith({ files: { "main.cjs": "console.log(1);" } });
  expect(await run(oldNode, cwd, ...ACCELERATE, "main.cjs")).toEqual({
    printed: 1,
    warnings: [expect.stringMatching(/needs Node 22\.15, 23\.5 or later, and does nothing on v20\./)],
  });
});
