/** A module's export `$schema`. Only a bundle that imports it has the bytes of the files, and the linker. */

import type { FileProto } from "../descriptor/proto";
import { decodeFile, linkProtos, type Schema } from "../schema";

/**
 * A file: its name, its `FileDescriptorProto` without the name and the imports, and the files that it needs. `bytes` has a
 * character for each byte. It is a function so that files can need each other, and cost nothing until they are asked for.
 */
type ReadFile = () => [name: string, bytes: string, ...imports: ReadFile[]];

function link(roots: readonly ReadFile[]): Schema {
  const protos = new Map<string, FileProto>();
  const names = new Map<ReadFile, string>();

  function add(read: ReadFile): string {
    const known = names.get(read);
    if (known) return known;
    const [wanted, bytes, ...imports] = read();
    // A bundler compiles each file alone, so files of two folders may have one name.
    const name = protos.has(wanted) ? `${protos.size}/${wanted}` : wanted;
    const proto = { ...decodeFile(Uint8Array.from(bytes, (character) => character.charCodeAt(0))), name };
    names.set(read, name);
    protos.set(name, proto);
    proto.dependency = imports.map(add);
    return name;
  }

  roots.forEach(add);
  // The schema was judged when the module was written, perhaps leniently.
  return linkProtos(protos, true, "");
}

/** Returns the schema of these files and all that they need. It is linked on first use. */
export function moduleSchema(...roots: ReadFile[]): Schema {
  let linked: Schema | undefined;
  const schema = (): Schema => (linked ??= link(roots));
  return {
    get files() {
      return schema().files;
    },
    get warnings() {
      return schema().warnings;
    },
    message: (fullName, options) => schema().message(fullName, options),
    enum: (fullName) => schema().enum(fullName),
    service: (fullName) => schema().service(fullName),
    findMessage: (fullName) => schema().findMessage(fullName),
    findEnum: (fullName) => schema().findEnum(fullName),
    findService: (fullName) => schema().findService(fullName),
    toDescriptorSet: () => schema().toDescriptorSet(),
  };
}
