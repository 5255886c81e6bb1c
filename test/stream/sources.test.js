/** What `decodeDelimited` reads from, how much it asks for, and how it lets go. */
import { once } from "node:events";
import { createReadStream } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { PassThrough, Readable, Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { setImmediate } from "node:timers/promises";
import { runInNewContext } from "node:vm";
import { describe, expect, onTestFinished, test } from "vitest";
import { decodeDelimited, decodeDelimitedBatches, encodeDelimited } from "wiretable/stream";
import { SHOP } from "../support/shop.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { concat, frame, fromHex, varintField } from "../support/wire.js";
import { chunksOf, collect, drain } from "./support.js";

const lineFrame = (count) => frame(varintField(2, count));
const BYTES = concat(lineFrame(1), lineFrame(2), lineFrame(3));
const BAD = frame(fromHex("00"));
const DONE = { done: true, value: undefined };

const countsOf = (lines) => lines.map(({ count }) => count);

/** A Web stream that is not iterable, as in Safari. It gives `chunks` and then stays open. */
function webStream(chunks, cancel) {
  const start = (controller) => {
    for (const chunk of chunks) controller.enqueue(chunk);
  };
  return Object.assign(new ReadableStream({ start, cancel }), { [Symbol.asyncIterator]: undefined });
}

/** Returns the port. */
async function listen(server) {
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

describe.each(TIERS)("$name", (tier) => {
  const Line = typeOn(tier, SHOP, "shop.Line");

  test.each(
    Object.entries({
      "a generator": () => chunksOf(BYTES, 2),
      "an async generator": async function* () {
        yield* chunksOf(BYTES, 2);
      },
      "a Node stream": () => Readable.from(chunksOf(Buffer.from(BYTES), 2)),
      "a Web stream": () => new Blob([BYTES]).stream(),
      "a Web stream that is not iterable": () =>
        Object.assign(new Blob([BYTES]).stream(), { [Symbol.asyncIterator]: undefined }),
      "an ArrayBuffer and a DataView": () => [BYTES.slice(0, 4).buffer, new DataView(BYTES.buffer, 4)],
      "bytes from another realm": () => [runInNewContext(`Uint8Array.of(${BYTES})`)],
      "one Uint8Array": () => BYTES,
      "one ArrayBuffer": () => BYTES.buffer,
    }),
  )("it reads %s", async (_, open) => {
    const source = open();
    expect(countsOf(await collect(decodeDelimited(Line, source)))).toEqual([1, 2, 3]);
    expect(source.locked).toBeFalsy();
  });

  test("text, and what is no source or no type, is a TypeError", async () => {
    const text = Readable.from([BYTES], { objectMode: false }).setEncoding("utf8");
    const { error } = await drain(decodeDelimited(Line, text));
    expect(error).toEqual(
      new TypeError(
        'decodeDelimited takes chunks of bytes, got String; read the source with no encoding; for base64, use Buffer.from(text, "base64")',
      ),
    );
    expect(text.destroyed).toBe(true);
    for (const source of [undefined, null, {}, Promise.resolve(BYTES)]) {
      expect(() => decodeDelimited(Line, source)).toThrow(/^decodeDelimited takes a stream, an iterable/);
    }
    const stream = webStream([]);
    expect(() => decodeDelimited(stream, stream)).toThrow(/^expected a message type/);
    expect(stream.locked).toBe(false);
  });

  test("a chunk is asked for only when the messages before it are taken", async () => {
    let reads = 0;
    function* source() {
      for (reads = 1; ; reads++) yield BYTES;
    }
    const messages = decodeDelimited(Line, source());
    for (const expected of [0, 1, 1, 1, 2, 2, 2, 3]) {
      await setImmediate();
      expect(reads).toBe(expected);
      await messages.next();
    }
  });

  test("a message is given as soon as it is whole, even an empty one", async () => {
    const messages = decodeDelimited(Line, webStream([lineFrame(4), frame()]));
    expect(countsOf([(await messages.next()).value, (await messages.next()).value])).toEqual([4, 0]);
  });

  test("calls of next that overlap are answered in order", async () => {
    const messages = decodeDelimited(Line, Readable.from([BYTES.subarray(0, 7), BYTES.subarray(7), BYTES, BAD]));
    const first = messages.next();
    const late = first.then(() => messages.next());
    const calls = [first, messages.next(), messages.next(), messages.next(), late];
    expect(countsOf((await Promise.all(calls)).map(({ value }) => value))).toEqual([1, 2, 3, 1, 2]);
    const [good, bad, after] = await Promise.allSettled([messages.next(), messages.next(), messages.next()]);
    expect([good.value.value.count, bad.reason.code, after.value]).toEqual([3, "invalid-tag", DONE]);
  });

  describe.each([
    ["a break", (messages) => messages.next().then(() => messages.return())],
    ["a bad message", drain],
  ])("%s", (_, leave) => {
    test("cancels and unlocks a Web stream", async () => {
      let cancels = 0;
      const stream = webStream([concat(BYTES, BAD, BYTES)], () => cancels++);
      const messages = decodeDelimited(Line, stream);
      await leave(messages);
      expect([await messages.next(), await messages.return()]).toEqual([DONE, DONE]);
      expect([cancels, stream.locked]).toEqual([1, false]);
    });

    test("destroys a Node stream", async () => {
      const stream = new PassThrough();
      stream.write(concat(BYTES, BAD));
      await leave(decodeDelimited(Line, stream));
      expect(stream.destroyed).toBe(true);
    });
  });

  test("a Web stream is cancelled even while a read waits", async () => {
    const stream = webStream([BYTES.subarray(0, 2)]);
    const messages = decodeDelimited(Line, stream);
    const waiting = messages.next();
    await setImmediate();
    await messages.return();
    expect([await waiting, stream.locked]).toEqual([DONE, false]);
  });

  describe.each([decodeDelimited, decodeDelimitedBatches])("return() of %o", (decode) => {
    test("destroys a Node stream before the first read, even one that then fails to open", async () => {
      for (const stream of [new PassThrough(), createReadStream(new URL("absent.bin", import.meta.url))]) {
        const closed = new Promise((resolve) => stream.on("close", resolve));
        expect(await decode(Line, stream).return()).toEqual(DONE);
        await closed;
      }
    });

    test("closes a socket while a read waits", async () => {
      const server = createServer();
      const socket = connect(await listen(server), "127.0.0.1");
      const [peer] = await once(server, "connection");
      const messages = decode(Line, socket);
      const waiting = [messages.next(), messages.next()];
      await setImmediate();
      expect([await messages.return(), await Promise.all(waiting)]).toEqual([DONE, [DONE, DONE]]);
      await once(peer, "close");
    });

    test("does not wait for a generator, which ends when it wakes", async () => {
      const line = new PassThrough();
      async function* source() {
        try {
          yield (await once(line, "data"))[0];
        } finally {
          line.destroy();
        }
      }
      const messages = decode(Line, source());
      const waiting = messages.next();
      expect([await messages.return(), await waiting, line.destroyed]).toEqual([DONE, DONE, false]);
      await once(line.end(BYTES), "close");
    });

    test("ends the loop where a cancel rejects the read that waits", async () => {
      let rejectRead;
      const reader = {
        read: () => new Promise((_, reject) => (rejectRead = reject)),
        cancel: async () => rejectRead(new Error("cancelled")),
        releaseLock() {},
      };
      const messages = decode(Line, { getReader: () => reader });
      expect(await Promise.all([messages.next(), messages.return()])).toEqual([DONE, DONE]);
    });
  });

  test("a server can answer a request whose stream had a bad message", async () => {
    const server = createServer(async (request, response) => {
      response.end((await drain(decodeDelimited(Line, request))).error.code);
    });
    const response = await fetch(`http://127.0.0.1:${await listen(server)}`, { method: "POST", body: BAD });
    expect(await response.text()).toBe("invalid-tag");
  });

  test("the source's error comes through as it is, and a failure to cancel hides nothing", async () => {
    const failure = new Error("the line is down");
    const broken = new ReadableStream({ pull: (controller) => controller.error(failure) });
    expect((await drain(decodeDelimited(Line, broken))).error).toBe(failure);
    const stubborn = webStream([BAD], () => Promise.reject(failure));
    expect((await drain(decodeDelimited(Line, stubborn))).error.code).toBe("invalid-tag");
    expect([broken.locked, stubborn.locked]).toEqual([false, false]);
  });

  test("in a pipeline, a slow end holds back the start", async () => {
    const total = 500;
    const counts = [];
    let lead = 0;
    function* lines() {
      for (let count = 0; count < total; count++) {
        lead = Math.max(lead, count - counts.length);
        yield encodeDelimited(Line, { count });
      }
    }
    const write = ({ count }, _, done) => setImmediate().then(() => counts.push(count) && done());
    await pipeline(
      Readable.from(lines()),
      (chunks) => decodeDelimited(Line, chunks),
      new Writable({ objectMode: true, write }),
    );
    expect(counts).toEqual([...Array(total).keys()]);
    expect(lead).toBeLessThan(50);
  });
});
