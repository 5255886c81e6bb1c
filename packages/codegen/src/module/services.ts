/** The constant of a service: its definition, from the rows that the runtime's service/method.ts reads. */

import { isBytes, type MessageNode, type ScalarValue, type ServiceNode } from "@wiretable/runtime";
import { outlineService } from "@wiretable/runtime/service";
import type { Bindings } from "./bindings";
import { keySource, PURE, scalarSource } from "./text";

/** The value of an option: a scalar, a list, or a message as it is decoded. */
function optionSource(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(optionSource)}]`;
  if (typeof value !== "object" || isBytes(value)) return scalarSource(value as ScalarValue);
  return `{${Object.entries(value as object).map(([key, member]) => `${keySource(key)}:${optionSource(member)}`)}}`;
}

/** `module` names the runtime's object that describes methods. A lean module has none. */
export function serviceConstant(service: ServiceNode, bindings: Bindings, module?: string): string {
  const rows = outlineService(service).map(({ descriptor, key, path, options }) => {
    const { input, output, clientStreaming, serverStreaming } = descriptor;
    const types = [input, output].map((type) => `()=>${bindings.of("value", type as MessageNode)}`);
    return `["${key}","${path}",${types},${clientStreaming},${serverStreaming},${optionSource(options)}]`;
  });
  const definition = module
    ? `compiledService([${rows}],${PURE}${module}.methods("${service.fullName}",${bindings.own("schema", service)}))`
    : `$.compiledService([${rows}])`;
  return `const ${bindings.own("value", service)}=${PURE}${definition};`;
}
