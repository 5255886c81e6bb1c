/** An `Any` as its content, with the URL of the content's type under `"@type"`. */

import type { MessageDescriptor } from "@wiretable/runtime";
import { qualify, scopeOf } from "@wiretable/runtime/descriptor";
import type { DecodeContent, Message, MessageForm } from "@wiretable/runtime/message";
import { isBytes } from "@wiretable/runtime/wire";
import { isAnyExtension } from "../any";
import type { Style } from "../options";
import { bytesPresenter } from "./decoded";
import { discreetly } from "./secret-any";

export const ANY = "google.protobuf.Any";

export type Serialize = (type: MessageDescriptor, value: unknown) => Uint8Array;

/** The type that a URL names. As in proto-loader, the name may be relative to the package of `Any`. */
function typeOfUrl(any: MessageDescriptor, url: string): MessageDescriptor | undefined {
  const name = url.slice(url.lastIndexOf("/") + 1).replace(/^\./, "");
  const { schema } = any.file;
  return schema.findMessage(name) ?? schema.findMessage(qualify(scopeOf(ANY), name));
}

/** Content is always packed, and is unpacked only with the option `json`. Either needs its type to be in the schema. */
export function anyForm(any: MessageDescriptor, style: Style, serialize: Serialize): MessageForm {
  const presentBytes = bytesPresenter(style);

  function pack(value: unknown): unknown {
    if (!value || !isAnyExtension(value)) return value;
    const given = value["@type"];
    const type = typeOfUrl(any, given);
    if (!type) return value;
    const url = given.replace(/^\./, "");
    // An `Any` in an `Any` has the same "@type", which must not be packed a second time.
    const content = type === any ? { ...value, "@type": undefined } : value;
    return {
      type_url: url.includes("/") ? url : `/${url}`,
      value: discreetly(any, style, type, () => serialize(type, content)),
    };
  }

  function unpack(message: Message, decodeContent?: DecodeContent): Message {
    const { type_url: url, value } = message;
    const type = typeof url === "string" && typeOfUrl(any, url);
    // One object has no room for two URLs, so an `Any` that holds an `Any` stays packed.
    if (!type || type === any || !decodeContent) {
      if (presentBytes && isBytes(value)) message.value = presentBytes(value);
      return message;
    }
    const content = discreetly(any, style, type, () => decodeContent(type, isBytes(value) ? value : new Uint8Array(0)));
    content["@type"] = (url.slice(0, url.lastIndexOf("/") + 1) || "type.googleapis.com/") + type.fullName;
    return content;
  }

  return { toMessage: pack, fromMessage: style.json ? unpack : undefined };
}
