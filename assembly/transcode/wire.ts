/** Reads and writes the parts of the binary format that are not values. */

import { Cost } from "../../packages/runtime/src/abi/cost";
import { Mode } from "../../packages/runtime/src/abi/transcoder";
import { MaxSize, WireType } from "../../packages/runtime/src/abi/wire";
import { Fixed, Varint } from "../varint";
import { Call, Output } from "./call";
import { Order, Span, sortSpans } from "./spans";
import { Type } from "./tables";

export class Wire {
  /** What `tag` or `length` has just read. */
  static value: u32 = 0;

  /** Reads a varint of up to 32 bits. The position that it returns may be past the end. */
  @inline static tag(position: usize): usize {
    const first = <u32>load<u8>(position);
    if (first < 0x80) {
      Wire.value = first;
      return position + 1;
    }
    const second = <u32>load<u8>(position, 1);
    Wire.value = first + ((second - 1) << 7);
    return second < 0x80 ? position + 2 : readLongTag(position);
  }

  /** Reads a length, and sees that so many bytes are there. */
  @inline static length(position: usize, end: usize): usize {
    const content = Wire.tag(position);
    return <u64>content + Wire.value > <u64>end ? 0 : content;
  }

  @inline static write(value: u64): void {
    let at = Output.at;
    for (; value >= 0x80; value >>= 7) store<u8>(at++, <u8>value | 0x80);
    store<u8>(at, <u8>value);
    Output.at = at + 1;
  }

  /** Leaves a byte for a length, and returns where the content starts. */
  @inline static open(): usize {
    return ++Output.at;
  }

  /** Writes the length of all since `open`. The content may move up. False if there is no room. */
  @inline static close(content: usize): bool {
    const size = Output.at - content;
    store<u8>(content - 1, size);
    return size < 0x80 || closeLong(content, size);
  }
}

function readLongTag(position: usize): usize {
  const size = Varint.size(position);
  const value = Varint.value(position, size);
  Wire.value = <u32>value;
  return size > <u32>MaxSize.Varint32 || value >> 32 ? 0 : position + size;
}

function closeLong(content: usize, size: usize): bool {
  if (Output.lacks(0)) return false;
  const shift = (31 - <u32>clz(size)) / 7;
  for (let block = content + (size & ~15); block >= content; block -= 16) v128.store(block + shift, v128.load(block));
  Output.at = content - 1;
  Wire.write(size);
  Output.at += size;
  return true;
}

/** Passes the value after `tag`. `depth` is how many more levels of groups may open. */
export function skipField(tag: u32, position: usize, end: usize, depth: i32): usize {
  const wireType = tag & 7;
  if (tag < 8) return 0;
  if (wireType === WireType.Varint) {
    position += Varint.size(position);
  } else if (Fixed.is(tag)) {
    position += Fixed.size(tag);
  } else if (wireType === WireType.Delimited) {
    position = Wire.length(position, end);
    if (position) position += Wire.value;
  } else {
    if (wireType !== WireType.StartGroup || depth < 1) return 0;
    while (true) {
      position = position < end ? Wire.tag(position) : 0;
      if (!position || Wire.value === tag + 1) break;
      position = skipField(Wire.value, position, end, depth - 1);
      if (!position) break;
    }
  }
  return position > end ? 0 : position;
}

/** Says that a message has fields that JSON leaves out. False if the call must decline. */
export function allowUnknown(): bool {
  Call.charge(Cost.UnknownFields);
  return !Call.has(Mode.DeclineUnknownFields);
}

/** Pushes a span for each run of one field in a message, sorted by number. Returns where the message ends. */
export function sortFields(type: usize, position: usize, end: usize, endTag: u32, depth: i32): usize {
  const base = Output.ceiling;
  // No field has the address of its type.
  let last = type;
  while (position < end || endTag) {
    const start = position;
    position = position < end ? Wire.tag(position) : 0;
    if (!position || position > end) return 0;
    const tag = Wire.value;
    if (endTag && tag === endTag) break;
    position = skipField(tag, position, end, depth);
    if (!position) return 0;
    const field = Type.find(type, tag >> 3);
    if (field === last) Span.setEnd(Output.ceiling, position);
    else if (!Span.push(field, start, position)) return 0;
    last = field;
  }
  return sortSpans(base, Order.Number) ? position : 0;
}
