/** Asks a gRPC server for the files of a service, and returns a client. For an older server, replace `v1` with `v1alpha`. */
import * as grpc from "@grpc/grpc-js";
import { fromFileDescriptors, parse } from "wiretable";
import { fromSchema } from "wiretable/grpc";

const reflection = fromSchema(
  parse(`
  syntax = "proto3";
  package grpc.reflection.v1;
  service ServerReflection { rpc ServerReflectionInfo(stream Question) returns (stream Answer); }
  message Question { string symbol = 4; }
  message Answer { Found found = 4; Failure failure = 7; }
  message Found { repeated bytes files = 1; }
  message Failure { string text = 2; }
`),
);

export async function connect(address, credentials, service) {
  const Reflection = grpc.makeClientConstructor(reflection["grpc.reflection.v1.ServerReflection"], "ServerReflection");
  const server = new Reflection(address, credentials);
  const files = [];
  try {
    const call = server.serverReflectionInfo();
    call.end({ symbol: service });
    for await (const { found, failure } of call) {
      if (failure) throw new Error(`${service}: ${failure.text}`);
      files.push(...found.files);
    }
  } finally {
    server.close();
  }
  const definition = fromSchema(fromFileDescriptors(files, { lenient: true }), { longs: String });
  const Client = grpc.makeClientConstructor(definition[service], service);
  return new Client(address, credentials);
}
