import { defineConfig } from "vitest/config";
import { languages } from "./scripts/languages-plugin.js";

export default defineConfig({
  plugins: [languages()],
  test: {
    include: ["tests/unit/**/*.test.ts"],
    setupFiles: ["tests/support/language.ts"],
    environment: "happy-dom",
    allowOnly: false,
  },
});
