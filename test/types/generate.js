import { commentsOfSources, declareTypes } from "@wiretable/codegen";
import { loadWithSources } from "@wiretable/parser/load";
import { withFiles } from "../support/protoc.js";

/** Gives `{ schema, comments, types }` for entries under a directory. `types` is the text of the declarations. */
export function generate(includeDir, entries, options = {}) {
  const { schema, sources } = loadWithSources(entries, { includeDirs: [includeDir] });
  const comments = commentsOfSources(schema, sources);
  return { schema, comments, types: declareTypes(schema, options, comments) };
}

/** As `generate`, for one text, or for texts by path. */
export function generateFrom(input, options) {
  const files = typeof input === "string" ? { "schema.proto": input } : input;
  return withFiles(files, (directory) => generate(directory, Object.keys(files), options));
}
