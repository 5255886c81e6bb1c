/** Headless Firefox, with a new profile and its own traffic turned off. */
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "../programs.js";
import { withProcesses } from "./processes.js";

const FIREFOX = findProgram("FIREFOX");

const PREFERENCES = {
  // The page is at a numeric address. With no names, a service that is not listed below reaches nothing either.
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.normandy.enabled": false,
  "app.update.auto": false,
  "extensions.update.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "browser.region.update.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "dom.push.connection.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "toolkit.telemetry.unified": false,
  // Another tab would take a core, and might put the page in the background.
  "browser.aboutwelcome.enabled": false,
  "browser.newtabpage.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  // The page runs one script for minutes.
  "dom.max_script_run_time": 0,
};

export const version = () =>
  `Firefox ${String(execFileSync(FIREFOX, ["--version"], { stdio: "pipe" })).match(/\d[\d.]*/)[0]}`;

export const visit = (url, finished) =>
  withProcesses((home, start) => {
    const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
    writeFileSync(join(home, "user.js"), lines.join("\n"));
    const args = ["--headless", "--no-remote", "--profile", home, url];
    return start(FIREFOX, args, { MOZ_CRASHREPORTER_DISABLE: "1" }).during(finished);
  });
