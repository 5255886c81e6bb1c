import { defineConfig } from "vitest/config";
import packed from "../../package/vitest.config.js";

export default defineConfig({
  test: { ...packed.test, include: ["hosts/toolchains/*.test.js"], testTimeout: 300_000, fileParallelism: false },
});
