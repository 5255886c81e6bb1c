/** Descriptor sets on which the tiers would differ are refused. */
import { expect, test } from "vitest";
import { fromDescriptorSet, parse, SchemaError } from "../../packages/wiretable/src/index";

const { decode, encode } = parse(`import "google/protobuf/descriptor.proto";`).message(
  "google.protobuf.FileDescriptorSet",
);

const ORIGINAL = parse(`syntax = "proto2";
  enum Shade { NONE = 0; DARK = 1; }
  message Box { map<int32, Shade> shades = 1; }
  message Choice { oneof either { int32 left = 1; int32 right = 2; } }
  message List { repeated int32 numbers = 1; }`).toDescriptorSet();

function loadEdited(edit) {
  const set = decode(ORIGINAL);
  edit(set.file[0]);
  return fromDescriptorSet(encode(set));
}

const entryOf = (file) => file.messageType[0].nestedType[0];
const markAsEntry = (message) => Object.assign(message, { options: { mapEntry: true } });

test.each([
  ["a map of an enum that does not start at 0", (file) => file.enumType[0].value.shift()],
  ["a map whose key has a default", (file) => Object.assign(entryOf(file).field[0], { defaultValue: "5" })],
  ["a map entry with a oneof", (file) => markAsEntry(file.messageType[1])],
  ["a map entry with a list", (file) => markAsEntry(file.messageType[2])],
])("%s", (_title, edit) => {
  expect(loadEdited(() => {}).files).toHaveLength(1);
  expect(() => loadEdited(edit)).toThrow(SchemaError);
});
