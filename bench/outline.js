/** The part of a schema that a payload uses, as plain data that any host can be sent. */

export const is64 = (kind) => kind.endsWith("64");

/** The field that holds the values: for a map, the second of its entry. */
export const valueField = (field) => (field.map ? field.message.fields[1] : field);

export const camelCase = (name) => name.replace(/_+(.?)/g, (_, letter) => letter.toUpperCase());

/**
 * `message` is decoded with `defaults: false`. Gives the types that occur, the root first, each as the list of the
 * fields that are set somewhere: `{ name, key, kind, isList, isMap, isHuge, oneof, type }`. `type` is an index, and
 * `isHuge` says that some value is an integer that a `number` would round.
 */
export function outlineOf(root, message) {
  const types = new Map();
  function visit(descriptor, value) {
    if (!types.has(descriptor)) types.set(descriptor, { index: types.size, fields: new Map() });
    const { index, fields } = types.get(descriptor);
    for (const field of descriptor.fields) {
      const { name, repeated, map, oneof } = field;
      const key = camelCase(name);
      if (!Object.hasOwn(value, key)) continue;
      const { kind, message: child } = valueField(field);
      if (!fields.has(key))
        fields.set(key, { name, key, kind, isList: repeated && !map, isMap: map, oneof: oneof?.name });
      const entry = fields.get(key);
      for (const item of repeated ? Object.values(value[key]) : [value[key]]) {
        if (child) entry.type = visit(child, item);
        else if (is64(kind)) entry.isHuge ||= !Number.isSafeInteger(Number(item));
      }
    }
    return index;
  }
  visit(root, message);
  return [...types.values()].map(({ fields }) => [...fields.values()]);
}

/** The outline of one path of keys, such as `blogs.posts.title`: a type for each step, with that field alone. */
export function narrow(outline, path) {
  let type = 0;
  return path.split(".").map((key, step) => {
    const field = outline[type].find((candidate) => candidate.key === key);
    type = field.type;
    return [{ ...field, type: step + 1 }];
  });
}
