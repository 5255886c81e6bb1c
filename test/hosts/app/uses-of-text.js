/** Each way in which a program comes to need a text codec. */
import { parse } from "wiretable";
import { toJsonString } from "wiretable/json";
import { fromText, toText } from "wiretable/text";
import { binaryToJsonBytes, jsonToBinary } from "wiretable/transcode";

const SCHEMA = 'syntax = "proto3"; message M { string s = 1; }';
const [VALUE, BYTES] = [{ s: "\xe9" }, Uint8Array.of(10, 2, 0xc3, 0xa9)];
const JSON_BYTES = Uint8Array.of(...Array.from('{"s":"', (unit) => unit.charCodeAt(0)), 0xc3, 0xa9, 0x22, 0x7d);

const USES = {
  decode: (type) => type.decode(BYTES).s,
  encode: (type) => type.encode(VALUE).join(),
  toJsonString: (type) => toJsonString(type, VALUE),
  toText: (type) => toText(type, VALUE),
  fromText: (type) => fromText(type, 's: "\xe9"').s,
  jsonToBinary: (type) => jsonToBinary(type, JSON_BYTES).join(),
  binaryToJsonBytes: (type) => binaryToJsonBytes(type, BYTES).join(),
  parse: () =>
    parse('message M { optional string s = 1 [default = "\\303\\251"]; }').message("M").descriptor.fields[0]
      .defaultValue,
};

/** What each gives, or the message of what it throws. */
export function useText() {
  const outcome = (use) => {
    try {
      return use(parse(SCHEMA).message("M"));
    } catch (error) {
      return error.message;
    }
  };
  return Object.fromEntries(Object.entries(USES).map(([name, use]) => [name, outcome(use)]));
}
