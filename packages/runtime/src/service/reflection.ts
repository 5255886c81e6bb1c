/** Server reflection. */

import type { MethodDescriptor } from "../descriptor/model";
import type { FileNode } from "../descriptor/nodes";
import type { AnyMessage } from "../message-type";
import { Reader } from "../wire/reader";
import { asBuffer, type NodeBuffer } from "./buffer";

/** Each encoded `FileDescriptorProto` of a descriptor set, which has no other field. */
export function filesOfSet(set: Uint8Array): NodeBuffer[] {
  const reader = new Reader(set);
  const files: NodeBuffer[] = [];
  while (reader.position < set.length) {
    reader.tag();
    const end = reader.delimited();
    files.push(asBuffer(set.subarray(reader.position, end)));
    reader.position = end;
  }
  return files;
}

/** The schemas of service definitions, for `@grpc/reflection`: `new ReflectionService(reflectionOf(Orders, Users))`. */
export function reflectionOf(...services: Record<string, { readonly descriptor: MethodDescriptor }>[]): AnyMessage {
  const schemas = services.flatMap(Object.values).map((method) => {
    if (!method?.descriptor) throw new TypeError("expected a service definition that was not compiled with lean");
    return (method.descriptor.file as FileNode).schema;
  });
  // Of a package definition, `@grpc/reflection` reads only this property of each member.
  return {
    schemas: {
      fileDescriptorProtos: [...new Set(schemas)].flatMap((pool) => filesOfSet(pool.toDescriptorSet?.() as Uint8Array)),
    },
  };
}
