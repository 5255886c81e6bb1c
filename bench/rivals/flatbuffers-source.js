/** Runs flatc, for the accessors of a workload's type and for its message as a FlatBuffer. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { withFiles } from "../../test/support/protoc.js";
import { findProgram } from "../programs.js";

/** The message as flatc reads JSON: under the schema's names, with 64-bit integers as text and a map as its entries. */
function toFlatcJson(outline, index, message) {
  const convert = ({ key, kind, type, isList, isMap }) => {
    const item = (value) =>
      kind === "message" ? toFlatcJson(outline, type, value) : typeof value === "bigint" ? String(value) : value;
    if (isMap) return Object.entries(message[key]).map(([name, value]) => ({ key: name, value: item(value) }));
    return isList ? message[key].map(item) : item(message[key]);
  };
  const present = outline[index].filter(({ key }) => Object.hasOwn(message, key));
  return Object.fromEntries(present.map((field) => [field.name, convert(field)]));
}

export function flatbuffersSource({ descriptor: { name }, descriptorSet, includeDir, outline, message }) {
  return withFiles({ "message.json": JSON.stringify(toFlatcJson(outline, 0, message)) }, (cwd) => {
    const args = ["--ts", "--binary", "--root-type", name, join(includeDir, "workloads.fbs"), "message.json"];
    execFileSync(findProgram("FLATC"), args, { cwd, stdio: "pipe" });
    // flatc writes a file for each table, such as time-series.ts.
    const entry = join(cwd, `${name.replace(/\B[A-Z]/g, "-$&").toLowerCase()}.ts`);
    const options = { bundle: true, format: "cjs", packages: "external", write: false };
    const code = buildSync({ entryPoints: [entry], ...options }).outputFiles[0].text;
    return { name, code, descriptorSet, bytes: readFileSync(join(cwd, "message.bin")) };
  });
}
