/** protoc's lowerCamelCase: each run of underscores goes, and the character after it is upper-cased. */
export function camelCase(name: string): string {
  return name.replace(/_+(.?)/g, (_, next) => next.toUpperCase());
}

/** The name that `camelCase` would turn into this one, if any would. */
export function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

/** The name of the message that holds the entries of a map field. */
export function mapEntryName(fieldName: string): string {
  return `${camelCase(`_${fieldName}`)}Entry`;
}

/** The scope that encloses a full name; `""` is the outermost. */
export function scopeOf(fullName: string): string {
  return fullName.slice(0, Math.max(fullName.lastIndexOf("."), 0));
}

/** Where the symbols of a lenient schema keep a member whose full name is taken. No full name has a space. */
export function memberKey(owner: string, name: string): string {
  return `${owner} ${name}`;
}

export function qualify(scope: string, name: string): string {
  return scope ? `${scope}.${name}` : name;
}
