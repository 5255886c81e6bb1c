/** What the kernel and the transcoder do alike with an instance of WebAssembly. */

export const WASM_PAGE = 65536;

/** 32 MiB. Memory never shrinks, so an instance whose calls have needed more than this is held only weakly. */
export const KEPT_BYTES = 33_554_432;

export function instanceOf<Exports>(module: WebAssembly.Module): Exports {
  // The exports object is a hash table; a copy has fast properties.
  return { ...new WebAssembly.Instance(module).exports } as Exports;
}

/** Adds at least so many bytes, which detaches all views. False if the host has no room. */
export function growBy(memory: WebAssembly.Memory, bytes: number): boolean {
  try {
    memory.grow(Math.ceil(bytes / WASM_PAGE));
    return true;
  } catch {
    return false;
  }
}

/** Some edge runtimes have no `WeakRef`. There the instance is just dropped. */
export function holdWeakly<Instance extends object>(instance: Instance): WeakRef<Instance> | undefined {
  return globalThis.WeakRef && new WeakRef(instance);
}
