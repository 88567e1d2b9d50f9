// The same nights and pixels as the native build, shown without blur.

import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";
import { PNG } from "pngjs";

import { Resolution } from "../site/play/resolution.ts";
import { native } from "./support/native.ts";
import { test } from "./support/player.ts";

test.describe("beside the native build", () => {
  test.beforeEach(async ({ player, page }) => {
    await page.goto(`${player.host.address}bench.html`);
    await page.waitForFunction(() => "trials" in window);
  });

  test("a seed gives the same hash", async ({ page }, { outputDir }) => {
    const lines = native(outputDir, "sim", "--seeds", "1..4", "--unlock", "all", "--json")
      .trim()
      .split("\n");
    const hashes = await page.evaluate(() => [1, 2, 3].map(window.trials.hashOfNight));
    expect(hashes).toEqual(lines.map((line) => (JSON.parse(line) as { hash: string }).hash));
    expect(new Set(hashes).size).toBe(3);
  });

  test("simd128 draws the same pixels", async ({ page }, { outputDir }) => {
    expect((await page.evaluate(() => window.trials.time("quiet", 1))).simd).toBe("simd128");
    const all = native(outputDir, "shot", "--list").trim().split("\n");
    // Between them, these use every kernel.
    const some = [
      "horde",
      "crush",
      "corn",
      "title",
      "level-up",
      "whole-map",
      "photo-props",
      "dawn",
      "gallery",
    ];
    for (const scene of process.env.EVERY_SCENE ? all : some) {
      const path = `${outputDir}/${scene}.png`;
      native(outputDir, "shot", "--scene", scene, "--seed", "7", "--out", path);
      const png = await page.evaluate((scene) => {
        const staged = new window.trials.Staged(scene, 7);
        const letters = Array.from(staged.png(), (byte) => String.fromCharCode(byte));
        staged.free();
        return btoa(letters.join(""));
      }, scene);
      const [ours, theirs] = [
        PNG.sync.read(Buffer.from(png, "base64")),
        PNG.sync.read(readFileSync(path)),
      ];
      expect(ours.data.equals(theirs.data), scene).toBe(true);
    }
  });
});

for (const [width, height, deviceScaleFactor, divisor] of [
  [1093, 615, 1.25, 1],
  [1440, 900, 2, 2],
] as const) {
  test.describe(`at ${width}x${height} and a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor });

    test("the display shows the game's own pixels, each a whole square", async ({
      player,
      page,
    }) => {
      // Or a busy machine would be given a coarser picture.
      await page.addInitScript(() => (performance.now = () => 0));
      await player.visit();
      await player.startNight();
      await player.press("Enter");
      await player.reach("pause");
      const shown = PNG.sync.read(await page.screenshot());
      const [download] = await Promise.all([page.waitForEvent("download"), player.press("w")]);
      const drawn = PNG.sync.read(readFileSync(await download.path()));
      expect(drawn.width).toBe(Math.round((width * deviceScaleFactor) / divisor));
      const colour = (png: PNG, x: number, y: number): number =>
        png.data.readUInt32BE(4 * (y * png.width + x));
      let differing = 0;
      // The full-screen button is in the first rows.
      for (let y = 100; y < shown.height - 1; y++) {
        for (let x = 0; x < shown.width - 1; x++) {
          const own = colour(drawn, Math.floor(x / divisor), Math.floor(y / divisor));
          differing += Number(colour(shown, x, y) !== own);
        }
      }
      expect(differing).toBe(0);
    });
  });
}

test("a slow device gets coarser pixels, no coarser than can be read, until it has time to spare", () => {
  const resolution = new Resolution();
  const after = (milliseconds: number): number => {
    for (let frame = 0; frame < 400; frame++) {
      resolution.divisor(2400, 1080);
      resolution.count(milliseconds);
    }
    return resolution.divisor(2400, 1080);
  };
  expect([10, 40, 5, 1].map(after)).toEqual([1, 2, 2, 1]);
});
