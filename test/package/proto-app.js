/** An application that imports `.proto` files, for the tests of the build tools. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const money = (units) => `syntax = "proto2"; package money;
import "common/note.proto";
enum Unit { ${units} }
// An amount.
message Money { optional int64 cents = 1; optional common.Note note = 2; }`;

export const BROKEN_MONEY = 'syntax = "proto2";\npackage money;\nmessage Money { optional Cents cents = 1; }';

/** `money.proto` names its import from the top of the tree, and `order.proto` has code for the values of `Unit`. */
export const PROTOS = {
  "protos/common/note.proto": 'syntax = "proto3"; package common; message Note { string text = 1; }',
  "protos/common/money.proto": money("EUR = 0;"),
  "protos/order.proto": `syntax = "proto2"; package shop;
    import "common/money.proto"; import "google/protobuf/any.proto"; import "google/protobuf/timestamp.proto";
    message Order {
      optional money.Money total = 1;
      optional google.protobuf.Timestamp at = 2;
      optional money.Unit unit = 3;
      optional google.protobuf.Any extra = 4;
    }
    message Unused { optional string unused_field = 1; }
    service Orders { rpc Total(Order) returns (money.Money); }
    service Idle { rpc Wait(Unused) returns (Unused); }`,
};

/** Needs `int64: "string"`. Its last field is a unit that `money.proto` does not have at first. */
export const reportSource = (order = "./protos/order.proto") => `import { Order, Orders } from "${order}";
  const bytes = Order.encode({ total: { cents: "5", note: { text: "a" } }, at: new Date(1000) });
  const { name, specialized } = Order.engine;
  const call = [Orders.total.path, Orders.total.responseDeserialize(Orders.total.responseSerialize({ cents: 2 }))];
  export const report = JSON.stringify({ engine: { name, specialized }, call, ...Order.decode(Uint8Array.of(...bytes, 24, 1)) });`;

export const reportOf = (name, more) => ({
  engine: { name, specialized: true },
  call: ["/shop.Orders/Total", { cents: "2" }],
  total: { cents: "5", note: { text: "a" } },
  at: { seconds: "1", nanos: 0 },
  ...more,
});

export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}
