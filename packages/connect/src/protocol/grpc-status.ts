/** `google.rpc.Status`, in which gRPC carries the details of an error. By hand, since a page has no schema for it. */

import { lenientUtf8, MaxSize, Reader, utf8Encoder, WireType, Writer } from "@wiretable/runtime/wire";
import { numberOfCode } from "../codes";
import type { ErrorDetail, RpcError } from "../error";

const enum Status {
  Code = 1,
  Message = 2,
  Details = 3,
}

const enum Any {
  TypeUrl = 1,
  Value = 2,
}

type Field = [number: number, value: number | Uint8Array];

function encode(fields: readonly Field[]): Uint8Array {
  const writer = new Writer();
  for (const [number, value] of fields) {
    const isVarint = typeof value === "number";
    writer.reserve(2 * MaxSize.Varint32);
    writer.varint((number << 3) | (isVarint ? WireType.Varint : WireType.Delimited));
    writer.varint(isVarint ? value : value.length);
    if (!isVarint) writer.raw(value);
  }
  return writer.bytes.subarray(0, writer.position);
}

/** The contents of each delimited field with that number. */
function valuesOf(message: Uint8Array, number: number): Uint8Array[] {
  const reader = new Reader(message);
  const values: Uint8Array[] = [];
  while (reader.position < reader.end) {
    const tag = reader.tag();
    if (tag === ((number << 3) | WireType.Delimited)) {
      const end = reader.delimited();
      values.push(message.subarray(reader.position, end));
      reader.position = end;
    } else reader.skip(tag, 0);
  }
  return values;
}

export function writeStatus({ code, message, details }: RpcError): Uint8Array {
  const anyOf = ({ typeName, bytes }: ErrorDetail) =>
    encode([
      [Any.TypeUrl, utf8Encoder.encode(`type.googleapis.com/${typeName}`)],
      [Any.Value, bytes],
    ]);
  return encode([
    [Status.Code, numberOfCode(code)],
    [Status.Message, utf8Encoder.encode(message)],
    ...details.map((detail): Field => [Status.Details, anyOf(detail)]),
  ]);
}

/** Throws if the bytes are malformed. */
export const readStatusDetails = (status: Uint8Array): ErrorDetail[] =>
  valuesOf(status, Status.Details).map((any) => {
    const [url, bytes] = [Any.TypeUrl, Any.Value].map((number) => valuesOf(any, number).pop() ?? new Uint8Array(0));
    return { typeName: lenientUtf8.decode(url).split("/").pop() as string, bytes };
  });
