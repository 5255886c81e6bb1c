import { type LeanType, shapeOfType } from "@wiretable/runtime";
import type { FieldNode, FieldOutline } from "@wiretable/runtime/descriptor";
import { shapeOf, show } from "@wiretable/runtime/message";

/**
 * Returns the key under which a field appears in messages of `type`, or in the messages that those hold. It follows the
 * option `keepCase`, and is `"[full.name]"` for an extension.
 *
 * @throws A `TypeError` if `field` is not the descriptor of a field.
 */
export function propertyOf<T>(type: LeanType<T>, field: FieldOutline): string {
  const { settings } = shapeOfType(type);
  const owner = (field as FieldNode | undefined)?.extendee ?? (field as FieldNode | undefined)?.parent;
  const properties = owner && "extendedBy" in owner ? shapeOf(owner, settings).properties : [];
  const property = properties.find(({ descriptor }) => descriptor === field);
  if (!property) throw new TypeError(`expected the descriptor of a field, got ${show(field)}`);
  return property.key;
}
