import { type Message, put, putEntry, type Time } from "@wiretable/runtime/message";
import { wellFormed } from "@wiretable/runtime/wire";
import type { Constant } from "./constant";
import type { JsonValue } from "./options";
import type { JsonSink } from "./sink";
import { TextBuffer } from "./text-buffer";
import { writeDuration, writeTimestamp } from "./time";
import { base64Of } from "./write-scalar";

/** A buffer for formatting times. No user code runs while it is in use, so all sinks can share it. */
let spelling: TextBuffer | undefined;

function spell(write: (buffer: TextBuffer, time: Time) => void, time: Time): string {
  spelling ??= new TextBuffer();
  write(spelling, time);
  return spelling.take().slice(1, -1);
}

/** Makes plain objects and arrays, for `toJson`. Keys and values wait on a stack until what holds them ends. */
export class ValueSink implements JsonSink {
  position = 0;
  private readonly stack: JsonValue[] = [];

  private push(value: JsonValue): void {
    this.stack[this.position++] = value;
  }

  private replaceFrom(start: number, value: unknown): void {
    this.position = start;
    this.push(value as JsonValue);
  }

  constant({ value }: Constant): void {
    this.push(value);
  }

  key(text: string): void {
    this.string(text);
  }

  element(): void {}

  checkLength(): void {}

  endArray(start: number): void {
    this.replaceFrom(start, this.stack.slice(start, this.position));
  }

  endObject(start: number): void {
    const { stack, position } = this;
    const object: Message = {};
    for (let index = start; index < position; index += 2) put(object, stack[index] as string, stack[index + 1]);
    this.replaceFrom(start, object);
  }

  endMap(start: number): void {
    const { stack, position } = this;
    const map: Message = {};
    for (let index = start; index < position; index += 2) putEntry(map, stack[index], stack[index + 1]);
    this.replaceFrom(start, map);
  }

  string(text: string): void {
    this.push(wellFormed(text));
  }

  small(value: number): void {
    this.push(value);
  }

  integer(value: number): void {
    this.push(value);
  }

  double(value: number): void {
    this.push(value);
  }

  long(value: bigint): void {
    this.push(`${value}`);
  }

  base64(value: Uint8Array): void {
    this.push(base64Of(value));
  }

  timestamp(time: Time): void {
    this.push(spell(writeTimestamp, time));
  }

  duration(time: Time): void {
    this.push(spell(writeDuration, time));
  }

  /** Takes the value that was written last. */
  pop(): JsonValue {
    return this.stack[--this.position];
  }
}
