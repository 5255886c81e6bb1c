/** Server reflection. */

import type { MethodDescriptor } from "../descriptor/model";
import type { FileNode } from "../descriptor/nodes";
import type { FileProto } from "../descriptor/proto";
import type { AnyMessage } from "../message-type";
import { encodeFile, readFiles } from "../schema";
import { asBuffer } from "./buffer";

const DECLARATIONS = ["messageType", "enumType", "extension", "service"] as const;

/** A compiled module holds only the part of an imported file that it needs, so two modules may hold different parts. */
function addMissing(file: FileProto, other: FileProto): void {
  file.dependency = [...new Set([...(file.dependency ?? []), ...(other.dependency ?? [])])];
  for (const list of DECLARATIONS) {
    const all = [...(file[list] ?? []), ...(other[list] ?? [])];
    Object.assign(file, { [list]: [...new Map(all.map((declared) => [declared.name, declared])).values()] });
  }
}

/** The schemas of service definitions, for `@grpc/reflection`: `new ReflectionService(reflectionOf(Orders, Users))`. */
export function reflectionOf(...services: Record<string, { readonly descriptor: MethodDescriptor }>[]): AnyMessage {
  const pools = services.flatMap(Object.values).map((method) => {
    if (!method?.descriptor) throw new TypeError("expected a service definition that was not compiled with lean");
    return (method.descriptor.file as FileNode).schema;
  });
  const files = new Map<string, FileProto>();
  for (const pool of new Set(pools)) {
    for (const [name, file] of readFiles(pool.toDescriptorSet?.() as Uint8Array)) {
      const known = files.get(name);
      if (known) addMissing(known, file);
      else files.set(name, file);
    }
  }
  // Of a package definition, `@grpc/reflection` reads only this property of each member.
  return { schemas: { fileDescriptorProtos: [...files.values()].map((file) => asBuffer(encodeFile(file))) } };
}
