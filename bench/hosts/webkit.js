/** WebKitGTK's MiniBrowser, which has Safari's JavaScript engine, and no updates or telemetry to turn off. */
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { findProgram } from "../programs.js";
import { withProcesses } from "./processes.js";

const MINIBROWSER = findProgram("MINIBROWSER");
const XVFB = findProgram("XVFB");

/** It has no headless mode, so it is given a display of its own. */
const withBrowser = (args, use) =>
  withProcesses(async (_home, start) => {
    const display = start(XVFB, ["-displayfd", "1", "-nolisten", "tcp"]);
    const [number] = await display.during(once(display.stdout, "data"));
    const env = {
      DISPLAY: `:${String(number).trim()}`,
      // Without these it would start a session bus and an accessibility bus, which outlive it.
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
      NO_AT_BRIDGE: "1",
      // Drawing by software OpenGL would take a core.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    };
    return use(start(MINIBROWSER, args, env));
  });

export const version = () =>
  withBrowser(["--version"], async ({ stdout }) => `WebKitGTK ${(await text(stdout)).match(/\d[\d.]*/)[0]}`);

export const visit = (url, finished) => withBrowser([url], (browser) => browser.during(finished));
