/** A `google.protobuf.Any` that is unpacked: the fields of its content, beside the URL of their type. */
export interface AnyExtension {
  /** The URL of the type of the content, such as `"type.googleapis.com/shop.Order"`. */
  "@type": string;
}

/** Returns whether an object is an unpacked `google.protobuf.Any`: whether it has a string under `"@type"`. */
export function isAnyExtension(object: object): object is AnyExtension {
  return Object.hasOwn(object, "@type") && typeof (object as AnyExtension)["@type"] === "string";
}
