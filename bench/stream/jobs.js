/**
 * What is timed on delimited messages. A job gives `{ count, calls }`: each call handles `count` messages, and is given
 * only once its result has been found right. For one message, `prepare` has had protoc check both libraries.
 */
import assert from "node:assert/strict";
import protobuf from "protobufjs";
import {
  decodeAllDelimited,
  decodeDelimited,
  decodeDelimitedBatches,
  encodeAllDelimited,
  encodeDelimited,
} from "../../dist/stream.js";
import { frame, repeatBytes } from "../../test/support/wire.js";
import { reflectedType } from "../rivals/protobufjs.js";
import { typeOf } from "../rivals/wiretable.js";

/** A stream ends at whichever of these comes first. */
const MOST_BYTES = 2 ** 20;
const MOST_MESSAGES = 20_000;

/** Every result is stored here, so the optimizer must really build it. */
const sink = { result: undefined };

const framed = (bytes, count) => Buffer.from(repeatBytes(frame(bytes), count));

function readAll(Type, bytes) {
  const messages = [];
  for (const reader = protobuf.Reader.create(bytes); reader.pos < reader.len; )
    messages.push(Type.decodeDelimited(reader));
  return messages;
}

function writeAll(Type, messages) {
  const writer = protobuf.Writer.create();
  for (const message of messages) Type.encodeDelimited(message, writer);
  return writer.finish();
}

export function jobsFor({ bytes, entries, ...payload }, chunkSize) {
  const Ours = typeOf(payload, entries.default.source);
  const Theirs = reflectedType(payload, entries.protobufjs.source);
  const [ours, theirs] = [Ours.decode(bytes), Theirs.decode(bytes)];
  const perChunk = Math.floor(chunkSize / frame(bytes).length);
  const perStream = Math.min(Math.ceil(MOST_BYTES / bytes.length), MOST_MESSAGES);

  const assertWritten = (written, rival, count) =>
    assert(framed(entries[rival].output, count).equals(written), `${rival} writes other bytes`);

  return {
    "decode-all"() {
      const input = framed(bytes, perChunk);
      const calls = { protobufjs: () => readAll(Theirs, input), wiretable: () => decodeAllDelimited(Ours, input) };
      assert.deepEqual(calls.protobufjs(), new Array(perChunk).fill(theirs));
      assert.deepEqual(calls.wiretable(), new Array(perChunk).fill(ours));
      return { count: perChunk, calls };
    },

    "encode-all"() {
      const [ourList, theirList] = [Ours, Theirs].map((Type) =>
        Array.from({ length: perChunk }, () => Type.decode(bytes)),
      );
      const calls = {
        protobufjs: () => writeAll(Theirs, theirList),
        wiretable: () => encodeAllDelimited(Ours, ourList),
      };
      assertWritten(calls.protobufjs(), "protobufjs", perChunk);
      assertWritten(calls.wiretable(), "default", perChunk);
      return { count: perChunk, calls };
    },

    // protobufjs has no streams, so it is given all the bytes at once and never waits.
    async "decode-stream"() {
      const input = framed(bytes, perStream);
      const chunks = Array.from({ length: Math.ceil(input.length / chunkSize) }, (_, index) =>
        input.subarray(index * chunkSize, (index + 1) * chunkSize),
      );
      const calls = {
        protobufjs() {
          let seen = 0;
          const reader = protobuf.Reader.create(input);
          for (; reader.pos < reader.len; seen++) sink.result = Theirs.decodeDelimited(reader);
          return seen;
        },
        async wiretable() {
          let seen = 0;
          for await (sink.result of decodeDelimited(Ours, chunks)) seen++;
          return seen;
        },
        async batches() {
          let seen = 0;
          for await (const batch of decodeDelimitedBatches(Ours, chunks)) for (sink.result of batch) seen++;
          return seen;
        },
      };
      // The count and the last message. Keeping them all would teach V8 to make these objects in its old generation.
      for (const [rival, call] of Object.entries(calls)) {
        assert.deepEqual([await call(), sink.result], [perStream, rival === "protobufjs" ? theirs : ours]);
      }
      return { count: perStream, calls };
    },

    "encode-each"() {
      assertWritten(Theirs.encodeDelimited(theirs).finish(), "protobufjs", 1);
      assertWritten(encodeDelimited(Ours, ours), "default", 1);
      const calls = {
        protobufjs() {
          for (let index = 0; index < perStream; index++) sink.result = Theirs.encodeDelimited(theirs).finish();
        },
        wiretable() {
          for (let index = 0; index < perStream; index++) sink.result = encodeDelimited(Ours, ours);
        },
      };
      return { count: perStream, calls };
    },
  };
}
