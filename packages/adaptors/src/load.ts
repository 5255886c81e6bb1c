/** Loads a schema, and tells which paths it depends on, even if it fails. */

import type { Sources } from "@wiretable/parser";
import { type LoadOptions, loadFiles, type Reading, readAllSync, type Search } from "@wiretable/parser/load";
import type { Schema } from "@wiretable/runtime";

/** Is told of each path that is read. A file that appears where none was found may change the schema too. */
export type OnRead = (path: string, isFound: boolean) => void;

function* traced<T>(loading: Reading<T>, onRead: OnRead): Reading<T> {
  let step = loading.next();
  while (!step.done) {
    const text = yield step.value;
    onRead(step.value, text !== undefined);
    step = loading.next(text);
  }
  return step.value;
}

export function traceLoad(
  paths: readonly string[],
  { includeDirs, lenient }: LoadOptions,
  onRead: OnRead,
  search?: Search,
): { schema: Schema; sources: Sources } {
  return readAllSync(traced(loadFiles(paths, { includeDirs, lenient }, search), onRead));
}
