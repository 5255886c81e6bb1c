/** Stands between the library and its transcoder. A silent fallback would pass every test of values. */

/** As `Outcome.Full` and `Gap.AfterInput`. The scripts that import this file cannot import TypeScript. */
const FULL = 1;
const GAP = 32;

const isTranscoder = (module) => WebAssembly.Module.exports(module).some(({ name }) => name === "toJson");

/**
 * Call it before the first transcoding. `replacement` is a module to run in place of the library's own.
 *
 * Returns a live count of `calls`, and of those that were `taken`; the `memory` of the last instance; and `squeeze`.
 * If that is set, a call is first tried with no room, and again with `squeeze()` bytes more for as long as it needs it.
 */
export function watchTranscoder(replacement) {
  const watch = { calls: 0, taken: 0, memory: undefined, squeeze: undefined };

  const watched =
    (run) =>
    (type, start, end, ceiling, ...settings) => {
      let result = FULL;
      for (let room = 0; watch.squeeze && result === FULL && end + GAP + room < ceiling; ) {
        result = run(type, start, end, end + GAP + room, ...settings);
        room += watch.squeeze() + (room >> 2);
      }
      if (result === FULL) result = run(type, start, end, ceiling, ...settings);
      if (result !== FULL) watch.calls++;
      if (result > FULL) watch.taken++;
      return result;
    };

  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, [module, ...rest]) {
      if (!isTranscoder(module)) return new Instance(module, ...rest);
      const { exports } = new Instance(replacement ?? module);
      watch.memory = exports.memory;
      return { exports: { ...exports, toJson: watched(exports.toJson), fromJson: watched(exports.fromJson) } };
    },
  });
  return watch;
}
