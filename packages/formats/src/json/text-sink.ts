import type { Time } from "@wiretable/runtime/message";
import { Char } from "./char";
import type { JsonSink } from "./sink";
import { TextBuffer } from "./text-buffer";
import { writeDuration, writeTimestamp } from "./time";
import { base64Of, writeDouble, writeLong } from "./write-scalar";

/** Makes JSON text, for `toJsonString`. */
export class TextSink extends TextBuffer implements JsonSink {
  key(text: string): void {
    this.char(Char.Comma);
    this.string(text);
    this.char(Char.Colon);
  }

  element(): void {
    this.char(Char.Comma);
  }

  endArray(start: number): void {
    this.enclose(start, Char.OpenBracket, Char.CloseBracket);
  }

  endObject(start: number): void {
    this.enclose(start, Char.OpenBrace, Char.CloseBrace);
  }

  endMap(start: number): void {
    this.endObject(start);
  }

  double(value: number): void {
    writeDouble(this, value);
  }

  long(value: bigint, signed: boolean): void {
    writeLong(this, value, signed);
  }

  base64(value: Uint8Array): void {
    this.char(Char.Quote);
    this.ascii(base64Of(value));
    this.char(Char.Quote);
  }

  timestamp(time: Time): void {
    writeTimestamp(this, time);
  }

  duration(time: Time): void {
    writeDuration(this, time);
  }
}
