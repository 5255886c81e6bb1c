/** Text from a schema never becomes code. test/codec/names.test.js has the names that mean something to JavaScript. */
import { afterEach, describe, expect, test, vi } from "vitest";
import { fromDescriptorSet, parse, SchemaError } from "wiretable";
import { assertDecodes, assertSame } from "../support/assert.js";
import { KINDS_SCHEMAS } from "../support/kinds.js";
import { fieldsOf } from "../support/shape.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { concat, lengthField, varintField } from "../support/wire.js";

afterEach(() => vi.unstubAllGlobals());

/** The sources that are compiled while `use` runs, without the serial number that tells them apart. */
function sourcesCompiledBy(use) {
  const sources = [];
  function construct(target, parts) {
    sources.push(parts.join().replace(/\/\/ \d+/, ""));
    return new target(...parts);
  }
  vi.stubGlobal("Function", new Proxy(Function, { construct }));
  use();
  vi.unstubAllGlobals();
  return sources;
}

const QUOTED_KEY = /\bmessage\["\w+"\]/g;

test.each(KINDS_SCHEMAS)(
  "but for quoted keys, specialized source is the same under other names and defaults, in $syntax",
  (kinds) => {
    // A key that `Object.prototype` has too, such as `toString`, is stored by other code.
    const text = kinds.text.replace("to_string", "to_text");
    const renamed = text
      .replace(/\b(\w+ = \d+[; ])(?<!default = \d+.)/g, "x$1")
      .replace(/x(Pair|Row|Cell)/g, "X$1")
      .replace(/Kinds|Leaf|Shade|kinds/g, "$&2")
      .replace('"none"', '"other"');
    const [first, second] = [text, renamed].map((source) => {
      const schema = parse(source);
      const { messages } = schema.files.at(-1);
      const sources = sourcesCompiledBy(() => {
        for (const { fullName } of messages) {
          const type = typeOn(TIERS[0], schema, fullName, { allowPartial: true, enums: "name" });
          type.encode(type.decode(concat()));
        }
      });
      return {
        sources: sources.map((source) => source.replace(QUOTED_KEY, "")),
        names: messages.flatMap(fieldsOf).map(({ name }) => name),
      };
    });
    expect(first.names.filter((name) => second.names.includes(name))).toEqual([]);
    expect(first.sources.join().length).toBeGreaterThan(10_000);
    expect(second.sources).toEqual(first.sources);
  },
);

test.each([TIERS[0], TIERS[3]])("$name: a key that is no plain name stays out of the source", (tier) => {
  const schema = parse(`syntax = "proto2"; package odd; message M { optional int32 plain = 1; extensions 2; }
    extend M { optional int32 extra = 2; }`);
  const message = { plain: 1, "[odd.extra]": 2 };
  const source = sourcesCompiledBy(() => {
    const { decode, encode } = typeOn(tier, schema, "odd.M");
    assertSame(decode(encode(message)), message);
  }).join();
  expect(source).toContain('message["plain"]');
  expect(source).not.toContain("extra");
});

describe("a descriptor set", () => {
  const { decode, encode } = parse(`import "google/protobuf/descriptor.proto";`).message(
    "google.protobuf.FileDescriptorSet",
  );
  const original = parse(`syntax = "proto3"; package p; enum E { A = 0; }
    message M { oneof o { int32 a = 1; } }`).toDescriptorSet();

  function loadEdited(edit) {
    const set = decode(original);
    edit(set.file[0]);
    return fromDescriptorSet(encode(set));
  }

  const ODD_NAMES = ['"]; throw 1; //', "a b", "a\nb", "a`b", "[p.a]", "é", "a\0"];

  test.each([
    ["field", (file) => file.messageType[0].field[0], "name"],
    ["oneof", (file) => file.messageType[0].oneofDecl[0], "name"],
    ["message", (file) => file.messageType[0], "name"],
    ["enum", (file) => file.enumType[0], "name"],
    ["enum value", (file) => file.enumType[0].value[0], "name"],
    ["package", (file) => file, "package"],
  ])("is refused if the name of a %s is no identifier", (_title, holderIn, key) => {
    const loadNamed = (name) => loadEdited((file) => Object.assign(holderIn(file), { [key]: name }));
    expect(loadNamed("fine").files).toHaveLength(1);
    for (const name of ODD_NAMES) expect(() => loadNamed(name), name).toThrow(SchemaError);
  });

  test.each(TIERS)("may have a name that starts with a digit, as protoc allows, on the $name tier", (tier) => {
    for (const name of ["0", "1e3", "7up"]) {
      const schema = loadEdited((file) => Object.assign(file.messageType[0].field[0], { name }));
      assertDecodes(typeOn(tier, schema, "p.M"), varintField(1, 5), { [name]: 5 });
    }
  });

  test.each(TIERS)("may have any text as a file's name and a JSON name, on the $name tier", (tier) => {
    const schema = loadEdited((file) => {
      [file.name, file.messageType[0].field[0].jsonName] = [ODD_NAMES[0], ODD_NAMES[0]];
    });
    assertDecodes(typeOn(tier, schema, "p.M"), varintField(1, 5), { a: 5 });
  });
});

test.each(TIERS)("a name that a frozen Object.prototype has is still data, on the $name tier", (tier) => {
  const key = "toLocaleString";
  const schema = parse(`syntax = "proto3"; message Box { map<string, int32> ${key} = 1; }`);
  const bytes = lengthField(1, lengthField(1, key), varintField(2, 5));
  // As `Object.freeze` would leave it, but this can be undone.
  Object.defineProperty(Object.prototype, key, { writable: false });
  try {
    const Box = typeOn(tier, schema, "Box");
    assertDecodes(Box, bytes, { [key]: { [key]: 5 } });
    assertSame(Box.create({ [key]: { [key]: 5 } }), { [key]: { [key]: 5 } });
  } finally {
    Object.defineProperty(Object.prototype, key, { writable: true });
  }
});
