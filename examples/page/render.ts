import type { Order } from "../shop.proto";

const euros = (cents: number) => (cents / 100).toLocaleString("en", { style: "currency", currency: "EUR" });

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

const row = (tag: string, ...cells: unknown[]) => element("tr", ...cells.map((cell) => element(tag, `${cell}`)));

export function renderOrder({ id, customer, status, placedAt, lines }: Order): HTMLElement {
  const date = placedAt?.toLocaleDateString("en", { dateStyle: "long" });
  const rows = lines.map(({ product, count, unitCents }) => row("td", product, count, euros(count * unitCents)));
  const total = lines.reduce((sum, { count, unitCents }) => sum + count * unitCents, 0);
  return element(
    "article",
    element("header", element("h2", customer), element("mark", `${status}`)),
    element("p", `Order ${id} · ${date}`),
    element(
      "table",
      element("thead", row("th", "Product", "Count", "Amount")),
      element("tbody", ...rows),
      element("tfoot", row("td", "Total", "", euros(total))),
    ),
  );
}
