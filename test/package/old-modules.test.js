/** A module of the first release leads its user to generate it again. These have its imports and its calls, and no code. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { bundle } from "./bundle.js";
import { compileWith } from "./compile.js";
import { folderWith, runNode } from "./project.js";

const METHODS = '[["next","/Ids/Next",()=>Id,()=>Id,false,false,{}]]';

const whole = (start, code) => `const $type=/*@__PURE__*/${start};
  const Id=/*@__PURE__*/$type("Id",()=>[],/*@__PURE__*/${code}(()=>[],()=>[]));
  const Ids=/*@__PURE__*/compiledService(${METHODS},/*@__PURE__*/$type.methods("Ids",()=>[]));`;

const LEAN = `const Id=/*@__PURE__*/$.leanType(1,{},()=>({fullName:"Id",fields:[]}));
  const Ids=/*@__PURE__*/$.compiledService(${METHODS});`;

const MODULES = {
  "out.mjs": `import { compiledModule, bothCodes, compiledService } from "wiretable/compiled";
    ${whole("compiledModule(1,{},1)", "bothCodes")} export { Id, Ids };`,
  "out.cjs": `const { compiledModule, bothCodes, compiledService } = require("wiretable/compiled");
    ${whole("compiledModule(1,{},1)", "bothCodes")} exports.Ids = Ids;`,
  "id_pb.js": `import { compiledFile, kernelCode, compiledService } from "wiretable/compiled";
    ${whole('compiledFile(2,{},1,()=>["id.proto",""])', "kernelCode")} export { Id, Ids };`,
  "lean.mjs": `import * as $ from "wiretable/lean"; ${LEAN} export { Id, Ids };`,
  "lean.cjs": `const $ = require("wiretable/lean"); ${LEAN} exports.Ids = Ids;`,
  "lean-enum.mjs": `import * as $ from "wiretable/lean";
    const Kind=/*@__PURE__*/$.leanEnum("Kind",false,{"NONE":0}); ${LEAN} export { Id, Ids };`,
};

const importing = (
  name,
) => `import("./${name}").then(({ Ids }) => Object.keys(Ids), ({ name, message }) => ({ name, message }))
  .then((outcome) => console.log(JSON.stringify(outcome)));`;

const REFUSAL = { name: "SchemaError", message: expect.stringContaining("generate it again") };

describe.each(Object.keys(MODULES))("%s", (name) => {
  const folder = folderWith({ files: { [name]: MODULES[name], "main.js": importing(name) } });

  test("is refused by Node", async () => {
    expect(await runNode(folder, "main.js")).toEqual(REFUSAL);
  });

  test("is refused in a bundle", async () => {
    expect(await runNode(await bundle("esbuild", folder, ["main.js"]), "main.js")).toEqual(REFUSAL);
  });
});

test("so is a new module that imports an old one", async () => {
  const folder = folderWith({
    files: {
      "id.proto": "message Id {}",
      "service.proto": 'import "id.proto"; service Ids { rpc Next(Id) returns (Id); }',
      "main.js": importing("service_pb.js"),
    },
  });
  await compileWith(folder, "service.proto", "--out-dir", ".");
  expect(await runNode(folder, "main.js")).toEqual(["next"]);
  writeFileSync(join(folder, "id_pb.js"), MODULES["id_pb.js"]);
  expect(await runNode(folder, "main.js")).toEqual(REFUSAL);
});
