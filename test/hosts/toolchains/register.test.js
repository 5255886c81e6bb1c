/** `wiretable/register` on a Node that deprecates `register`, on the oldest that has it, and on one whose `registerHooks` is unsound. */
import { describe } from "vitest";
import { testRegister } from "../../package/register-cases.js";
import { toolPath } from "./project.js";

describe("Node 26", () => testRegister(toolPath("node26/bin/node"), { requires: true }));
describe("Node 20.6", () => testRegister(toolPath("node20/bin/node"), { requires: false }));
describe("Node 22.15", () => testRegister(toolPath("node22/bin/node"), { requires: false }));
