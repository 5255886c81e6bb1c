/** Numbers and bytes, spelt as protoc spells them in the text format and in the defaults of a descriptor. */

const ESCAPES: Record<number, string> = { 9: "\\t", 10: "\\n", 13: "\\r", 34: '\\"', 39: "\\'", 92: "\\\\" };

/** In octal, unless it is printable ASCII or has an escape of its own. */
export function spellByte(byte: number): string {
  const isPrintable = byte >= 0x20 && byte <= 0x7e;
  return ESCAPES[byte] ?? (isPrintable ? String.fromCharCode(byte) : `\\${byte.toString(8).padStart(3, "0")}`);
}

/** The bytes as they stand between quotes. */
export function escapeBytes(bytes: Uint8Array): string {
  return Array.from(bytes, spellByte).join("");
}

/** The smallest `float` that has all 24 bits of precision. */
const MIN_NORMAL_FLOAT = 2 ** -126;

/** C's `%.Ng` for a finite number above zero. */
function printfG(magnitude: number, precision: number): string {
  let rounded = magnitude.toExponential(precision - 1);
  // JavaScript rounds an exact half up, and C to the even digit.
  if (magnitude.toExponential(precision).includes("5e")) {
    const exact = magnitude.toExponential(100);
    const kept = exact.slice(0, precision + 1);
    if (/^[02468]50*e/.test(exact.slice(precision))) rounded = kept + exact.slice(exact.indexOf("e"));
  }
  const [mantissa, power] = rounded.split("e");
  const exponent = Number(power);
  const digits = mantissa.replace(".", "").replace(/0+$/, "");
  const withPoint = (whole: number): string =>
    digits.length > whole ? `${digits.slice(0, whole)}.${digits.slice(whole)}` : digits.padEnd(whole, "0");
  if (exponent < -4 || exponent >= precision) return `${withPoint(1)}e${power[0]}${power.slice(1).padStart(2, "0")}`;
  return exponent < 0 ? `0.${"0".repeat(-exponent - 1)}${digits}` : withPoint(exponent + 1);
}

/** Uses 15 digits (6 for a `float`) if they parse back to the same value, and otherwise 17 (9). */
export function spellFloat(value: number, isDouble: boolean): string {
  if (Number.isNaN(value)) return "nan";
  const sign = value < 0 || Object.is(value, -0) ? "-" : "";
  const magnitude = Math.abs(value);
  if (!magnitude) return `${sign}0`;
  if (!Number.isFinite(magnitude)) return `${sign}inf`;
  const short = printfG(magnitude, isDouble ? 15 : 6);
  const isExact = isDouble
    ? Number(short) === magnitude
    : Math.fround(Number(short)) === magnitude && magnitude >= MIN_NORMAL_FLOAT;
  return sign + (isExact ? short : printfG(magnitude, isDouble ? 17 : 9));
}
