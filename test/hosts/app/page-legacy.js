import { compiled } from "./compiled.js";
import { probe } from "./probe.js";
import { publish } from "./publish.js";

async function report() {
  return { charset: document.characterSet, parsed: await probe(), compiled: await probe({}, compiled) };
}

publish(report());
