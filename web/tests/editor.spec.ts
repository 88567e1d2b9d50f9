// The editor on the site: drawing, reloading, exporting and playing, and what the browser keeps.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { expect } from "@playwright/test";
import { PNG } from "pngjs";

import { Artist } from "./support/artist.ts";
import { NATIVE_BINARY, REPOSITORY, SITE } from "./support/places.ts";
import { test } from "./support/player.ts";

const DEVICES = {
  desktop: { viewport: { width: 1280, height: 720 }, hasTouch: false },
  tablet: { viewport: { width: 820, height: 1180 }, hasTouch: true },
};

for (const [device, options] of Object.entries(DEVICES)) {
  test.describe(device, () => {
    test.use(options);

    test("a zombie is drawn, outlasts a reload with no network, is exported and is played", async ({
      player,
      page,
      context,
    }) => {
      const artist = await Artist.at(page, `${player.host.address}editor/`, options.hasTouch);
      await artist.press("New zombie");
      await artist.type("Id", "tom");
      await artist.press("Make it");
      const [from, to] = [
        await artist.spot("Canvas", 0.16, 0.03),
        await artist.spot("Canvas", 0.84, 0.03),
      ];
      await artist.drag([from], [to]);
      await artist.photograph(device);
      if (options.hasTouch) {
        const [fitted, { x, y }] = [
          await artist.box("Canvas"),
          await artist.spot("Canvas", 0.5, 0.03),
        ];
        const apart = (gap: number): { x: number; y: number }[] => [
          { x: x - 200 - gap, y },
          { x: x - 200 + gap, y },
        ];
        await artist.drag(apart(20), apart(25), apart(50));
        expect(await artist.box("Canvas")).not.toEqual(fitted);
        await artist.press("Fit");
        expect(await artist.box("Canvas")).toEqual(fitted);
      }

      await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
      await context.setOffline(true);
      const asked: string[] = [];
      page.on("dialog", (dialog) => (asked.push(dialog.type()), void dialog.accept()));
      await page.reload();
      await artist.sees("Your unsaved work is back");
      expect(asked).toEqual(["beforeunload"]);
      await context.setOffline(false);

      const { data } = PNG.sync.read(readFileSync(await artist.download("Export")));
      const top = Array.from({ length: 16 }, (_, x) => data.readUInt32BE(4 * x));
      expect(top).toEqual([0, 0, ...Array<number>(12).fill(0x76a080ff), 0, 0]);
      await artist.press("Play");
      await artist.sees("Only Tom rises.");
      await artist.photograph(`${device}-playing`);
      await artist.press("Back to the editor", "Save");
      await artist.sees("Saved enemies/tom.enemy.png.");

      await player.visit();
      await player.choose("Two screens");
      await player.click("Mods");
      await player.reach("mods");
      expect(await player.words()).toContain("your-editor-work");
    });
  });
}

test("a map's link opens it in the game, with its author's name as text", async ({
  player,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const artist = await Artist.at(page, `${player.host.address}editor/`);
  await artist.press("New map");
  await artist.type("Id", "yard");
  await artist.press("Make it");
  await artist.type("Author", "<b>Sam</b>");
  await artist.press("Save", "Export", "As a link");
  await artist.sees("The link is copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await page.goto(link.slice(0, -40));
  await expect(page.locator("#shared-title")).toHaveText(/cut short or damaged/);
  await page.goto(link.replace("#", "?probe#"));
  await expect(page.locator("#shared-title")).toHaveText("Play Yard, by <b>Sam</b>");
  await player.photograph("shared-map");
  await page.getByRole("button", { name: "Keep it in Mods" }).click();
  await expect(page.locator("#mods-news")).toHaveText("Added yard.pak.");
  await page.getByRole("button", { name: "Two screens" }).click();
  await expect(page.locator("#canvas")).toBeVisible();
  await player.reach("night");
});

test("a link and a browser's work from the first release still open", async ({ player, page }) => {
  const sample = (name: string): string =>
    readFileSync(join(REPOSITORY, "tests/samples", name), "utf8");
  await page.goto(player.host.address + sample("editor-link-1.txt").trim());
  await expect(page.locator("#shared-title")).toHaveText("Play Yard, by Sam");
  const stored = [
    ["files", "tuning.txt", btoa("[player]\nhp 50\n")],
    ["kept", "draft/tuning.txt", btoa(sample("editor-draft-1.json"))],
  ] as const;
  await page.evaluate(async (all) => {
    for (const [store, key, value] of all) {
      const request = indexedDB.open(`last-harvest editor 1 ${store} ${location.pathname}`);
      request.onupgradeneeded = () => request.result.createObjectStore(store);
      await new Promise((resolve) => (request.onsuccess = resolve));
      const transaction = request.result.transaction(store, "readwrite");
      transaction.objectStore(store).put(value, key);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
    }
  }, stored);
  const artist = await Artist.at(page, `${player.host.address}editor/`);
  await artist.sees("Your unsaved work is back: tuning.txt.");
  await artist.press("Save");
  await artist.sees("Saved tuning.txt.");
});

test("a dropped file comes in, full storage offers an export, and a second tab waits", async ({
  player,
  page,
  context,
}) => {
  const artist = await Artist.at(page, `${player.host.address}editor/`);
  await page.evaluate((bytes) => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([bytes], "tuning.txt"));
    document
      .querySelector("canvas")
      ?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, "[player]\nhp 9\n");
  await artist.press("OK");
  await artist.sees("this browser’s storage is full");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    artist.press("Export all my work"),
  ]);
  expect(download.suggestedFilename()).toBe("my-cards.pak");

  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.locator("#status")).toHaveText(/open in another tab/);
  await page.close();
  await expect(other.locator("#status")).toBeHidden();
});

test("a served editor saves to the folder, and says so when the server has gone", async ({ page }, {
  outputDir,
}) => {
  const words = [
    "edit",
    outputDir,
    "--serve",
    "--port",
    "0",
    "--site",
    SITE,
    "--json",
    "--home",
    outputDir,
  ];
  const server = spawn(NATIVE_BINARY, words, { stdio: ["ignore", "pipe", "inherit"] });
  try {
    const { address } = JSON.parse(String(await once(server.stdout, "data"))) as {
      address: string;
    };
    const artist = await Artist.at(page, address);
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), artist.press("Import")]);
    await chooser.setFiles({
      name: "tuning.txt",
      mimeType: "text/plain",
      buffer: Buffer.from("[player]\nhp 9\n"),
    });
    await artist.press("OK", "More hp", "Save");
    await expect
      .poll(() => readFileSync(join(outputDir, "tuning.txt"), "utf8"))
      .toBe("[player]\nhp 10\n");
    server.kill();
    await artist.press("More hp", "Save");
    await artist.sees("cannot be reached");
  } finally {
    server.kill();
  }
});
