/** Calls a function in a new Node process, so that no measurement inherits another's heap or inline caches. */
import { fork } from "node:child_process";
import { once } from "node:events";
import { serialize } from "node:v8";

/**
 * Gives what the export `name` of the module at `url` gives for `args`. The process has `gc` and this one's flags, so
 * `node --cpu-prof` profiles each. If it fails, the error says that `subject` could not be measured.
 */
export async function callInChild(subject, { url, name, args, execPath }) {
  const execArgv = [...process.execArgv, "--expose-gc"];
  const child = fork(new URL("./child-main.js", import.meta.url), { execPath, execArgv });
  let reply;
  child.on("message", (message) => {
    reply = message;
  });
  // Serialized by hand, since "advanced" messages would also go the other way, and an older Node cannot read those.
  child.send(serialize({ url: String(url), name, args }).toString("base64"));
  await once(child, "close");
  if (!reply) throw new Error(`${subject} could not be measured`);
  return reply.result;
}
