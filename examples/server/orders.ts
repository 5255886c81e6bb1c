import type { Order } from "../shop.proto";

export const orders: Order[] = [
  {
    id: 1042n,
    customer: "Café Größenwahn",
    status: "SHIPPED",
    placedAt: new Date("2026-03-02T09:15:00Z"),
    lines: [
      { product: "Espresso beans, 1 kg", count: 4, unitCents: 2450 },
      { product: "Paper filters", count: 10, unitCents: 320 },
    ],
  },
  {
    id: 1043n,
    customer: "Harbour Tea Room",
    status: "PAID",
    placedAt: new Date("2026-03-04T14:40:00Z"),
    lines: [
      { product: "Sencha, 250 g", count: 6, unitCents: 1190 },
      { product: "Cast-iron teapot", count: 2, unitCents: 4800 },
      { product: "Bamboo whisk", count: 1, unitCents: 1550 },
    ],
  },
];
