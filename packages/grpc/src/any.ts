/** The content of an `Any`, with the URL of its type. */
export interface AnyExtension {
  "@type": string;
}

export function isAnyExtension(object: object): object is AnyExtension {
  return "@type" in object && typeof object["@type"] === "string";
}
