/** How the module of a file names what it imports. */
export interface Links {
  /** The specifier of the module of another file. */
  module(fileName: string): string;
  /** Whether that module has declarations. If not, those that are needed are copied. */
  isDeclared(fileName: string): boolean;
  /** The specifier of `wiretable`, or of an entry point such as `wiretable/generated`. */
  runtime(entry?: "generated" | "service"): string;
}
