import type { EnumValueOutline } from "@wiretable/runtime/descriptor";

/** The option `(pb.enumvalue.json).string` gives a value another name in JSON. */
export function customJsonName({ options }: EnumValueOutline): string | undefined {
  return (options["[pb.enumvalue.json]"] as { string?: string } | undefined)?.string;
}
