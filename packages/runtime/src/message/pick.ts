/** The options `pick` and `unpicked`: which fields a type decodes, and what becomes of the rest. */

import type { MessageOutline } from "../descriptor/outline";
import { isMissing, type Property } from "./property";
import { type Settings, vary } from "./settings";
import { childShapeOf, type Shape, shapeOf } from "./shape";

/** The same settings, with nothing left out. */
export function withoutPick(settings: Settings): Settings {
  return settings.pick ? vary(settings, { pick: undefined, unpicked: "drop" }) : settings;
}

/** What is left of the paths that go on through the property `key`. */
function pathsInside(paths: readonly string[], key: string): string[] {
  return paths.filter((path) => path.startsWith(`${key}.`)).map((path) => path.slice(key.length + 1));
}

/** Whether a path names a field. A message in another form has none. `shape` must not pick. */
export function hasPath({ properties, isEntry }: Shape, path: string): boolean {
  const leadsOn = (property: Property, rest: string): boolean =>
    !!property.descriptor.message && !property.fromMessage && hasPath(childShapeOf(property), rest);
  if (isEntry) return leadsOn(properties[1], path);
  return properties.some(
    (property) => path === property.key || pathsInside([path], property.key).some((rest) => leadsOn(property, rest)),
  );
}

/** The shape under settings that have `pick`: the whole shape, less the properties that no path names. */
export function pickedShape(descriptor: MessageOutline, settings: Settings): Shape {
  const whole = shapeOf(descriptor, withoutPick(settings));
  // A path goes through a map's entries to its values.
  if (whole.isEntry) return { ...whole, properties: whole.properties.map((property) => ({ ...property, settings })) };
  const paths = settings.pick as string[];
  const keepsUnknown = settings.unpicked === "keep";
  const isNamed = (key: string): boolean => paths.includes(key) || pathsInside(paths, key).length > 0;
  // The last member of a oneof wins, so to pass over one member and read another would give a wrong message.
  const isRead = ({ key, oneof }: Property): boolean => (oneof?.keys ?? [key]).some(isNamed);

  const properties = whole.properties.filter(isRead).map((property): Property => {
    const hidden = !isNamed(property.key);
    if (hidden ? keepsUnknown : paths.includes(property.key)) return property;
    // What a path goes through has no form of its own, and what is hidden needs none.
    const inner = vary(settings, { pick: pathsInside(paths, property.key) });
    return { ...property, hidden, settings: inner, fromMessage: undefined, isBare: false };
  });

  const unpicked = whole.properties.filter((property) => !isRead(property));
  function findUnpicked(value: unknown): [string, string] | undefined {
    const fields = whole.fieldsOf(value);
    // Null would not clear a field whose bytes are kept, so there it is refused too.
    const found = unpicked.find((property) =>
      keepsUnknown ? fields?.[property.key] !== undefined : !isMissing(property, fields?.[property.key]),
    );
    return found && [`.${found.key}`, 'the option "pick" leaves this field out'];
  }

  return {
    ...whole,
    settings,
    properties,
    keepsUnknown,
    // Such a field would be written beside its kept bytes, or lost. So it is refused even where stray keys are ignored.
    admits: (value) => whole.admits?.(value) !== false && !findUnpicked(value),
    findUnpicked,
  };
}
