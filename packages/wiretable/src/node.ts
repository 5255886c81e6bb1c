import { setUpServer } from "@wiretable/compiler/server";

setUpServer();

export { type LoadOptions, load, loadSync } from "@wiretable/compiler/load";
