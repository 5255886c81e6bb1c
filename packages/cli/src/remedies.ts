import { snakeCase } from "@wiretable/runtime/descriptor";

/** Errors of the library may name one of its options as the remedy. The command has flags in their place. */
export function inFlagTerms(problem: string): string {
  return problem
    .replace("pass its type or its schema in the option types", "add its file to the schema")
    .replace(/\bmax(Bytes|DecodedBytes|Depth)\b(?=$|[ ,;])/g, (name) => `--${snakeCase(name).replaceAll("_", "-")}`);
}
