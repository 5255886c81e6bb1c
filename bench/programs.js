/** Finds the programs that only the benchmark needs. */
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = (...names) =>
  names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));

/** Debian keeps WebKitGTK's browser off the path, in a folder that is named for the architecture. */
const inLibraries = (path) =>
  existsSync("/usr/lib") ? readdirSync("/usr/lib").map((folder) => join("/usr/lib", folder, path)) : [];

/** By the environment variable that overrides the search. */
const PROGRAMS = {
  FIREFOX: { title: "Firefox", debian: "firefox-esr", places: () => onPath("firefox-esr", "firefox") },
  MINIBROWSER: {
    title: "WebKitGTK's MiniBrowser",
    debian: "webkit2gtk-driver",
    places: () => ["4.1", "4.0"].flatMap((api) => inLibraries(`webkit2gtk-${api}/MiniBrowser`)),
  },
  XVFB: { title: "Xvfb", debian: "xvfb", places: () => onPath("Xvfb") },
  FLATC: { title: "flatc", debian: "flatbuffers-compiler", places: () => onPath("flatc") },
};

export const absence = (title, debian, variable) =>
  new Error(`${title} is absent: install Debian's ${debian} (bench/install.sh does), or set ${variable} to its path`);

/** Gives the path, or throws an error that says what to install. */
export function findProgram(variable) {
  const { title, debian, places } = PROGRAMS[variable];
  const path = (process.env[variable] ? [process.env[variable]] : places()).find(existsSync);
  if (!path) throw absence(title, debian, variable);
  return path;
}
