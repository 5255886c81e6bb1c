/** All that needs files or protoc, done once and outside the timed process. */
import { fromDescriptorSet } from "../dist/index.js";
import { protocDescriptorSet } from "../test/support/protoc.js";
import { assertAgreement, protocReader } from "./agreement.js";
import { narrow, outlineOf } from "./outline.js";
import { RIVALS } from "./rivals/index.js";
import { LEAVES } from "./rivals/picks.js";
import { SOURCES } from "./rivals/sources.js";

const subjects = new WeakMap();

function subjectOf(payload) {
  const descriptorSet = protocDescriptorSet(payload);
  const { descriptor, decode } = fromDescriptorSet(descriptorSet).message(payload.type, {
    defaults: false,
    unknownFields: "drop",
  });
  const message = decode(payload.bytes);
  const outline = outlineOf(descriptor, message);
  const leafOutline = LEAVES[payload.name] && narrow(outline, LEAVES[payload.name]);
  return {
    ...payload,
    descriptorSet,
    descriptor,
    message,
    outline,
    leafOutline,
    read: protocReader(payload),
    entries: {},
  };
}

async function admit(rival, subject) {
  try {
    const source = (await SOURCES[rival]?.(subject)) ?? subject.descriptorSet;
    const codec = await RIVALS[rival].load(subject, source);
    return { source, output: codec.encode && assertAgreement(codec, subject, subject.read) };
  } catch (error) {
    if (RIVALS[rival].mayFail && error.code !== "ERR_MODULE_NOT_FOUND") return { fault: error.message };
    throw new Error(`${rival} on ${subject.name}: ${error.message}`, { cause: error });
  }
}

/**
 * Gives the payload as plain data for `measure`. Its `entries` have, for each of the rivals that it suits, either the
 * `source` that the rival loads and the `output` that was found right, or the `fault` that keeps it from being timed.
 */
export async function prepare(payload, rivals) {
  if (!subjects.has(payload)) subjects.set(payload, subjectOf(payload));
  const subject = subjects.get(payload);
  const entries = {};
  for (const rival of rivals.filter((name) => RIVALS[name].suits?.(payload) ?? true)) {
    subject.entries[rival] ??= await admit(rival, subject);
    entries[rival] = subject.entries[rival];
  }
  const { name, type, bytes, outline, leafOutline } = subject;
  return { name, type, bytes, outline, leafOutline, entries };
}
