/** Compiled, never run. Each `@ts-expect-error` shows that a type is not `any`. */
import {
  DecodeError,
  EncodeError,
  type FieldDescriptor,
  fromDescriptorSet,
  type Input,
  type MessageOptions,
  type MessageType,
  parse,
  parseAsync,
  type Schema,
  SchemaError,
  unknownFields,
  useKernel,
  whichOneof,
} from "wiretable";
import { fromJson, type JsonValue, toJson } from "wiretable/json";
import { load, loadSync } from "wiretable/node";
import { enableSpecializer } from "wiretable/specialize";
import { fromText, toText } from "wiretable/text";
import { packAny, timestampFromDate, timestampToDate, unpackAny } from "wiretable/wkt";

export interface Order {
  id: bigint;
  lines: { sku: string; count: number }[];
  card?: string;
  notes: Record<string, string>;
  weights: Float64Array;
}

const options: MessageOptions = { engine: "auto", maxDepth: 10 };
export const schema: Schema = loadSync("shop.proto", { includeDirs: ["."] });
export const schemas: Schema[] = [parse(""), parse({ "a.proto": "" }), fromDescriptorSet(schema.toDescriptorSet())];
export const pending: Promise<Schema>[] = [load(["shop.proto"]), parseAsync("shop.proto", async () => "")];

export const Order: MessageType<Order> = schema.message<Order>("shop.Order", options);
export const bytes: Uint8Array = Order.encode({ id: 7, lines: [{ sku: "A-1" }] });
export const draft: Input<Order> = { card: null, notes: new Map([[1, "a"]]), weights: [1] };
export const { encode } = Order;
export const orders: Order[] = [bytes].map(Order.decode);
export const tier: "wasm" | "js" = Order.engine.name;
export const fields: readonly FieldDescriptor[] = schema.message<Order>("shop.Order").descriptor.fields;
export const numbers: number[] = Order.descriptor.fields.map(({ number }) => number);
export const payment: keyof Order | undefined = whichOneof(Order, orders[0], "payment");
export const unknown: Uint8Array | undefined = schema.message("shop.Order").decode(bytes)[unknownFields];

export const json: JsonValue = toJson(Order, fromText(Order, "id: 7"));
export const text: string = toText(Order, fromJson(Order, json, { ignoreUnknownFields: true }));
export const unpacked: Order | undefined = unpackAny(Order, packAny(Order, orders[0]));
export const date: Date = timestampToDate(timestampFromDate(new Date()));
export const setUp: ((kernel: never) => void)[] = [useKernel, enableSpecializer];

export function placeOf(error: unknown): string | number | undefined {
  if (error instanceof SchemaError) return error.line;
  if (error instanceof DecodeError) return error.offset;
  return error instanceof EncodeError ? error.path : undefined;
}

// @ts-expect-error: a count is a number
Order.encode({ lines: [{ count: "two" }] });
// @ts-expect-error: the type decides what a message is, and not the value
toJson(Order, { total: 1 });
// @ts-expect-error: a map holds no null
Order.encode({ notes: { a: null } });
// @ts-expect-error: an order has no such field
Order.decode(bytes).total;
// @ts-expect-error: there is no such engine
schema.message("shop.Order", { engine: "native" });
// @ts-expect-error: the type decides what comes back
fromJson(Order, json).total;
// @ts-expect-error: a kernel is a compiled module
useKernel("kernel.wasm");
