/** The option `pick`: which fields a type decodes. */

import type { Property } from "./property";
import { type Settings, vary } from "./settings";

/** The same settings, with nothing left out. */
export function withoutPick(settings: Settings): Settings {
  return settings.pick ? vary(settings, { pick: undefined }) : settings;
}

/** The settings inside the property `key`. Their `pick` is empty if no path leads there. */
export function narrow(settings: Settings, key: string): Settings {
  const { pick } = settings;
  if (!pick || pick.includes(key)) return withoutPick(settings);
  const rest = pick.filter((path) => path.startsWith(`${key}.`)).map((path) => path.slice(key.length + 1));
  return vary(settings, { pick: rest });
}

/** Leaves out what `pick` does not name, except the members of a oneof of which it names another. */
export function picked(properties: Property[]): Property[] {
  const shown = new Set(properties.filter(({ hidden }) => !hidden).map(({ oneof }) => oneof));
  return properties.filter(({ hidden, oneof }) => !hidden || (oneof && shown.has(oneof)));
}
