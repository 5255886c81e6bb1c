const warned = new Set<string>();

export function warnOnce(text: string): void {
  if (!warned.has(text)) process.emitWarning(`wiretable/accelerate ${text}`);
  warned.add(text);
}
