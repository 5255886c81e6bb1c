import { BRAND, BrandedError, type Input, type LeanType } from "@wiretable/runtime";
import { isCode, type RpcCode } from "./codes";

/** An encoded message that says more about an error. */
export interface ErrorDetail {
  /** The full name of its type, such as `"google.rpc.RetryInfo"`. */
  readonly typeName: string;
  /** The message, in binary. */
  readonly bytes: Uint8Array;
}

type TypedDetail<Type> = readonly [
  type: Type,
  value: Type extends { encode(value: infer Value): unknown } ? Value : unknown,
];

interface RpcErrorOptions<Types extends readonly unknown[]> extends ErrorOptions {
  /** Messages for the caller: each a pair of a type and a value, or one of the `details` of another error. */
  details?: { readonly [Index in keyof Types]: TypedDetail<Types[Index]> | ErrorDetail };
  /** Sent with the error: as headers of a unary Connect response, and otherwise as trailers. */
  headers?: HeadersInit;
}

/**
 * A call that failed. A client throws it, and a method throws it to choose what its caller sees. `cause` is never sent.
 * `Types` is inferred, and only checks each detail against its type.
 */
export class RpcError<Types extends readonly unknown[] | [] = readonly unknown[]> extends BrandedError {
  override name = "RpcError";
  /** The details, still encoded. `findDetails` decodes them. */
  readonly details: readonly ErrorDetail[];
  /** Those given to the constructor. From a client, the headers and trailers of the response. */
  readonly headers: Headers;
  /**
   * Whether a client threw it. If a method lets it through, its headers are another server's, and are not sent on.
   *
   * @internal
   */
  declare isReceived?: true;

  constructor(
    /** The kind of failure, such as `"not_found"`. */
    readonly code: RpcCode,
    message = "",
    options: RpcErrorOptions<Types> = {},
  ) {
    super(message, options);
    if (!isCode(code)) throw new TypeError(`expected a code such as "not_found", got ${code}`);
    const details = (options.details ?? []) as readonly ([LeanType, Input<object>] | ErrorDetail)[];
    this.details = details.map((it) => ("bytes" in it ? it : { typeName: it[0].typeName, bytes: it[0].encode(it[1]) }));
    this.headers = new Headers(options.headers);
  }

  /**
   * Returns the details of one type, in their order.
   *
   * @throws A `DecodeError` if one of them is malformed.
   */
  findDetails<T>(type: LeanType<T>): T[] {
    return this.details.filter(({ typeName }) => typeName === type.typeName).map(({ bytes }) => type.decode(bytes));
  }

  /** @internal */
  get [BRAND](): string {
    return "RpcError";
  }
}

/** The host's own words may name an address, and a method may pass this error on. So they are only in `cause`. */
export const networkError = (cause: unknown): RpcError =>
  new RpcError("unavailable", "the connection failed", { cause });
