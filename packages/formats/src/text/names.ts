/** What fields are called in the text format. */

import { type FieldOutline, scopeOf } from "@wiretable/runtime/descriptor";
import { memoize, shapeOf } from "@wiretable/runtime/message";

/** The name under which a field is printed. */
export function textNameOf({ name, fullName, message, delimited, extendee }: FieldOutline): string {
  const scope = scopeOf(fullName);
  if (extendee) {
    // An item of a MessageSet that is declared inside its own type goes by the name of that type.
    return `[${extendee.messageSet && scope === message?.fullName ? scope : fullName}]`;
  }
  // A field that could have been declared as a proto2 group also goes by the name of its type.
  const isGroup = delimited && message && scopeOf(message.fullName) === scope;
  return isGroup && message.name.toLowerCase() === name ? message.name : name;
}

/** The place of each field among the properties of its shape, by every name under which it is read. */
export const textIndexOf = /* @__PURE__ */ memoize((descriptor, settings) => {
  const indexes = new Map<string, number>();
  shapeOf(descriptor, settings).properties.forEach(({ descriptor: field, key }, index) => {
    indexes.set(textNameOf(field), index).set(field.extendee ? key : field.name, index);
  });
  return indexes;
});
