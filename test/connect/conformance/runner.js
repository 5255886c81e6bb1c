/** What the two programs share: the suite's schema, and the runner's way of talking over standard input and output. */
import { loadSync } from "../../../dist/node.js";
import { serviceDefinition } from "../../../dist/service.js";

const PACKAGE = "connectrpc.conformance.v1";
const OPTIONS = { enums: "name" };

const files = ["client_compat", "server_compat"].map((name) => `connectrpc/conformance/v1/${name}.proto`);
const schema = loadSync(files, { includeDirs: [process.env.CONFORMANCE_PROTOS] });

export const typeNamed = (name) => schema.message(`${PACKAGE}.${name}`, OPTIONS);
export const Service = serviceDefinition(schema.service(`${PACKAGE}.ConformanceService`), OPTIONS);

/** Each message comes after four bytes of length. */
export async function* receive(name) {
  let pending = Buffer.alloc(0);
  for await (const chunk of process.stdin) {
    pending = Buffer.concat([pending, chunk]);
    while (pending.length >= 4 && pending.length >= 4 + pending.readUInt32BE()) {
      const end = 4 + pending.readUInt32BE();
      yield typeNamed(name).decode(pending.subarray(4, end));
      pending = pending.subarray(end);
    }
  }
}

export function reply(name, message) {
  const bytes = typeNamed(name).encode(message);
  const length = Buffer.alloc(4);
  length.writeUInt32BE(bytes.length);
  process.stdout.write(Buffer.concat([length, bytes]));
}

export const listOf = (headers) => Array.from(headers, ([name, value]) => ({ name, value: [value] }));

export function appendList(headers, list = []) {
  for (const { name, value: values } of list) for (const value of values) headers.append(name, value);
  return headers;
}

export const anyOf = ({ typeName, bytes }) => ({ typeUrl: `type.googleapis.com/${typeName}`, value: bytes });

export const detailOf = ({ typeUrl, value }) => ({ typeName: typeUrl.split("/").pop(), bytes: value });
