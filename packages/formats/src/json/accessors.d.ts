/** Written by scripts/build-accessors.js. Each makes a step of json/quick-values.ts. */
declare module "@wiretable/json-accessors" {
  export const converters: ((...parts: unknown[]) => never)[];
}
