/** The constant of a service: its definition, from the rows that the runtime's service/method.ts reads. */

import type { MessageNode, ScalarValue, ServiceNode } from "@wiretable/runtime/descriptor";
import { outlineService } from "@wiretable/runtime/service";
import { isBytes } from "@wiretable/runtime/wire";
import type { Bindings } from "./bindings";
import { keySource, PURE, scalarSource } from "./text";

/** The value of an option: a scalar, a list, or a message as it is decoded. */
function optionSource(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(optionSource)}]`;
  if (typeof value !== "object" || isBytes(value)) return scalarSource(value as ScalarValue);
  return `{${Object.entries(value as object).map(([key, member]) => `${keySource(key)}:${optionSource(member)}`)}}`;
}

export function serviceConstant(service: ServiceNode, bindings: Bindings): string {
  const rows = outlineService(service).map(({ descriptor, key, path, options }) => {
    const { input, output, clientStreaming, serverStreaming } = descriptor;
    const types = [input, output].map((type) => `()=>${bindings.of("value", type as MessageNode)}`);
    return `["${key}","${path}",${types},${clientStreaming},${serverStreaming},${optionSource(options)}]`;
  });
  return `const ${bindings.own("value", service)}=${PURE}$.serviceOf([${rows}]);`;
}
