import protobuf from "protobufjs";
import { describe, expect, test } from "vitest";
import { DecodeError, parse } from "wiretable";
import { decodeDelimited } from "wiretable/stream";
import { assertSame } from "../support/assert.js";
import { emptyOrder, SAMPLE_BYTES, SHOP, sampleOrder } from "../support/shop.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { concat, frame, fromHex, lengthField, varint, varintField } from "../support/wire.js";
import { chunksOf, collect, drain } from "./support.js";

const token = (size) => Uint8Array.from({ length: size }, (_, index) => index % 251);
const withToken = (size) => ({ ...emptyOrder(), token: token(size) });
const tokenFrame = (size) => frame(lengthField(6, token(size)));

describe.each(TIERS)("$name", (tier) => {
  const Order = typeOn(tier, SHOP, "shop.Order");
  const stream = concat(frame(SAMPLE_BYTES), frame(), tokenFrame(130), frame());
  const messages = [sampleOrder(), emptyOrder(), withToken(130), emptyOrder()];

  test("a stream may be cut anywhere, and have empty chunks", async () => {
    for (let cut = 0; cut <= stream.length; cut++) {
      const chunks = [stream.subarray(0, cut), new Uint8Array(), stream.subarray(cut)];
      assertSame(await collect(decodeDelimited(Order, chunks)), messages, `cut at ${cut}`);
    }
    for (const size of [1, 2, 3, 7, 64]) {
      assertSame(await collect(decodeDelimited(Order, chunksOf(stream, size))), messages, `chunks of ${size}`);
    }
  });

  test("no bytes are no messages", async () => {
    expect(await collect(decodeDelimited(Order, []))).toEqual([]);
  });

  test("it reads what protobufjs writes, on both sides of each size of length", async () => {
    const source = 'syntax = "proto3"; message Blob { bytes data = 1; }';
    const Theirs = protobuf.parse(source).root.lookupType("Blob");
    const blobs = [125, 126, 16380, 16381, 2 ** 21 - 5, 2 ** 21 - 4].map((size) => ({ data: token(size) }));
    const bytes = concat(...blobs.map((blob) => Theirs.encodeDelimited(blob).finish()));
    assertSame(await collect(decodeDelimited(typeOn(tier, parse(source), "Blob"), chunksOf(bytes, 5000))), blobs);
  });

  test("a length may be padded to ten bytes, but not to eleven", async () => {
    const padded = (size) => concat(varint(SAMPLE_BYTES.length, size), SAMPLE_BYTES);
    const { taken, error } = await drain(decodeDelimited(Order, chunksOf(concat(padded(10), padded(11)), 3)));
    assertSame(taken, [sampleOrder()]);
    expect(error).toMatchObject({ code: "invalid-varint", offset: padded(10).length });
  });

  test("a stream that ends inside a message is an error, after the whole messages", async () => {
    const [first, second] = [frame(SAMPLE_BYTES), tokenFrame(130)];
    for (let size = 1; size < second.length; size++) {
      const { taken, error } = await drain(decodeDelimited(Order, [concat(first, second.subarray(0, size))]));
      const where = size < 2 ? "inside a length" : `after ${size - 2} of 133 bytes`;
      assertSame(taken, [sampleOrder()]);
      expect(error).toBeInstanceOf(DecodeError);
      expect(error).toMatchObject({ code: "truncated", path: "shop.Order", offset: first.length });
      expect(error.message).toBe(`shop.Order: the stream ends ${where} (message 2, byte ${first.length})`);
    }
  });

  test.each([1, 5, 1000])("an error has its place in the stream, with chunks of %i", async (size) => {
    const bad = frame(lengthField(3, fromHex("0a 28 41")));
    const { taken, error } = await drain(decodeDelimited(Order, chunksOf(concat(stream, bad, stream), size)));
    const offset = stream.length + bad.indexOf(0x28);
    assertSame(taken, messages);
    expect(error).toBeInstanceOf(DecodeError);
    expect(error).toMatchObject({ code: "truncated", path: "shop.Order.lines[0].sku", offset });
    expect(error.message).toBe(
      `shop.Order.lines[0].sku: length 40 runs past the end of its message (message 5, byte ${offset})`,
    );
  });

  test("maxBytes is for each message, and is checked before its bytes are asked for", async () => {
    const Limited = typeOn(tier, SHOP, "shop.Order", { maxBytes: 12 });
    function* source() {
      yield concat(tokenFrame(10), tokenFrame(10), varint(13));
      throw new Error("read too far");
    }
    const { taken, error } = await drain(decodeDelimited(Limited, source()));
    assertSame(taken, [withToken(10), withToken(10)]);
    expect(error).toMatchObject({ code: "max-bytes", offset: 26 });
  });

  test.each([2n ** 31n, 2n ** 32n, 2n ** 35n + 1n, 2n ** 63n])("a length of %s does not wrap", async (length) => {
    const Widest = typeOn(tier, SHOP, "shop.Order", { maxBytes: 2 ** 31 - 1 });
    const { taken, error } = await drain(decodeDelimited(Widest, [varint(length)]));
    expect([taken, error.code]).toEqual([[], "max-bytes"]);
  });

  test("a length that lies claims no memory", async () => {
    const before = process.memoryUsage().arrayBuffers;
    let during;
    function* source() {
      yield concat(varint(2 ** 29), token(100));
      during = process.memoryUsage().arrayBuffers;
    }
    expect((await drain(decodeDelimited(Order, source()))).error.code).toBe("truncated");
    expect(during - before).toBeLessThan(2 ** 24);
  });

  test.each(["copy", "view"])("a source may fill its buffer again, with bytes: %s", async (bytes) => {
    const sizes = [5, 200, 40, 3, 90, 30];
    const frames = sizes.map((size) => frame(lengthField(6, token(size)), varintField(99, size)));
    function* source() {
      const buffer = Buffer.alloc(64);
      for (const chunk of chunksOf(concat(...frames), 64)) {
        buffer.set(chunk);
        yield buffer.subarray(0, chunk.length);
        buffer.fill(0xff);
      }
    }
    const taken = await collect(decodeDelimited(typeOn(tier, SHOP, "shop.Order", { bytes }), source()));
    assertSame(
      taken.map((order) => frame(Order.encode(order))),
      frames,
    );
  });

  test("the options of the type hold", async () => {
    const Picked = typeOn(tier, SHOP, "shop.Order", { pick: ["id"], int64: "string" });
    assertSame(await collect(decodeDelimited(Picked, frame(SAMPLE_BYTES))), [{ id: "7" }]);
  });
});
