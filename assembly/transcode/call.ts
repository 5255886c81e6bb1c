/**
 * The state of one call. The output grows up towards a stack that grows down.
 *
 * A function that reads returns the position after what it read, or 0 to end the call. Then `outcome` says why.
 */

import { Gap, Mode, Outcome } from "../../packages/runtime/src/abi/transcoder";

export class Call {
  static modes: u32 = 0;
  /** What is left of `maxDecodedBytes`. A charge may be too high, since past the limit the call only declines. */
  static budget: i64 = 0;
  static outcome: Outcome = Outcome.Declined;

  @inline static has(mode: Mode): bool {
    return (Call.modes & mode) !== 0;
  }

  @inline static charge(cost: u32): void {
    Call.budget -= <i64>cost;
  }
}

export class Output {
  static at: usize = 0;
  /** The top of the stack. All between the two is free for any function to work in. */
  static ceiling: usize = 0;

  /** Whether the call must end for want of `size` bytes. If not, `Gap.AfterOutput` more may be written. */
  @inline static lacks(size: usize): bool {
    if (Output.at + size + Gap.AfterOutput <= Output.ceiling) return false;
    Call.outcome = Outcome.Full;
    return true;
  }

  @inline static byte(value: u32): void {
    const at = Output.at;
    store<u8>(at, value);
    Output.at = at + 1;
  }
}

export function startCall(inputEnd: usize, ceiling: usize, modes: u32, budget: f64): void {
  Call.modes = modes;
  Call.budget = <i64>budget;
  Call.outcome = Outcome.Declined;
  Output.at = inputEnd + Gap.AfterInput;
  Output.ceiling = ceiling;
}
