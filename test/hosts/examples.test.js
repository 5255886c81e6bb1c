/** Starts each example by its command, in a project that has the packed package. */
import { mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folderWith, ROOT, shell } from "../package/project.js";
import { blocksOf } from "../support/manual.js";
import { protocDecode, protocEncode } from "../support/protoc.js";
import { CHROMIUM, launch } from "./browser.js";
import { findHost, RUNTIMES } from "./find.js";
import { start } from "./start.js";

const WORKERD = findHost("workerd");

const folder = folderWith({ copy: "examples", files: { "package.json": '{ "type": "module" }' } });
const link = (target, name) => symlinkSync(realpathSync(target), join(folder, "node_modules", name));
mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
link(join(ROOT, "test/node_modules/esbuild"), "esbuild");

const source = (type) => ({ includeDir: folder, entry: "shop.proto", type });
const bodyOf = async (response) => Buffer.from(await response.arrayBuffer());

function startExample(name) {
  const env = { ...process.env, PORT: "0", SERVICE_PORT: "0", npm_config_offline: "true" };
  return start(process.execPath, [`${name}/start.js`], {
    cwd: folder,
    env,
    ready: new RegExp(`${name}: (\\S+)\n`, "i"),
  });
}

test("the service answers with orders that protoc reads", async () => {
  const url = await startExample("service");
  const text = protocDecode(source("shop.OrderList"), await bodyOf(await fetch(url)));
  expect(text.match(/(id|status|seconds): \w+/g)).toEqual([
    ...["id: 1042", "status: SHIPPED", "seconds: 1772442900"],
    ...["id: 1043", "status: PAID", "seconds: 1772635200"],
  ]);
  expect((await fetch(new URL("/absent", url))).status).toBe(404);
});

test.skipIf(!CHROMIUM)("the page shows the service's orders, or why it cannot", async () => {
  const url = await startExample("page");
  const browser = await launch();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const messages = [];
  page.on("console", (message) => messages.push(message.text()));
  const summary = () => page.getByRole("status").filter({ hasNotText: "Loading" }).textContent();

  await page.goto(url);
  expect(await summary()).toMatch(/^Decoded from \d+ bytes .* by the wasm engine/);
  expect(await page.locator("h2").allTextContents()).toEqual(["Café Größenwahn", "Harbour Tea Room"]);
  expect(await page.locator("tfoot td:last-child").allTextContents()).toEqual(["€130.00", "€182.90"]);
  expect(messages).toEqual([]);

  await page.route("**/orders", (route) => route.fulfill({ body: Buffer.of(0x0a, 0x05) }));
  await page.reload();
  expect(await summary()).toMatch(/^The orders could not be loaded: shop\.OrderList\.orders/);
});

test.skipIf(!WORKERD)("the worker answers an order with a quote, and bad bytes with their fault", async () => {
  // npx takes the installed workerd, as long as it is the version that the example asks for.
  link(join(RUNTIMES, "workerd"), "workerd");
  link(WORKERD, ".bin/workerd");
  const url = await startExample("worker");
  const post = (body) => fetch(url, { method: "POST", body });

  const order = "lines { count: 3 unit_cents: 1190 } lines { count: 1 unit_cents: 30 }";
  const reply = await post(protocEncode(source("shop.Order"), order));
  expect(JSON.parse(reply.headers.get("x-engine"))).toEqual({ name: "wasm", specialized: true });
  expect(protocDecode(source("shop.Quote"), await bodyOf(reply))).toBe("item_count: 4\ntotal_cents: 3600\n");

  const refusal = await post(Uint8Array.of(0x12, 0x05));
  expect([refusal.status, await refusal.text()]).toEqual([400, expect.stringMatching(/^shop\.Order\.customer: /)]);
  expect((await fetch(url)).status).toBe(405);

  const script = blocksOf("examples/README.md", "sh")[0]
    .replace("http://127.0.0.1:8787/", url)
    .replaceAll("examples/", "");
  expect(await shell(script, folder)).toBe(blocksOf("examples/README.md", "text")[0]);
});
