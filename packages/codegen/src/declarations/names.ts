/** The name under which generated code exports each message, enum and service. */

import type { EnumDescriptor, FileDescriptor, MessageDescriptor, Schema, ServiceDescriptor } from "@wiretable/runtime";

export type TypeDescriptor = MessageDescriptor | EnumDescriptor;

export type Named = TypeDescriptor | ServiceDescriptor;

/** What cannot name a constant in a module, or a type. `globalThis` is how a global is reached when a type hides it. */
const RESERVED = new Set(
  `arguments await break case catch class const continue debugger default delete do else enum eval export extends false
  finally for function if implements import in instanceof interface let new null package private protected public return
  static super switch this throw true try typeof var void while with yield
  any as bigint boolean infer intrinsic keyof never number object readonly string symbol undefined unique unknown
  globalThis`.split(/\s+/),
);

export function isMessage(type: Named): type is MessageDescriptor {
  return "fields" in type;
}

/** The entry of a map has no type, but a descriptor set may declare types inside it. */
export function typesIn({ messages, enums }: FileDescriptor | MessageDescriptor): TypeDescriptor[] {
  return [
    ...messages.flatMap((message) => (message.mapEntry ? typesIn(message) : [message, ...typesIn(message)])),
    ...enums,
  ];
}

/** protoc lets a method take or return the entry of a map. That has no type, so such a service is left out. */
export function servicesIn({ services }: FileDescriptor): ServiceDescriptor[] {
  return services.filter(({ methods }) => methods.every(({ input, output }) => !input.mapEntry && !output.mapEntry));
}

export function isService(item: Named): item is ServiceDescriptor {
  return "methods" in item;
}

function nameInPackage({ fullName, file }: Named): string {
  return file.package ? fullName.slice(file.package.length + 1) : fullName;
}

/** Of the types that want one name, that of the lowest rank keeps it. So a well-known import renames no other type. */
function rankOf(type: Named): number {
  return (type.file.package === "google.protobuf" ? 2 : 0) + (nameInPackage(type).includes(".") ? 1 : 0);
}

/** No name in a schema has a `$`, so what is made with one is free. Only a descriptor set can start one with a digit. */
function identifierOf(dottedName: string): string {
  const name = dottedName.replaceAll(".", "_").replace(/^\d/, "$$$&");
  return RESERVED.has(name) ? `${name}$` : name;
}

/**
 * Gives each a name that is valid for a type and for a constant. Names that start with `$` and a letter are left to the
 * generated code. docs/types.md has the rule.
 */
export function assignNames<Item extends Named>(
  items: readonly Item[],
  taken: Iterable<string> = [],
): ReadonlyMap<Item, string> {
  const names = new Map(items.map((type) => [type, identifierOf(nameInPackage(type))]));
  const claims = new Map<string, Item[]>();
  for (const [type, name] of names) claims.set(name, [...(claims.get(name) ?? []), type]);

  const used = new Set(taken);
  const displaced: Item[] = [];
  for (const [name, rivals] of claims) {
    const outranks = (type: Item): boolean => rivals.every((rival) => rival === type || rankOf(type) < rankOf(rival));
    const keeper = used.has(name) ? undefined : rivals.find(outranks);
    if (keeper) used.add(name);
    displaced.push(...rivals.filter((type) => type !== keeper));
  }
  for (const type of displaced.sort((a, b) => (a.fullName < b.fullName ? -1 : 1))) {
    const stem = identifierOf(type.fullName);
    let name = stem;
    for (let count = 2; used.has(name); count++) name = `${stem}$${count}`;
    used.add(name);
    names.set(type, name);
  }
  return names;
}

/** For one module of a whole schema: every message and enum but the entries of maps, in the order of the schema. */
export function nameTypes(schema: Schema): ReadonlyMap<TypeDescriptor, string> {
  return assignNames(schema.files.flatMap(typesIn));
}

/** Services take the names that the types leave, so that none renames a type. */
export function nameServices(schema: Schema): ReadonlyMap<ServiceDescriptor, string> {
  return assignNames(schema.files.flatMap(servicesIn), nameTypes(schema).values());
}

const namesByFile = /* @__PURE__ */ new WeakMap<FileDescriptor, ReadonlyMap<Named, string>>();

/** Its name in the module of its own file, on which no other file has a bearing. Services take part. */
export function nameInFile(item: Named): string {
  const { file } = item;
  if (!namesByFile.has(file)) namesByFile.set(file, assignNames<Named>([...typesIn(file), ...servicesIn(file)]));
  return namesByFile.get(file)?.get(item) as string;
}
