/** The process that child.js starts. */
import { once } from "node:events";
import { deserialize } from "node:v8";

const [message] = await once(process, "message");
const { url, name, args } = deserialize(Buffer.from(message, "base64"));
const result = await (await import(url))[name](...args);
process.send({ result }, () => process.disconnect());
