/** Schemas from single encoded files, as server reflection and schema registries hand them out. */

import { MaxSize, WireType } from "./abi/wire";
import { toBytes } from "./codec/codec";
import { LENIENT_HINT } from "./descriptor/nodes";
import { mendReflected } from "./descriptor/reflected";
import { SchemaError } from "./errors";
import { checkOptionNames } from "./message/option-rules";
import { linkProtos, readFiles, type Schema, type SchemaOptions, type SchemaWarning } from "./schema";
import { classOf } from "./wire/bytes";
import { Writer } from "./wire/writer";

type Bytes = ArrayBufferView | ArrayBufferLike;

/** Of the field `file` of a `FileDescriptorSet`. */
const FILE_TAG = (1 << 3) | WireType.Delimited;

/** Checks the options of a function that makes a schema. `others` are those that it has besides `lenient`. */
export function isLenient(options: SchemaOptions = {}, others: object = {}): boolean {
  checkOptionNames(options, { ...others, lenient: true });
  const { lenient = false } = options;
  if (typeof lenient !== "boolean") throw new TypeError(`lenient must be true or false, got ${classOf(lenient)}`);
  return lenient;
}

/** As `fromDescriptorSet`, but it also mends what protobufjs writes. That is left out there, to keep bundles small. */
export function fromReflectedSet(set: Bytes, lenient: boolean, remedy: string): Schema {
  const protos = readFiles(set);
  const mended: SchemaWarning[] = [];
  for (const [file, proto] of protos) {
    mendReflected(proto, (message) => {
      if (!lenient) throw new SchemaError(message + LENIENT_HINT, file);
      mended.push({ file, message });
    });
  }
  const schema = linkProtos(protos, lenient, remedy);
  return { ...schema, warnings: [...mended, ...schema.warnings] };
}

/**
 * Returns the schema in a list of encoded `FileDescriptorProto`s, as gRPC server reflection and schema registries hand
 * them out. They may be in any order and repeated, and may leave out the `google/protobuf` files, which are built in.
 * Those of a server on `@grpc/proto-loader` need `{ lenient: true }`.
 *
 * @throws `SchemaError` if a file is invalid or an import is missing, and `TypeError` if `files` is no list of bytes.
 */
export function fromFileDescriptors(files: Iterable<Bytes>, options?: SchemaOptions): Schema {
  const lenient = isLenient(options);
  if (typeof files !== "object" || ArrayBuffer.isView(files) || !files?.[Symbol.iterator]) {
    throw new TypeError(`fromFileDescriptors takes an array of encoded files, got ${classOf(files)}`);
  }
  const set = new Writer();
  for (const file of files) {
    const bytes = toBytes(file);
    set.reserve(1 + MaxSize.Varint32);
    set.varint(FILE_TAG);
    set.varint(bytes.length);
    set.raw(bytes);
  }
  return fromReflectedSet(set.bytes.subarray(0, set.position), lenient, "; pass the files that it needs too");
}
