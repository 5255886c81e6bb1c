/** Written by scripts/build-sites.js. Each makes a step of json/quick-values.ts. */
declare module "@wiretable/json-sites" {
  export const converters: ((...parts: unknown[]) => never)[];
}
