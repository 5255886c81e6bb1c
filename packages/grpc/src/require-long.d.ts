declare module "#long" {
  /** The class `Long`, or undefined if its package is not installed. */
  export function requireLong(): unknown;
}
