/** The script of the page: it fetches its work from page-server.js, and posts back the results or the error. */
import { measure } from "../measure.js";

function reviveBytes(_key, value) {
  return value?.base64 === undefined ? value : Uint8Array.from(atob(value.base64), (byte) => byte.charCodeAt(0));
}

async function work() {
  if (!crossOriginIsolated) throw new Error("the page is not cross-origin isolated, so its clock is too coarse");
  const response = await fetch("/work");
  return measure(...JSON.parse(await response.text(), reviveBytes));
}

const outcome = await work().then(
  (results) => ({ results }),
  (error) => ({ error: `${error}\n${error.stack}` }),
);
await fetch("/outcome", { method: "POST", body: JSON.stringify(outcome) });
