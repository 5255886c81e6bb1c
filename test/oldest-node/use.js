/** Vitest itself needs a later Node. So it stays where it is, and only the programs that tests start are moved. */
import { execFileSync } from "node:child_process";
import { delimiter, dirname } from "node:path";
import { expect } from "vitest";
import { engines } from "../../package.json";
import { PLACES } from "../hosts/find.js";

[process.execPath] = PLACES.node20;
process.env.PATH = dirname(process.execPath) + delimiter + process.env.PATH;

const oldest = /^>=(\d+) /.exec(engines.node)[1];
expect(execFileSync("node", ["--version"], { encoding: "utf8" }).trim()).toBe(`v${oldest}.0.0`);
