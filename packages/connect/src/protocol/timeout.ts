/** The header that carries a deadline. Connect's has up to 10 digits of milliseconds, and gRPC's up to 8 and a unit. */

import { RpcError } from "../error";
import { GRPC_WEB, type Protocol } from "./protocols";

const MILLISECONDS_IN: Record<string, number> = { H: 3_600_000, M: 60_000, S: 1000, m: 1, u: 1e-3, n: 1e-6 };

export function writeTimeout(protocol: Protocol, milliseconds: number): string {
  const whole = Math.min(Math.max(Math.ceil(milliseconds), 1), 1e10 - 1);
  if (protocol !== GRPC_WEB) return `${whole}`;
  return whole < 1e8 ? `${whole}m` : `${Math.ceil(whole / 1000)}S`;
}

/** In whole milliseconds. */
export function readTimeout(protocol: Protocol, headers: Headers): number | undefined {
  const text = headers.get(protocol.timeout);
  if (text === null) return undefined;
  const [, digits, unit = "m"] = (protocol === GRPC_WEB ? /^(\d{1,8})([HMSmun])$/ : /^(\d{1,10})$/).exec(text) ?? [];
  if (!digits) throw new RpcError("invalid_argument", `the header ${protocol.timeout} is malformed`);
  return Math.ceil(Number(digits) * MILLISECONDS_IN[unit]);
}
