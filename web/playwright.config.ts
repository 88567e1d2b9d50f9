import { defineConfig } from "@playwright/test";

import { launchOptions, RESULTS } from "./tests/support/places.ts";

export default defineConfig({
  testDir: "tests",
  projects: [{ name: "tests" }, { name: "bench", testMatch: "*.bench.ts" }],
  outputDir: `${RESULTS}/runs`,
  reporter: "list",
  forbidOnly: true,
  workers: 1,
  // These only end a test that hangs. The machine may be busy with other builds.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  use: { launchOptions, viewport: { width: 1280, height: 720 }, screenshot: "only-on-failure" },
});
