/** A page that shows the server's stream of orders, and places new ones. */
import { createClient } from "wiretable/connect";
import { Order, Orders } from "../shop.proto";
import { renderOrder } from "./render";

const client = createClient(Orders, { baseUrl: location.origin });
const [summary, list, form] = ["#summary", "main", "form"].map((it) => document.querySelector(it) as HTMLElement);

function report(error: Error): void {
  summary.textContent = error.message;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const customer = String(new FormData(form as HTMLFormElement).get("customer"));
  client.placeOrder({ customer, lines: [{ product: "Sencha, 250 g", count: 1, unitCents: 1190 }] }).catch(report);
});

async function watch(): Promise<void> {
  for await (const order of client.watchOrders({})) {
    list.prepend(renderOrder(order));
    const { name, specialized } = Order.engine;
    summary.textContent = `Live from the server, decoded by the ${specialized ? "specialized" : "generic"} ${name} engine.`;
  }
}

watch().catch(report);
