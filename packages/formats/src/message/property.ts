import { type FieldDescriptor, type FieldNode, type MessageType, shapeOf, shapeOfType, show } from "@wiretable/runtime";

/**
 * Returns the key under which a field appears in messages of `type`, or in the messages that those hold. It follows the
 * option `keepCase`, and is `"[full.name]"` for an extension.
 *
 * @throws A `TypeError` if `field` is not the descriptor of a field.
 */
export function propertyOf<T>(type: MessageType<T>, field: FieldDescriptor): string {
  const { settings } = shapeOfType(type);
  const owner = (field as FieldNode | undefined)?.extendee ?? (field as FieldNode | undefined)?.parent;
  const properties = owner?.role === "Message" ? shapeOf(owner, settings).properties : [];
  const property = properties.find(({ descriptor }) => descriptor === field);
  if (!property) throw new TypeError(`expected the descriptor of a field, got ${show(field)}`);
  return property.key;
}
