import { defineConfig } from "@playwright/test";

export default defineConfig({
  // Only a hang takes this long, even on a busy machine.
  timeout: 600_000,
  expect: { timeout: 60_000 },
  forbidOnly: true,
  workers: 1,
  reporter: "list",
  // The package must be tested as it was built.
  build: { external: ["**/dist/**"] },
  use: { actionTimeout: 60_000, launchOptions: { executablePath: process.env.CHROMIUM } },
  projects: [
    { name: "package", testDir: "package/tests" },
    { name: "page", testDir: "page/tests", testIgnore: "engines.test.ts" },
    { name: "engines", testDir: "page/tests", testMatch: "engines.test.ts" },
    { name: "screenshot", testDir: "page/tests", testMatch: "screenshot.ts" },
  ],
});
