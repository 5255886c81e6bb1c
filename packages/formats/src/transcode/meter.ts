import { TextSink } from "../json/text-sink";
import { checkLength } from "../longest-text";

/** The text is counted and dropped in pieces of this size. */
const PIECE = 2 ** 20;

/** With its start gone, an open array or object may be counted a character too long. This keeps the count low. */
const DOUBT = 1024;

/** Finds that compact JSON is too long for a string without holding it. It never counts more than there is. */
export class Meter extends TextSink {
  private length = 0;

  private drop(): void {
    if (this.position < PIECE) return;
    this.length += this.take().length - DOUBT;
    checkLength(this.length);
  }

  override element(): void {
    this.drop();
    super.element();
  }

  override key(text: string): void {
    this.drop();
    super.key(text);
  }
}
