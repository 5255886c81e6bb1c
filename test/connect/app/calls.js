/** A client for any host. It calls the server of test/hosts/connect.test.js, and reports what came of each call. */
import { createClient, jsonCodec } from "wiretable/connect";
import { Label, Tally } from "./tally_pb.js";

const label = { text: "語".repeat(1000) };

async function valuesOf(counts, most = Infinity) {
  const values = [];
  for await (const { value } of counts) if (values.push(Number(value)) === most) break;
  return values;
}

const codeOf = (call) =>
  call.then(
    () => "none",
    (error) => error.code ?? `${error}`,
  );

async function answers(client) {
  const next = await client.next({ value: 2n ** 60n, label });
  const failure = await client.next({ value: -1, label: { text: "why" } }).catch((error) => error);
  return {
    next: [`${next.value}`, next.label.text === label.text],
    upTo: await valuesOf(client.upTo({ value: 3 })),
    failure: [failure.code, failure.message, failure.findDetails(Label)],
  };
}

async function faults(origin, protocol) {
  const at = (path) => createClient(Tally, { baseUrl: origin + path, protocol });
  const report = {};
  for (const fault of ["cut", "short", "page", "redirect", "hangUp"]) {
    const client = at(`/${fault}`);
    report[fault] = [await codeOf(client.next({})), await codeOf(valuesOf(client.upTo({})))];
  }
  report.left = await valuesOf(at("").upTo({ value: -1 }), 1);
  report.late = await codeOf(at("/silent").next({}, { timeoutMs: 20 }));
  return report;
}

export async function callAll(origin) {
  const report = {};
  for (const protocol of ["connect", "grpc-web"]) {
    const clients = [{}, { codec: jsonCodec(), useGet: true }, { gzipMinBytes: 0 }].map((options) =>
      createClient(Tally, { baseUrl: origin, protocol, ...options }),
    );
    report[protocol] = { answers: await Promise.all(clients.map(answers)), ...(await faults(origin, protocol)) };
  }
  return report;
}
