/** Between doubles and decimals, exactly, with the 128-bit powers of ten of `Place.WidePowers`. */

import { Place, Power } from "../../packages/runtime/src/abi/transcoder";

/** `digits` times ten to the `exponent`: the result of `findShortest`, and of reading a number. */
export class Decimal {
  static digits: u64 = 0;
  static exponent: i32 = 0;
}

const FRACTION_BITS: u64 = 52;
const HIDDEN_BIT: u64 = 1 << FRACTION_BITS;
/** The binary exponent of the least double. */
const LEAST_EXPONENT: i32 = -1074;
const INFINITE_BITS: u64 = 0x7ff0000000000000;
/** Up to here, 128 bits hold a power of ten exactly. */
const LAST_WHOLE_POWER: u32 = 55;

/** The powers of ten. */
export class Ten {
  /** From 0 to `Power.Exact`. */
  @inline static to(exponent: i32): f64 {
    return load<f64>((<usize>exponent) << 3, Place.Powers);
  }

  @inline static wide(exponent: i32): usize {
    return Place.WidePowers + ((<usize>(exponent - Power.Least)) << 4);
  }

  /** The whole part of the binary logarithm of a power. */
  @inline static log2(exponent: i32): i32 {
    return (exponent * 1741647) >> 19;
  }

  /** The last power that is not above 2^`exponent`, or with `isLess`, not above three quarters of that. */
  @inline static below(exponent: i32, isLess: bool): i32 {
    return (exponent * 1262611 - (isLess ? 524031 : 0)) >> 22;
  }
}

class Wide {
  /** The high half of a 128-bit product. */
  @inline static high(a: u64, b: u64): u64 {
    const lower = (a >> 32) * <u32>b + ((<u64>(<u32>a) * <u32>b) >> 32);
    const upper = <u64>(<u32>a) * (b >> 32) + <u32>lower;
    return (a >> 32) * (b >> 32) + (lower >> 32) + (upper >> 32);
  }

  /** The second of the three words of a wide power times `factor`. */
  @inline static middle(power: usize, factor: u64): u64 {
    return load<u64>(power, 8) * factor + Wide.high(load<u64>(power), factor);
  }

  /** The first, given the second. */
  @inline static top(power: usize, factor: u64, middle: u64): u64 {
    const half = load<u64>(power, 8);
    return Wide.high(half, factor) + u64(middle < half * factor);
  }

  /** The first, made odd if the product is not whole, so that it compares with even numbers as the product does. */
  @inline static scale(power: usize, factor: u64): u64 {
    const middle = Wide.middle(power, factor);
    return Wide.top(power, factor, middle) | u64(middle > 1);
  }
}

/**
 * Sets `Decimal` to what JavaScript prints for a positive double: of the shortest decimals that read back as it, the
 * nearest. The digits may end in zeros. The method is Giulietti's "Schubfach": scaled so that the numbers which round to
 * the double span from 1 to 10 units, they hold at most one multiple of ten, and one of the two nearest integers.
 */
export function findShortest(value: f64): void {
  const bits = reinterpret<u64>(value);
  const biased = <i32>(bits >> FRACTION_BITS);
  const fraction = bits & (HIDDEN_BIT - 1);
  const significand = biased ? fraction | HIDDEN_BIT : fraction;
  const binary = max(biased - 1, 0) + LEAST_EXPONENT;
  // Below a power of two, the doubles lie twice as close.
  const isLopsided = !fraction && biased > 1;
  const exponent = Ten.below(binary, isLopsided);
  const power = Ten.wide(-exponent);
  const shift = <u64>(binary + Ten.log2(-exponent) + 1);

  // These count quarters of a unit. A number halfway between two doubles belongs to the even one.
  const quarters = significand << 2;
  const center = Wide.scale(power, quarters << shift);
  const least = Wide.scale(power, (quarters - 2 + u64(isLopsided)) << shift) + (significand & 1);
  const most = Wide.scale(power, (quarters + 2) << shift) - (significand & 1);

  const units = center >> 2;
  const tens = units / 10;
  const fitsTenAbove = tens * 40 + 40 <= most;
  if (tens && fitsTenAbove !== least <= tens * 40) {
    Decimal.digits = tens + u64(fitsTenAbove);
    Decimal.exponent = exponent + 1;
    return;
  }
  const fitsAbove = (units << 2) + 4 <= most;
  const isNearerAbove = (center & 3) + (units & 1) > 2;
  Decimal.digits = units + u64(fitsAbove !== least <= units << 2 ? fitsAbove : isNearerAbove);
  Decimal.exponent = exponent;
}

/** The double nearest to a decimal. NaN if that is infinite, if it underflows, or if 128 bits cannot tell. */
export function nearestDouble(digits: u64, exponent: i32): f64 {
  if (!digits) return 0;
  // One operation on two exact doubles rounds rightly.
  if (digits <= HIDDEN_BIT << 1 && abs(exponent) <= Power.Exact) {
    return exponent < 0 ? <f64>(<i64>digits) / Ten.to(-exponent) : <f64>(<i64>digits) * Ten.to(exponent);
  }
  if (exponent < Power.Least || exponent > Power.Most) return NaN;
  const zeros = clz(digits);
  const factor = digits << zeros;
  const power = Ten.wide(exponent);
  const middle = Wide.middle(power, factor);
  const top = Wide.top(power, factor, middle);

  const lastBit = Ten.log2(exponent) + 1 - <i32>zeros;
  const dropped = max(10 + <i32>(top >> 63), LEAST_EXPONENT - lastBit);
  if (dropped > 63) return NaN;
  const half = (<u64>1) << (dropped - 1);
  const rest = top & ((half << 1) - 1);
  const significand = top >> dropped;
  let roundsUp = rest >= half;
  // The power is rounded up, so the product may be too high, by less than one in `middle`. That matters only here.
  if (rest === half && !middle) {
    if (<u32>exponent > LAST_WHOLE_POWER) return NaN;
    roundsUp = load<u64>(power) * factor !== 0 || (significand & 1) !== 0;
  }
  // The hidden bit, and any carry, add to the exponent.
  const bits = ((<u64>(lastBit + dropped - LEAST_EXPONENT)) << FRACTION_BITS) + significand + u64(roundsUp);
  return bits < INFINITE_BITS ? reinterpret<f64>(bits) : NaN;
}
