import { describe } from "vitest";
import { findHost } from "../hosts/find.js";
import { testRegister } from "./register-cases.js";

describe.each(["node22", "node24"])("%s", (name) => {
  const node = findHost(name);
  describe.skipIf(!node)("wiretable/register", () => testRegister(node, { requires: true }));
});
