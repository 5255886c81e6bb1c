import { Fault, type MessageType, shapeOfType } from "@wiretable/runtime";
import { contentFinder } from "../any";
import { explainRead } from "../explain";
import { withDefaults } from "../options";
import { sourceOf } from "../source";
import { TEXT_DEFAULTS, type TextOptions } from "./options";
import { readTextMessage } from "./read";
import { Tokenizer } from "./tokenizer";

/** Only a line feed ends a comment, so in a file whose lines end in CR alone one comment would hide all the rest. */
function withLineFeeds(source: string): string {
  return source.includes("#") && !source.includes("\n") ? source.replaceAll("\r", "\n") : source;
}

/**
 * Reads the Protocol Buffers text format, as in a `.txtpb` file, and returns a message in the form that `type.decode`
 * returns.
 *
 * @throws `DecodeError`, with the path, line and column, if the text is malformed, does not fit the type, or exceeds a
 * limit.
 */
export function fromText<T>(type: MessageType<T>, text: string, options?: TextOptions): T {
  const shape = shapeOfType(type);
  const source = withLineFeeds(sourceOf(text, "fromText"));
  const { types } = withDefaults(options, TEXT_DEFAULTS);
  try {
    const tokens = new Tokenizer(source, false, (problem, offset) => {
      throw new Fault("invalid-syntax", problem, offset);
    });
    return readTextMessage(tokens, shape, "", contentFinder(shape.descriptor, types)) as T;
  } catch (error) {
    throw explainRead(shape, error, source);
  }
}
