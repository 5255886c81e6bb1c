/** Finds the programs that the benchmark cannot do without. */
import { existsSync } from "node:fs";
import { onPath, PLACES, placesOf } from "../test/hosts/find.js";

/** By the environment variable that overrides the search. */
const PROGRAMS = {
  FIREFOX: { title: "Firefox", debian: "firefox-esr", places: PLACES.firefox },
  MINIBROWSER: { title: "WebKitGTK's MiniBrowser", debian: "webkit2gtk-driver", places: PLACES.minibrowser },
  XVFB: { title: "Xvfb", debian: "xvfb", places: PLACES.xvfb },
  FLATC: { title: "flatc", debian: "flatbuffers-compiler", places: placesOf("FLATC", onPath("flatc")) },
};

export const absence = (title, debian, variable) =>
  new Error(`${title} is absent: install Debian's ${debian} (bench/install.sh does), or set ${variable} to its path`);

/** Gives the path, or throws an error that says what to install. */
export function findProgram(variable) {
  const { title, debian, places } = PROGRAMS[variable];
  const path = places.find(existsSync);
  if (!path) throw absence(title, debian, variable);
  return path;
}
