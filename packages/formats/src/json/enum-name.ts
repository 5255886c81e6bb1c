import type { EnumValueDescriptor } from "@wiretable/runtime";

/** The option `(pb.enumvalue.json).string` gives a value another name in JSON. */
export function customJsonName({ options }: EnumValueDescriptor): string | undefined {
  return (options["[pb.enumvalue.json]"] as { string?: string } | undefined)?.string;
}
