/** The types that generated declarations share. Any global's name may be taken by a message, so they use none bare. */

const HELPERS = {
  $Unknown: `/**
 * The bytes of unknown fields. \`~keys\` and \`~input\` are never there: by them \`encode\` tells a message of another type,
 * and knows the fields that take other forms too.
 */
type $Unknown<Keys, Forms = {}> = globalThis.Uint8Array & { readonly "~keys"?: Keys; readonly "~input"?: Forms };`,

  $Enum: `/** An enum's value, as a name or as a number. */
type $Enum<Decoded, Values> = Decoded | keyof Values | Values[keyof Values];`,

  $Json: `/** What a \`google.protobuf.Value\` holds. */
type $Json = null | boolean | number | string | $Json[] | { [key: string]: $Json };`,

  $Absent: `/** What an absent property holds: nothing, unless every object inherits one of that name. */
type $Absent<Key> = Key extends keyof globalThis.Object ? globalThis.Object[Key] | undefined : undefined;`,

  $OneOf: `/** At most one of these properties is set. */
type $OneOf<Keys extends string, Chosen = Keys> = Chosen extends string
  ? { [Key in globalThis.Exclude<Keys, Chosen>]?: $Absent<Key> }
  : never;`,
};

export type Helper = keyof typeof HELPERS;

/** Only those in use, since `noUnusedLocals` refuses the rest. */
export function prelude(used: ReadonlySet<Helper>): string[] {
  const isUsed = (name: Helper): boolean => used.has(name) || (name === "$Absent" && used.has("$OneOf"));
  return Object.entries(HELPERS).flatMap(([name, text]) => (isUsed(name as Helper) ? text : []));
}
