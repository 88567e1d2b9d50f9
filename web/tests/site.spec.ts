// The site as a whole: its download, working offline, new releases, the home screen and the manual.

import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { expect, type Page } from "@playwright/test";

import { write } from "./support/native.ts";
import { SITE } from "./support/places.ts";
import { test } from "./support/player.ts";

const releasesKept = (page: Page): Promise<string[]> => page.evaluate(() => caches.keys());

async function untilKeptOffline(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

test("the download shows its progress, and a choice made meanwhile waits for it", async ({
  player,
  page,
  context,
}) => {
  const session = await context.newCDPSession(page);
  const limit = (downloadThroughput: number): Promise<unknown> =>
    session.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 0,
      downloadThroughput,
      uploadThroughput: -1,
    });
  await limit(150_000);
  await page.goto(player.host.address);
  await expect(page.locator("#status")).toHaveText(/^Downloading… [1-9]\d?%$/);
  await page.getByRole("button", { name: "Two screens" }).click();
  await player.photograph("downloading");
  await limit(-1);
  await expect(page.locator("#canvas")).toBeVisible();
});

test("a download that fails says so", async ({ player, page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404, body: "gone" }));
  await page.goto(player.host.address);
  await expect(page.locator("#status")).toHaveText(/could not be downloaded/);
});

test("once opened, the game and the manual work with no network", async ({
  player,
  page,
  context,
}) => {
  await player.visit();
  await untilKeptOffline(page);
  player.host.close();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await context.setOffline(true);
  await page.getByRole("link", { name: "Manual" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Playing");
  await player.photograph("manual");
  await page.goto(`${player.host.address}index.html?probe`);
  await player.startNight();
  await player.photograph("offline");
});

test("a new release is taken at once, and then kept in the old one's place", async ({
  player,
  page,
}, { outputDir }) => {
  await player.visit();
  await untilKeptOffline(page);
  const [old] = await releasesKept(page);
  cpSync(SITE, outputDir, { recursive: true });
  for (const [file, from, to] of [
    ["index.html", "Last one night on a farm, then run home at dawn.</p>", "New!</p>"],
    ["offline.js", 'RELEASE = "', 'RELEASE = "new '],
  ] as const) {
    write(join(outputDir, file), readFileSync(join(SITE, file), "utf8").replace(from, to));
  }
  player.host.folder = outputDir;
  await page.goto(player.host.address);
  await expect(page.locator(".pitch")).toHaveText("New!");
  await expect.poll(() => releasesKept(page)).toEqual([old?.replace(/ (\w+)$/, " new $1")]);
  player.host.close();
  await player.reload();
  await expect(page.locator(".pitch")).toHaveText("New!");
});

test("Chromium would add it to a home screen", async ({ player, playwright, launchOptions }, {
  outputDir,
}) => {
  // A private window installs nothing.
  const context = await playwright.chromium.launchPersistentContext(outputDir, launchOptions);
  const page = await context.newPage();
  await page.goto(player.host.address);
  await untilKeptOffline(page);
  const session = await context.newCDPSession(page);
  expect(await session.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  expect((await session.send("Page.getAppManifest")).manifest.startUrl).toBe(player.host.address);
  await context.close();
});

test("every link leads to a file of the site, and to a heading that is there", () => {
  const pages = readdirSync(SITE, { recursive: true, encoding: "utf8" });
  const ours = pages.filter((path) => path.endsWith(".html") && !path.startsWith("licences"));
  expect(ours).toContain("manual/browser.html");
  const broken = ours.flatMap((path) => {
    const links = readFileSync(join(SITE, path), "utf8").matchAll(
      / (?:href|src)="(?!https:)([^"#]*)#?([^"]*)"/g,
    );
    const isBroken = ([, file, heading]: string[]): boolean => {
      const target = file
        ? join(SITE, path, "..", file.replace(/\/$/, "/index.html"))
        : join(SITE, path);
      return (
        !existsSync(target) ||
        (!!heading && !readFileSync(target, "utf8").includes(`id="${heading}"`))
      );
    };
    return [...links].filter(isBroken).map(([link]) => path + link);
  });
  expect(broken).toEqual([]);
});
