/** protobufjs's `toDescriptor`, and so the reflection of a proto-loader server, writes descriptors of its own sort. */

import { mapEntryName, qualify } from "./names";
import { type FieldProto, type FileProto, Label, type MessageProto } from "./proto";

type Report = (problem: string) => void;

/** Its entry of the map `item` is named `Item`, and would hide a type of that name. */
function renameEntry(field: FieldProto, { field: fields = [], nestedType = [] }: MessageProto, report: Report): void {
  const written = field.name?.replace(/^./, (first) => first.toUpperCase());
  if (field.label !== Label.Repeated || field.typeName !== written) return;
  const entry = nestedType.find(({ name, options }) => name === written && options?.mapEntry);
  if (!entry) return;
  const users = [...fields, ...nestedType.flatMap((nested) => nested.field ?? [])];
  entry.name = freeEntryName(
    field.name,
    (name) => nestedType.some((nested) => nested.name === name) || users.some(({ typeName }) => typeName === name),
  );
  field.typeName = entry.name;
  report(`the entry of the map "${field.name}" is not named ${mapEntryName(field.name)}`);
}

/** A name for the entry of a map that is not taken. */
export function freeEntryName(fieldName: string, isTaken: (name: string) => boolean): string {
  let name = mapEntryName(fieldName);
  while (isTaken(name)) name = `X${name}`;
  return name;
}

function mendMessage(message: MessageProto, scope: string, reportInFile: Report): void {
  const fullName = qualify(scope, message.name);
  const report: Report = (problem) => reportInFile(`${fullName}: ${problem}`);
  const fields: FieldProto[] = [];
  for (const field of message.field ?? []) {
    // An extension is listed in the message that it extends, under its full name, as well as where it is declared.
    const isCopy = field.name?.startsWith(".");
    if (isCopy || field.extendee) report(`the extension "${field.name}" is listed as a field`);
    if (isCopy) continue;
    if (field.extendee) message.extension = [...(message.extension ?? []), { ...field, oneofIndex: undefined }];
    else fields.push(field);
    renameEntry(field, message, report);
  }
  message.field &&= fields;
  for (const nested of message.nestedType ?? []) mendMessage(nested, fullName, reportInFile);
}

/** Changes what protobufjs writes into what protoc would. A file that protoc wrote stays as it is. */
export function mendReflected(file: FileProto, report: Report): void {
  for (const message of file.messageType ?? []) mendMessage(message, file.package ?? "", report);
}
