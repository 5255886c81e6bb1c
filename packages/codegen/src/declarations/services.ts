/** The type of a service's definition. */

import type { ServiceDescriptor } from "@wiretable/runtime";
import { outlineService } from "@wiretable/runtime/service";
import type { Context } from "./context";
import { docComment } from "./doc";
import { indent, propertyName } from "./syntax";

/** `source` imports `wiretable/service`. */
export function importMethodType(source: string, lean: boolean): string {
  return `import type { ${lean ? "Lean" : "Service"}Method as $Method } from ${source};`;
}

/** It is no interface, since the RPC libraries ask for a type with an index signature. */
export function declareService(service: ServiceDescriptor, name: string, { names, comments }: Context): string[] {
  const methods = outlineService(service).flatMap(({ descriptor, key }) => {
    const { input, output, clientStreaming, serverStreaming } = descriptor;
    const parameters = [names.get(input), names.get(output), clientStreaming, serverStreaming];
    return [...docComment(descriptor, comments), `readonly ${propertyName(key)}: $Method<${parameters.join(", ")}>;`];
  });
  return [`export type ${name} = {`, ...methods.map(indent), "};"];
}
