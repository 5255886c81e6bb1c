import { describe, expect, test } from "vitest";
import { run, runNode } from "../package/project.js";
import { findHost } from "./find.js";
import { appWith, expectReport, GENERIC, jsBecause, onePassBecause, SPECIALIZED } from "./payloads.js";

const folder = appWith({
  "no-simd.js": `
    const { Module, CompileError } = WebAssembly;
    WebAssembly.Module = function () { throw new CompileError("SIMD is unsupported"); };
    WebAssembly.Module.real = Module;`,
  "use-kernel.js": `
    import { readFileSync } from "node:fs";
    import { useKernel } from "wiretable";
    useKernel(new WebAssembly.Module.real(readFileSync(new URL(import.meta.resolve("wiretable/kernel.wasm")))));`,
  "wrong-kernel.js": `
    import { throws } from "node:assert";
    import { useKernel } from "wiretable";
    const empty = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);
    for (const wrong of [new WebAssembly.Module(empty), empty, "kernel.wasm"]) throws(() => useKernel(wrong), TypeError);`,
  "insist.js": `
    import { parse } from "wiretable";
    try {
      parse('syntax = "proto3"; message M {}').message("M", { engine: "wasm" });
    } catch (error) {
      console.log(JSON.stringify(error.message));
    }`,
});

/** Neither Deno nor Bun may look for updates or packages, or send reports. */
const OFFLINE = { ...process.env, DENO_NO_UPDATE_CHECK: "1", DENO_DIR: `${folder}/.deno`, DO_NOT_TRACK: "1" };

describe.each([
  { name: "Node 20.0.0", path: findHost("node20"), version: /^v20\.0\.0/, args: [] },
  { name: "Node 22", path: findHost("node22"), version: /^v22\./, args: [] },
  { name: "Node 24", path: findHost("node24"), version: /^v24\./, args: [] },
  { name: "Deno", path: findHost("deno"), version: /^deno 2\./, args: ["run", "--cached-only", "--no-prompt"] },
  { name: "Bun", path: findHost("bun"), version: /^1\./, args: ["--no-install"] },
])("$name", ({ path, version, args }) => {
  test.skipIf(!path)("runs on the specialized tier", async () => {
    const options = { cwd: folder, env: OFFLINE };
    expect(await run(path, ["--version"], options)).toMatch(version);
    expectReport(JSON.parse(await run(path, [...args, "print.js"], options)), SPECIALIZED);
  });
});

describe("Node", () => {
  test("runs on the generic tier where code generation is forbidden", async () => {
    expectReport(await runNode(folder, "--disallow-code-generation-from-strings", "print.js"), GENERIC);
  });

  test("runs on the one-pass tier under --jitless", async () => {
    expectReport(await runNode(folder, "--jitless", "print.js"), onePassBecause(/WebAssembly is not defined/));
  });

  test("runs on the js tier with neither WebAssembly nor code generation", async () => {
    const report = await runNode(folder, "--jitless", "--disallow-code-generation-from-strings", "print.js");
    expectReport(report, jsBecause(/WebAssembly is not defined/));
  });

  test("runs on the one-pass tier where SIMD is refused", async () => {
    expectReport(await runNode(folder, "--import=./no-simd.js", "print.js"), onePassBecause(/SIMD is unsupported/));
  });

  test('throws there under engine: "wasm"', async () => {
    expect(await runNode(folder, "--import=./no-simd.js", "insist.js")).toMatch(/SIMD is unsupported/);
  });

  test("runs on a kernel from useKernel where it cannot compile its own", async () => {
    expectReport(await runNode(folder, "--import=./no-simd.js", "--import=./use-kernel.js", "print.js"), SPECIALIZED);
  });

  test("keeps its own kernel when useKernel is given something else", async () => {
    expectReport(await runNode(folder, "--import=./wrong-kernel.js", "print.js"), SPECIALIZED);
  });
});
