/** The content of an `Any` is read and written by a call of its own, which does not know the field that holds it. */

import { DecodeError, EncodeError, type FieldDescriptor, type MessageDescriptor } from "@wiretable/runtime";
import type { Style } from "../options";

const HIDDEN = "the content of an Any is wrong; debug_redact hides the rest";

const fieldsIn = ({ fields, extendedBy }: MessageDescriptor): FieldDescriptor[] => [...fields, ...extendedBy];

const withNested = (type: MessageDescriptor): MessageDescriptor[] => [type, ...type.messages.flatMap(withNested)];

/** Whether some `debug_redact` field of the schema can hold an `Any`, at any depth. */
function mayBeSecret(any: MessageDescriptor, { files = [] }: Style): boolean {
  const types = files.flatMap(({ messages }) => messages.flatMap(withNested));
  const secrets = types.flatMap(fieldsIn).filter(({ redacted }) => redacted);
  const held = new Set(secrets.map(({ message }) => message));
  // The loop also meets the types that it adds.
  for (const type of held) for (const { message } of type ? fieldsIn(type) : []) held.add(message);
  return held.has(any);
}

/** Runs `job` on content of that `type`. Where it may be a secret, an error keeps only its code. */
export function discreetly<T>(any: MessageDescriptor, style: Style, { fullName }: MessageDescriptor, job: () => T): T {
  try {
    return job();
  } catch (error) {
    if (error instanceof EncodeError && mayBeSecret(any, style)) throw new EncodeError(error.code, fullName, HIDDEN);
    if (error instanceof DecodeError && mayBeSecret(any, style))
      throw new DecodeError(error.code, fullName, HIDDEN, error.offset);
    throw error;
  }
}
