/** protovalidate's `validate.proto`. Its package has only the descriptor, so this writes that out as text. */
import { getOption, ScalarType } from "@bufbuild/protobuf";
import {
  file_buf_validate_validate as FILE,
  predefined,
} from "@bufbuild/protovalidate/gen/buf/validate/validate_pb.js";

const lines = (items, write) => items.map(write).join("\n");

function fieldText(field) {
  const { name, number, oneof, fieldKind } = field;
  const label = oneof ? "" : fieldKind === "list" ? "repeated" : "optional";
  const typeName = (field.message ?? field.enum)?.typeName;
  const rules = getOption(field, predefined).cel.map(({ $typeName, ...rule }) => {
    const parts = lines(Object.entries(rule), ([key, text]) => `${key}: ${JSON.stringify(text)}`);
    return `(predefined).cel = { ${parts} }`;
  });
  const type = typeName ? `.${typeName}` : ScalarType[field.scalar].toLowerCase();
  return `${label} ${type} ${name} = ${number} ${rules.length > 0 ? `[${rules}]` : ""};`;
}

const memberText = (member) =>
  member.kind === "oneof" ? `oneof ${member.name} { ${lines(member.fields, fieldText)} }` : fieldText(member);

const messageText = ({ name, members, proto }) => `message ${name} {
  ${lines(members, memberText)}
  ${lines(proto.extensionRange, ({ start, end }) => `extensions ${start} to ${end - 1};`)}
}`;

const enumText = ({ name, values }) => `enum ${name} { ${lines(values, (it) => `${it.name} = ${it.number};`)} }`;

export const VALIDATE_PROTO = `syntax = "proto2";
package ${FILE.proto.package};
${lines(FILE.proto.dependency, (path) => `import "${path}";`)}
${lines(FILE.extensions, (field) => `extend .${field.extendee.typeName} { ${fieldText(field)} }`)}
${lines(FILE.messages, messageText)}
${lines(FILE.enums, enumText)}`;
