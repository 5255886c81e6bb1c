/** Encodes and decodes an order with a schema from each way of loading one, and prints what came of it. */
const { readFileSync } = require("node:fs");

module.exports = function job({ parse, fromDescriptorSet }, { loadSync }) {
  const loaded = loadSync("shop.proto");
  const schemas = [loaded, parse(readFileSync("shop.proto", "utf8")), fromDescriptorSet(loaded.toDescriptorSet())];
  const results = schemas.map((schema) => {
    const Order = schema.message("shop.Order");
    // A type is specialized once it has had some calls.
    for (let call = 0; call < 256; call++) Order.decode(new Uint8Array());
    const bytes = Order.encode({ id: 7n, lines: [{ sku: "Ä-1", count: 2 }], placedAt: { seconds: 60n } });
    return { engine: Order.engine, hex: Buffer.from(bytes).toString("hex"), order: Order.decode(bytes) };
  });
  console.log(JSON.stringify(results, (_, value) => (typeof value === "bigint" ? `${value}n` : value)));
};
