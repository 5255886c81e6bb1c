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

/** Files of two folders may have one name. A file that cannot be the known one of its name gets another. */
function nameFor(file: FileProto, files: ReadonlyMap<string, FileProto>, name = file.name as string): string {
  const known = files.get(name);
  const fits = !known || (["package", "syntax", "edition"] as const).every((key) => known[key] === file[key]);
  return fits ? name : nameFor(file, files, `${file.package ?? "other"}/${name}`);
}

/**
 * Returns the schemas of service definitions in the form that `@grpc/reflection` takes:
 * `new ReflectionService(reflectionOf(Orders, Users)).addToServer(server)`.
 *
 * Throws a `TypeError` for a definition that was compiled with `lean`, which has no schema.
 */
export function reflectionOf(...services: Record<string, { readonly descriptor: MethodDescriptor }>[]): AnyMessage {
  const pools = services.flatMap(Object.values).map((method) => {
    if (!method?.descriptor) throw new TypeError("expected a service definition that was not compiled with lean");
    return (method.descriptor.file as FileNode).schema;
  });
  const files = new Map<string, FileProto>();
  for (const pool of new Set(pools)) {
    const own = readFiles(pool.toDescriptorSet?.() as Uint8Array);
    for (const file of own.values()) file.name = nameFor(file, files);
    for (const file of own.values()) {
      file.dependency = file.dependency?.map((name) => own.get(name)?.name ?? name);
      const known = files.get(file.name as string);
      if (known) addMissing(known, file);
      else files.set(file.name as string, file);
    }
  }
  // Of a package definition, `@grpc/reflection` reads only this property of each member.
  return { schemas: { fileDescriptorProtos: [...files.values()].map((file) => asBuffer(encodeFile(file))) } };
}
