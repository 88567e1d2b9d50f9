// The save and Continue in the browser's storage, and carrying them in and out.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { expect, type Page } from "@playwright/test";

import { write } from "./support/native.ts";
import { REPOSITORY } from "./support/places.ts";
import { Player, test } from "./support/player.ts";

const SAMPLES = join(REPOSITORY, "tests/samples");

/** Leaves a night paused, and gives its hash. */
async function playALittle(player: Player): Promise<string> {
  await player.startNight();
  await player.hold("ArrowUp", 10);
  await player.press("Enter");
  await player.reach("pause");
  return (await player.night()).hash;
}

async function continuedHash(player: Player): Promise<string> {
  await player.choose("One screen");
  await player.click("Continue");
  await player.reach("pause");
  return (await player.night()).hash;
}

async function exported(page: Page, folder: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#export-save")]);
  await download.saveAs(join(folder, download.suggestedFilename()));
  return join(folder, download.suggestedFilename());
}

test("a reload keeps the settings and the night, even one in full flow", async ({ player }) => {
  await player.visit();
  const hash = await playALittle(player);
  await player.press("Backspace");
  await player.reload();
  expect(await continuedHash(player)).toBe(hash);
  expect(await player.words()).toContain("fps");

  await player.press("Enter");
  await player.wait(30);
  const { ticks } = await player.night();
  await player.reload();
  await continuedHash(player);
  expect((await player.night()).ticks).toBeGreaterThanOrEqual(ticks);
});

test("an export opens in another browser, and nothing is replaced unasked", async ({
  player,
  page,
}, { outputDir }) => {
  await player.visit();
  await expect(page.locator("#export-save")).toBeDisabled();
  const hash = await playALittle(player);
  await player.quit();
  const archive = await exported(page, outputDir);
  const kept = await page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
  await page.setInputFiles("#save-files", write(join(outputDir, "notes.txt"), "a=b\n"));
  await expect(page.locator("#save-news")).toHaveText(/^Not imported: .* not this game's/);
  page.once("dialog", (dialog) => void dialog.dismiss());
  await page.setInputFiles("#save-files", write(join(outputDir, "save (1).txt"), "kills=7\r\n"));
  await expect(page.locator("#save-news")).toHaveText("Not imported: your save is as it was.");
  expect(await page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()))).toBe(kept);

  await page.evaluate(() => localStorage.clear());
  await player.reload();
  await page.setInputFiles("#save-files", archive);
  await expect(page.locator("#save-news")).toHaveText("Imported.");
  await player.reload();
  expect(await continuedHash(player)).toBe(hash);
});

test("what format 1 keeps in a browser still opens", async ({ player, page }) => {
  await player.visit();
  const samples = ["save-1.txt", "night-1-fighting.json.gz", "pack-1.pak"];
  await page.evaluate(
    async ([save = "", night = "", pack = ""]) => {
      const site = "last-harvest 1 /some%20games/harvest/";
      localStorage.setItem(`${site} save.txt`, save);
      localStorage.setItem(`${site} night.json.gz`, night);
      await new Promise((resolve) => {
        const opening = indexedDB.open(site);
        opening.onsuccess = () => {
          const packs = opening.result.transaction("packs", "readwrite").objectStore("packs");
          packs.put(
            Uint8Array.from(atob(pack), (letter) => letter.charCodeAt(0)),
            "old.pak",
          );
          packs.transaction.oncomplete = resolve;
        };
      });
    },
    samples.map((name) => readFileSync(join(SAMPLES, name), "base64")),
  );
  await player.reload();
  await expect(page.locator("#packs bdi")).toHaveText(["old.pak"]);
  await expect(page.locator("#save-summary")).toHaveText("17 nights, 4 dawns, 12345 kills");
  await continuedHash(player);
  expect((await player.night()).ticks).toBe(36_994);
});

test("a second tab plays, but does not write over the first's save", async ({
  player,
  context,
}) => {
  await player.visit();
  await playALittle(player);
  const second = new Player(await context.newPage(), player.host);
  await second.visit();
  const kept = await second.page.evaluate(() => JSON.stringify(localStorage));
  await second.choose("Two screens");
  expect(await second.words()).toContain("this copy will not save");
  await second.click("Play");
  await second.reach("night");
  expect(await second.page.evaluate(() => JSON.stringify(localStorage))).toBe(kept);
});

test("with storage full the game says so and goes on, and saves once there is room", async ({
  player,
  page,
}) => {
  await player.visit();
  await page.evaluate(() => {
    for (let [size, key] = [1 << 22, 0]; size > 0; key++) {
      try {
        localStorage.setItem(`filler ${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await playALittle(player);
  await expect(page.locator("#notice")).toHaveText(/storage is full/);
  await player.photograph("storage-full");
  await page.evaluate(() => localStorage.clear());
  await player.press("Enter", "Enter");
  const { hash } = await player.night();
  await player.reload();
  expect(await continuedHash(player)).toBe(hash);
});

test("with storage blocked the game says so, and packs, Continue and Export still work", async ({
  player,
  page,
}, { outputDir }) => {
  await page.addInitScript(() => {
    const get = (): never => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
    Object.defineProperty(navigator, "locks", { get });
  });
  await player.visit();
  await expect(page.locator("#save-news")).toHaveText(/blocks storage/);
  await page.setInputFiles("#mod-files", join(REPOSITORY, "examples/pumpkin-patch.pak"));
  await expect(page.locator("#mods-news")).toHaveText(
    /this visit only: this browser blocks storage/,
  );
  await player.photograph("storage-blocked");
  const hash = await playALittle(player);
  await player.quit();
  expect(readFileSync(await exported(page, outputDir), "latin1")).toMatch(
    /save\.txt.*night\.json\.gz/s,
  );
  expect(await continuedHash(player)).toBe(hash);
});
