/** Server reflection. */

import type { FileNode, Pool } from "../descriptor/nodes";
import type { FileProto } from "../descriptor/proto";
import type { AnyMessage } from "../message-type";
import { encodeFile, readFiles, type Schema } from "../schema";
import { asBuffer } from "./buffer";

const DECLARATIONS = ["messageType", "enumType", "extension", "service"] as const;

/** Two schemas may have different files under one name and package. */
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

/** A schema, or the definition of a service. */
type Reflected = Pick<Schema, "toDescriptorSet"> | Record<string, { readonly path: string }>;

function schemasOf(source: Reflected): Pick<Pool, "toDescriptorSet">[] {
  if (typeof source?.toDescriptorSet === "function") return [source as Schema];
  return Object.values(source).map((method) => {
    if (method?.descriptor) return (method.descriptor.file as FileNode).schema;
    throw new TypeError(
      "expected a schema, or a result of serviceDefinition; for a generated module, pass its $schema",
    );
  });
}

/**
 * Returns schemas in the form that `@grpc/reflection` takes: `new ReflectionService(reflectionOf($schema))`. It takes
 * the export `$schema` of a generated module, any other `Schema`, or a result of `serviceDefinition`.
 *
 * Throws a `TypeError` for anything else, such as a generated service, which does not hold its schema.
 */
export function reflectionOf(...sources: Reflected[]): AnyMessage {
  const pools = sources.flatMap(schemasOf);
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
