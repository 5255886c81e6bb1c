/** Headless Chromium, as the tests launch it. */
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { CHROMIUM, launch } from "../../test/hosts/browser.js";
import { absence } from "../programs.js";

if (!CHROMIUM) throw absence("Chromium", "chromium", "CHROMIUM");

export const version = () => String(execFileSync(CHROMIUM, ["--version"], { stdio: "pipe" })).match(/^\D*[\d.]+/)[0];

export async function visit(url, finished) {
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.goto(url, { waitUntil: "commit" });
    const crashed = once(page, "crash").then(() => Promise.reject(new Error("the page crashed")));
    return await Promise.race([finished, crashed]);
  } finally {
    await browser.close();
  }
}
