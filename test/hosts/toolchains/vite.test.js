/** Vite 7, which pre-bundles with esbuild. */
import { testVite } from "../../package/vite-cases.js";
import { toolPath } from "./project.js";

testVite(await import(toolPath("vite/dist/node/index.js")));
