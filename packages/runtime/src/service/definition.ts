/** From the descriptor of a service to its definition. */

import type { MethodDescriptor, ServiceDescriptor } from "../descriptor/model";
import type { MessageOptions } from "../message/options";
import { show } from "../message/show";
import { messageType } from "../run-time";
import { type DescribedMethod, type MethodOptions, type MethodRow, serviceOf } from "./method";

const lowerFirst = (name: string): string => name[0].toLowerCase() + name.slice(1);

/** By number, as descriptor.proto has them. */
const IDEMPOTENCY_LEVELS = [undefined, "NO_SIDE_EFFECTS", "IDEMPOTENT"] as const;

function optionsOf({ options: { idempotencyLevel, ...rest } }: MethodDescriptor): MethodOptions {
  const level = IDEMPOTENCY_LEVELS[idempotencyLevel as number];
  return level ? { idempotencyLevel: level, ...rest } : rest;
}

export interface MethodOutline {
  readonly descriptor: MethodDescriptor;
  /** Its property in the definition. */
  readonly key: string;
  readonly path: string;
  readonly options: MethodOptions;
}

/** The members of a grpc-js client, which a method of that name would replace, and two names that grpc-js skips. */
const TAKEN_BY_GRPC_JS = [
  "close",
  "getChannel",
  "waitForReady",
  "makeUnaryRequest",
  "makeClientStreamRequest",
  "makeServerStreamRequest",
  "makeBidiStreamRequest",
  "checkMetadataAndOptions",
  "checkOptionalUnaryResponseArguments",
  "constructor",
  "prototype",
];

/** A method keeps its name if its key is taken, by grpc-js or as `get` is for `Get`, so that neither is lost. */
export function outlineService({ fullName, methods }: ServiceDescriptor): MethodOutline[] {
  const taken = new Set([...TAKEN_BY_GRPC_JS, ...methods.map(({ name }) => name)]);
  return methods.map((descriptor) => {
    const { name } = descriptor;
    const key = taken.has(lowerFirst(name)) ? name : lowerFirst(name);
    return { descriptor, key, path: `/${fullName}/${name}`, options: optionsOf(descriptor) };
  });
}

/**
 * Returns the definition of a service, for `@grpc/grpc-js`, `nice-grpc` and `nice-grpc-web`: its methods by name, with the
 * first letter in lower case. `options` are those of its message types. For static types, name the one that
 * `wiretable types` writes: `serviceDefinition<Orders>(schema.service("shop.Orders"))`.
 *
 * Throws a `TypeError` if `service` is not a result of `schema.service()`, or if an option is wrong.
 */
export function serviceDefinition<Service extends object = Record<string, DescribedMethod>>(
  service: ServiceDescriptor,
  options?: MessageOptions,
): Service {
  if (!Array.isArray(service?.methods)) {
    throw new TypeError(`expected a service, from schema.service(), got ${show(service)}`);
  }
  const rows = outlineService(service).map(({ descriptor, key, path, options: own }): MethodRow => {
    const { input, output, clientStreaming, serverStreaming } = descriptor;
    const [request, response] = [input, output].map((message) => messageType(message, options));
    return [key, path, () => request, () => response, clientStreaming, serverStreaming, own];
  });
  const definition = serviceOf(rows);
  // Not enumerable, since libraries copy and print methods.
  for (const [index, [key]] of rows.entries())
    Object.defineProperty(definition[key], "descriptor", { value: service.methods[index] });
  return definition as Service;
}
