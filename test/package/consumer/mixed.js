/** Makes a type with the build named first, and uses it with the build named second: "import" or "require". */
import { createRequire } from "node:module";

const LOADERS = { import: (entry) => import(entry), require: createRequire(import.meta.url) };
const [maker, user] = process.argv.slice(2).map((name) => LOADERS[name]);

const { loadSync } = await maker("wiretable/node");
const schema = loadSync(["shop.proto", "google/protobuf/any.proto"]);
const Order = schema.message("shop.Order");
// A type is specialized once it has had some calls.
for (let call = 0; call < 256; call++) Order.decode(new Uint8Array());

const { DecodeError, EncodeError, SchemaError, unknownFields, whichOneof } = await user("wiretable");
const { fromJson, toJson } = await user("wiretable/json");
const { fromText, toText } = await user("wiretable/text");
const { packAny, unpackAny } = await user("wiretable/wkt");
const { withOptions } = await user("wiretable/compiled");
const Varied = withOptions(Order, { maxBytes: 9, int64: "string" });
const makersJson = await maker("wiretable/json");

function classesOf(fail) {
  try {
    fail();
  } catch (error) {
    const classes = Object.entries({ SchemaError, DecodeError, EncodeError, Error });
    return classes.filter(([, type]) => error instanceof type).map(([name]) => name);
  }
}

console.log(
  JSON.stringify({
    engine: Order.engine,
    json: toJson(Order, fromText(Order, "id: 7 placed_at { seconds: 60 }")),
    text: toText(Order, fromJson(Order, { card: "visa" })).trim(),
    oneof: whichOneof(Order, { voucher: "v" }, "payment"),
    unpacked: unpackAny(Order, packAny(Order, { card: "visa" })).card,
    unknown: [...Order.decode(Uint8Array.of(0x78, 1))[unknownFields]],
    errors: {
      load: classesOf(() => loadSync("absent.proto")),
      name: classesOf(() => schema.message("shop.Absent")),
      decode: classesOf(() => Order.decode(Uint8Array.of(8))),
      encode: classesOf(() => Order.encode({ id: "seven" })),
      variedDecode: classesOf(() => Varied.decode(Uint8Array.of(8))),
      variedEncode: classesOf(() => Varied.encode({ id: "seven" })),
      variedLimit: classesOf(() => Varied.encode({ card: "longer than maxBytes" })),
      makersJson: classesOf(() => makersJson.fromJson(Order, { id: "seven" })),
      fromJson: classesOf(() => fromJson(Order, { id: "seven" })),
      toJson: classesOf(() => toJson(Order, { id: "seven" })),
      fromText: classesOf(() => fromText(Order, "id: seven")),
      toText: classesOf(() => toText(Order, { id: "seven" })),
    },
  }),
);
