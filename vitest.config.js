import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      {
        find: /^@wiretable\/(kernel|transcoder|fingerprint|accessors|json-accessors|steps)$/,
        replacement: path("build/$1.js"),
      },
      // Tests may reach past what a package exports. imports.test.js holds the sources to it.
      { find: /^@wiretable\/([\w-]+)(.*)/, replacement: path("packages/$1/src$2") },
      { find: /^wiretable$/, replacement: path("packages/wiretable/src/index.ts") },
      { find: /^wiretable\/([\w-]+)$/, replacement: path("packages/wiretable/src/$1.ts") },
      { find: "#long", replacement: path("packages/grpc/src/require-long.cjs") },
      { find: "#host/specializer", replacement: path("packages/runtime/src/host/with-eval.ts") },
      { find: "#host/kernel", replacement: path("packages/runtime/src/host/kernel-server.ts") },
      { find: "#host/transcoder", replacement: path("packages/runtime/src/host/transcoder-inline.ts") },
      { find: "#host", replacement: path("packages/runtime/src/host/server.ts") },
    ],
  },
  test: {
    include: ["packages/**/*.test.js", "test/**/*.test.js"],
    projects: [
      { extends: true, test: { name: "sources", exclude: ["**/node_modules/**", "test/{hosts,package}/**"] } },
      "test/package/vitest.config.js",
    ],
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
