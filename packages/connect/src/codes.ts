/** Why a call failed, and how that reads in gRPC and in HTTP. */

/** In gRPC's order, whose numbers start at 1. */
export const CODES = [
  "canceled",
  "unknown",
  "invalid_argument",
  "deadline_exceeded",
  "not_found",
  "already_exists",
  "permission_denied",
  "resource_exhausted",
  "failed_precondition",
  "aborted",
  "out_of_range",
  "unimplemented",
  "internal",
  "unavailable",
  "data_loss",
  "unauthenticated",
] as const;

/** Connect's name for a gRPC status code. */
export type RpcCode = (typeof CODES)[number];

export const isCode = (value: unknown): value is RpcCode => CODES.includes(value as RpcCode);

export const numberOfCode = (code: RpcCode): number => CODES.indexOf(code) + 1;

export const codeOfNumber = (number: number): RpcCode => CODES[number - 1] ?? "unknown";

/** The status of a unary Connect call that fails. */
export const HTTP_STATUS: Record<RpcCode, number> = {
  canceled: 499,
  unknown: 500,
  invalid_argument: 400,
  deadline_exceeded: 504,
  not_found: 404,
  already_exists: 409,
  permission_denied: 403,
  resource_exhausted: 429,
  failed_precondition: 400,
  aborted: 409,
  out_of_range: 400,
  unimplemented: 501,
  internal: 500,
  unavailable: 503,
  data_loss: 500,
  unauthenticated: 401,
};

const INFERRED: Record<number, RpcCode> = {
  400: "internal",
  401: "unauthenticated",
  403: "permission_denied",
  404: "unimplemented",
  429: "unavailable",
  502: "unavailable",
  503: "unavailable",
  504: "unavailable",
};

/** For a response that names no code. It comes from a proxy and not from the method, so this is not the reverse of the above. */
export const codeOfHttpStatus = (status: number): RpcCode => INFERRED[status] ?? "unknown";
