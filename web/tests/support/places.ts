// What the scripts that run these have made ready.

import { join } from "node:path";

function given(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set: run scripts/web-test or scripts/bench-web`);
  return value;
}

export const REPOSITORY = join(import.meta.dirname, "../../..");
export const SITE = join(REPOSITORY, "dist/site");
export const RESULTS = join(given("CARGO_TARGET_DIR"), "web-test");
export const NATIVE_BINARY = given("NATIVE_BINARY");
export const launchOptions = {
  executablePath: given("CHROMIUM"),
  args: ["--disable-gpu", "--enable-unsafe-swiftshader"],
};
