/** Starts the example application by its command, in a project that has the packed package. */
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folderWith, linkPackages, ROOT, run, shell } from "../package/project.js";
import { connectClient, connectService } from "../service/connect.js";
import { blocksOf } from "../support/manual.js";
import { CHROMIUM, launch } from "./browser.js";
import { RUNTIMES } from "./find.js";
import { start } from "./start.js";
import { WORKERD } from "./workerd.js";

async function checkPage(url) {
  const browser = await launch();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  const customers = async (last) => {
    await page.getByRole("heading", { name: last }).waitFor();
    return page.locator("h2").allTextContents();
  };

  await page.goto(url);
  expect(await customers("Harbour Tea Room")).toEqual(["Harbour Tea Room", "Café Größenwahn"]);
  expect(await page.getByRole("status").textContent()).toContain("the specialized js engine");
  // The new order can come only by the stream that is still open.
  await page.getByLabel("Your name").fill("<b>Ada</b>");
  await page.getByRole("button").click();
  expect(await customers("Ada")).toEqual(["<b>Ada</b>", "Harbour Tea Room", "Café Größenwahn"]);
  expect(await page.locator("tfoot td:last-child").allTextContents()).toEqual(["€11.90", "€182.90", "€130.00"]);
  expect(errors).toEqual([]);
}

async function checkWorker(url, folder) {
  const quotes = connectClient(connectService({ includeDir: folder, entry: "shop.proto" }, "shop.Quotes"), url);
  expect((await quotes.getQuote({ lines: [{ count: 3, unitCents: 1190 }] })).totalCents).toBe(3570n);

  const bad = { method: "POST", headers: { "content-type": "application/proto" }, body: Uint8Array.of(0x12, 0x05) };
  const refusal = await fetch(`${url}shop.Quotes/GetQuote`, bad);
  expect([refusal.status, await refusal.json()]).toEqual([
    400,
    { code: "invalid_argument", message: expect.stringMatching(/^shop\.Order\.customer: /) },
  ]);

  const script = blocksOf("examples/README.md", "sh")[0]
    .replace("http://127.0.0.1:8787/", url)
    .replaceAll("examples/", "");
  expect(await shell(script, folder)).toBe(blocksOf("examples/README.md", "text")[1]);
}

test.skipIf(!CHROMIUM || !WORKERD)(
  "the page calls the server, the worker answers Connect, and all is typed",
  async () => {
    const folder = folderWith({ copy: "examples" });
    linkPackages(folder, ["@hono/node-server", "@types/node", "esbuild", "vite"], "examples/node_modules");
    // npx takes the installed workerd, as long as it is the version that the example asks for.
    linkPackages(folder, ["workerd", ".bin/workerd"], RUNTIMES);
    const ports = { PAGE_PORT: "0", SERVER_PORT: "0", WORKER_PORT: "0" };
    const said = await start(process.execPath, ["start.js"], {
      cwd: folder,
      env: { ...process.env, ...ports, npm_config_offline: "true" },
      // npx may warn between the two lines.
      ready: /(Page: .*Worker: \S+)\n/s,
    });
    const [page, worker] = said.match(/(?<=^(Page|Worker): )\S+/gm);
    await checkPage(page);
    await checkWorker(worker, folder);
    expect(await run(join(ROOT, "node_modules/.bin/tsc"), [], { cwd: folder })).toBe("");
  },
);
