/** One schema, written twice: as `.proto` files for protoc, and with `define`. */
import { define, field } from "wiretable/define";

export const SCALARS =
  "double float int32 int64 uint32 uint64 sint32 sint64 fixed32 fixed64 sfixed32 sfixed64 bool string bytes".split(" ");

const each = (line) => SCALARS.map((kind, index) => line(kind, index + 1));

export const FILES = {
  "money.proto": `syntax = "proto3";
    package money;
    message Money { sint64 cents = 1; Currency currency = 2; }
    enum Currency { EUR = 0; USD = 1; }`,
  "shop.proto": `syntax = "proto3";
    package shop.v1;
    import "money.proto";
    message Order {
      uint64 order_id = 1;
      Status status = 2;
      repeated Line lines = 3;
      map<string, Line> by_sku = 4;
      map<int64, Status> history = 5;
      optional string note = 6;
      oneof payment_method { string card_number = 7; money.Money cash = 8; Gift.Kind gift = 9; }
      optional Status last_status = 10;
      Order parent = 11;
      Customer customer = 12;
      Scalars scalars = 536870911;
      message Line { string sku = 1; money.Money price = 2; repeated Status steps = 3; }
      message Gift { enum Kind { CARD = 0; BOX = 1; } }
    }
    message Customer {
      int32 user_name = 1;
      int32 old_id = 2;
      int32 userID = 3;
      int32 URL = 4;
      int32 point_x = 5;
      int32 sha256_sum = 6;
      optional int32 _rev = 7;
      map<bool, bytes> rawFLAGS = 8;
      repeated Order orders = 9;
    }
    message Scalars {
      ${each((kind, number) => `${kind} one_${kind} = ${number};`).join("\n")}
      ${each((kind, number) => `repeated ${kind} many_${kind} = ${number + 20};`).join("\n")}
    }
    enum Status { NEW = 0; PAID = 1; LOST = -1; }`,
};

const Currency = define.enum("money.Currency", { EUR: 0, USD: 1 });
const Money = define("money.Money", { cents: field.sint64(1), currency: field.enum(2, Currency) });
const Status = define.enum("shop.v1.Status", { NEW: 0, PAID: 1, LOST: -1 });
const Kind = define.enum("shop.v1.Order.Gift.Kind", { CARD: 0, BOX: 1 });

const Line = define("shop.v1.Order.Line", {
  sku: field.string(1),
  price: field.message(2, Money),
  steps: field.repeated(3, Status),
});

const capital = (word) => word[0].toUpperCase() + word.slice(1);

const Scalars = define(
  "shop.v1.Scalars",
  Object.fromEntries([
    ...each((kind, number) => [`one${capital(kind)}`, field[kind](number)]),
    ...each((kind, number) => [`many${capital(kind)}`, field.repeated(number + 20, kind)]),
  ]),
);

const Customer = define("shop.v1.Customer", {
  userName: field.int32(1),
  old_id: field.int32(2),
  userID: field.int32(3),
  URL: field.int32(4),
  pointX: field.int32(5),
  sha256Sum: field.int32(6),
  _rev: field.optional(7, "int32"),
  rawFLAGS: field.map(8, "bool", "bytes"),
  orders: field.repeated(9, () => Order),
});

export const ORDER_FIELDS = {
  orderId: field.uint64(1),
  status: field.enum(2, Status),
  lines: field.repeated(3, Line),
  bySku: field.map(4, "string", Line),
  history: field.map(5, "int64", Status),
  note: field.optional(6, "string"),
  paymentMethod: field.oneof({ cardNumber: field.string(7), cash: field.message(8, Money), gift: field.enum(9, Kind) }),
  lastStatus: field.optional(10, Status),
  parent: field.message(11, () => Order),
  customer: field.message(12, Customer),
  scalars: field.message(536870911, Scalars),
};

export const Order = define("shop.v1.Order", ORDER_FIELDS);
