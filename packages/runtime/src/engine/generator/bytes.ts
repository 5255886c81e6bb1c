import { Writer } from "../../wire/writer";

/** The bytes of a tag or another constant, which source then holds as numbers. */
export function varintBytes(value: number): number[] {
  const writer = new Writer();
  writer.varint(value);
  return Array.from(writer.bytes.subarray(0, writer.position));
}
