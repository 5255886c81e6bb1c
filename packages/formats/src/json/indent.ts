import { Char } from "./char";
import type { Constant } from "./constant";
import { TextSink } from "./text-sink";

/** Makes JSON text that is laid out as `JSON.stringify` does with an indent. */
export class IndentedSink extends TextSink {
  /** The spaces of one level, and of all that are open. */
  width = 0;
  private margin = 0;
  /**
   * Where the last value was to start. A sink is not told when an object or an array opens, but one has if its first
   * member or element comes just here.
   */
  private valueStart = 0;

  private startItem(): void {
    if (this.position === this.valueStart) this.margin += this.width;
    this.char(Char.Comma);
    this.breakLine(this.margin);
  }

  private startValue(): void {
    this.char(Char.Space);
    this.valueStart = this.position;
  }

  override constant(constant: Constant): void {
    if (constant.text.charCodeAt(0) !== Char.Comma) {
      super.constant(constant);
      return;
    }
    this.startItem();
    // The key brings a comma of its own, which takes the place of the last space and is then blanked.
    const comma = --this.position;
    super.constant(constant);
    this.bytes[comma] = Char.Space;
    this.startValue();
  }

  override key(text: string): void {
    this.startItem();
    this.string(text);
    this.char(Char.Colon);
    this.startValue();
  }

  override element(): void {
    this.startItem();
    this.valueStart = this.position;
  }

  override enclose(start: number, open: Char, close: Char): void {
    if (this.position > start) {
      this.margin -= this.width;
      this.breakLine(this.margin);
    }
    super.enclose(start, open, close);
  }

  override take(): string {
    this.valueStart = 0;
    return super.take();
  }
}
