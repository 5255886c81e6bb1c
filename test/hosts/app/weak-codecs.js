/** Puts in the place of Node's text codecs those of the host that `CODECS` names. */
const { TextDecoder: Decoder, TextEncoder: Encoder } = globalThis;

class Utf8Only extends Decoder {
  constructor(label = "utf-8", options = {}) {
    if (label !== "utf-8") throw new RangeError(`unknown encoding ${label}`);
    super(label, options);
  }
}

const HOSTS = {
  none: { TextDecoder: undefined, TextEncoder: undefined },
  "only UTF-8": { TextDecoder: Utf8Only },
  "fatal is refused": {
    TextDecoder: class extends Decoder {
      constructor(label, options) {
        if (options?.fatal) throw new Error("fatal is unsupported");
        super(label, options);
      }
    },
  },
  "the options are ignored": {
    TextDecoder: class extends Decoder {
      constructor(label) {
        super(label, {});
      }
    },
  },
  "no encodeInto": {
    TextEncoder: class {
      encoding = "utf-8";
      encode = (text) => new Encoder().encode(text);
    },
  },
  "an encoder with only methods": {
    TextEncoder: class {
      encode = (text) => new Encoder().encode(text);
      encodeInto = (text, target) => new Encoder().encodeInto(text, target);
    },
  },
  // Safari's lasts for 2 GiB, and this one for 64 KiB.
  "a decoder wears out": {
    TextDecoder: class extends Decoder {
      #read = 0;
      decode(bytes) {
        if (this.#read > 2 ** 16) throw new RangeError("Bad value");
        this.#read += bytes.length;
        return super.decode(bytes);
      }
    },
  },
};

Object.assign(globalThis, HOSTS[process.env.CODECS] ?? process.exit(2));
