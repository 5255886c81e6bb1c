/** `$unknown` as protobuf-es has it: a list, with the number, the wire type and the bytes after the tag of each field. */

import type { UnknownField } from "@bufbuild/protobuf";
import { EncodeError } from "@wiretable/runtime";
import type { Charge } from "@wiretable/runtime/message";
import { Cost } from "@wiretable/runtime/table";
import { copyBytes, isBytes, MaxSize, Reader, WireType, Writer } from "@wiretable/runtime/wire";

/** An element of the list, with its three properties and an array that has its own memory. */
const FIELD_COST = Cost.Added + Cost.Object + 3 * Cost.Slot + Cost.View + Cost.Buffer;

/** For the number that a closed enum does not declare, protobuf-es keeps not its bytes but the `int32` written anew. */
function rewritten(reader: Reader): Uint8Array {
  const number = reader.varint();
  const writer = new Writer();
  writer.varint(number, number >> 31);
  return copyBytes(writer.bytes, 0, writer.position);
}

/** protobuf-es cuts `data` from the input, so it is a `Buffer` if that is one. */
function cutLike(input: Uint8Array, bytes: Uint8Array, start: number, end: number): Uint8Array {
  const data = copyBytes(bytes, start, end);
  return input.constructor === Uint8Array ? data : Object.setPrototypeOf(data, Object.getPrototypeOf(input));
}

/** `closed` has the numbers of the type's fields that hold one value of a closed enum. */
export function unknownReader(closed: ReadonlySet<number>) {
  return (bytes: Uint8Array, start: number, end: number, input: Uint8Array, charge: Charge): UnknownField[] => {
    const reader = new Reader(bytes);
    reader.position = start;
    reader.end = end;
    const fields: UnknownField[] = [];
    while (reader.position < end) {
      charge(FIELD_COST);
      const tag = reader.tag();
      const no = tag >>> 3;
      const wireType: number = tag & 7;
      if ((tag & 7) === WireType.Varint && closed.has(no)) {
        fields.push({ no, wireType, data: rewritten(reader) });
      } else {
        const content = reader.position;
        // The decoder has held these bytes to `maxDepth` already.
        reader.skip(tag, Number.POSITIVE_INFINITY);
        fields.push({ no, wireType, data: cutLike(input, bytes, content, reader.position) });
      }
    }
    return fields;
  };
}

function isUnknownField(field: Partial<UnknownField> | undefined): field is UnknownField {
  return Number.isInteger(field?.no) && Number.isInteger(field?.wireType) && isBytes(field?.data);
}

export function writeUnknown(typeName: string, fields: unknown): Uint8Array {
  if (!Array.isArray(fields) || !fields.every(isUnknownField))
    throw new EncodeError("invalid-value", `${typeName}.$unknown`, "expected an array of { no, wireType, data }");
  const writer = new Writer();
  for (const { no, wireType, data } of fields) {
    writer.reserve(MaxSize.Varint32);
    writer.varint((no << 3) | wireType);
    writer.raw(data);
  }
  return writer.bytes.subarray(0, writer.position);
}
