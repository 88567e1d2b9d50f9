// Add mod… and ×.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { expect } from "@playwright/test";

import { packWithTuning } from "./support/native.ts";
import { REPOSITORY } from "./support/places.ts";
import { test } from "./support/player.ts";

const PUMPKINS = join(REPOSITORY, "examples/pumpkin-patch.pak");
const file = (
  name: string,
  buffer: Buffer,
): { name: string; mimeType: string; buffer: Buffer } => ({
  name,
  mimeType: "application/octet-stream",
  buffer,
});

test.beforeEach(({ player }) => player.visit());

test("a pack is kept, plays, can be turned off, and goes with its ×", async ({ player, page }, {
  outputDir,
}) => {
  const clock = async (): Promise<string | undefined> => /\d+:\d\d/.exec(await player.words())?.[0];
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByText("Add mod…").click(),
  ]);
  await chooser.setFiles([PUMPKINS, packWithTuning(outputDir, "[night]\nlength 200\n")]);
  await expect(page.locator("#mods-news")).toHaveText("Added pumpkin-patch.pak. Added length.pak.");
  await player.photograph("mods-added");
  await player.reload();
  await expect(page.locator("#packs bdi")).toHaveText(["length.pak", "pumpkin-patch.pak"]);
  await player.startNight();
  expect(await clock()).toMatch(/^3:/);

  await player.press("Tab");
  await player.reach("title");
  await player.click("Mods");
  await player.reach("mods");
  await player.press("ArrowUp", "Enter");
  await player.photograph("mods-page");
  expect(await player.words()).toContain("It is turned off.");
  await player.press("z");
  await player.quit();
  await expect(page.locator("#packs li")).toHaveText([/pak×/, /pak\(off/]);

  await page.getByRole("button", { name: "Remove length.pak" }).click();
  await expect(page.locator("#packs bdi")).toHaveText(["pumpkin-patch.pak"]);
  await player.reload();
  await expect(page.locator("#packs bdi")).toHaveText(["pumpkin-patch.pak"]);
  await player.choose("One screen");
  await player.click("Play");
  await player.reach("night");
  expect(await clock()).toMatch(/^(10|9):/);
});

test("a bad pack is refused with its reason, and leaves the good one of that name", async ({
  player,
  page,
}) => {
  const whole = readFileSync(PUMPKINS);
  await page.setInputFiles("#mod-files", file("Patch.pak", whole));
  await expect(page.locator("#mods-news")).toHaveText("Added Patch.pak.");
  await page.setInputFiles("#mod-files", file("patch.pak", whole.subarray(0, 9000)));
  await expect(page.locator("#mods-news")).toHaveText(
    /^Not added. patch.pak: this is not a whole ZIP/,
  );
  await expect(page.locator("#packs bdi")).toHaveText(["Patch.pak"]);
  await page.setInputFiles("#mod-files", file("patch.pak", whole));
  await expect(page.locator("#mods-news")).toHaveText("Replaced patch.pak.");
  await expect(page.locator("#packs bdi")).toHaveText(["patch.pak"]);
  await player.startNight();
});

test("names are only ever text", async ({ page }) => {
  const name = `<img src=x id=planted>"><b id=planted>&amp;.pak`;
  const files = [file(name, readFileSync(PUMPKINS)), file(`bad ${name}`, Buffer.from("no"))];
  await page.setInputFiles("#mod-files", files);
  await expect(page.locator("#mods-news")).toContainText(`Added ${name}. Not added. bad ${name}:`);
  await expect(page.locator("#packs bdi")).toHaveText([name]);
  await expect(page.locator("#planted")).toHaveCount(0);
});

test("a file that is not quite a pack is told what to do, and a slip gets a warning", async ({
  page,
}, { outputDir }) => {
  const typo = readFileSync(packWithTuning(outputDir, "[night]\nlenght 60\n"));
  for (const [given, news] of [
    [
      file("Bob.enemy.png", Buffer.from("x")),
      /single enemy card.* a folder named enemies, and zip/,
    ],
    [
      file("a.zip", readFileSync(join(REPOSITORY, "tests/samples/export-1.zip"))),
      /^Not added.*use Import/,
    ],
    [file("typo.pak", typo), /^Added typo.pak, with a warning.*tuning.txt:2.*length/],
  ] as const) {
    await page.setInputFiles("#mod-files", given);
    await expect(page.locator("#mods-news")).toHaveText(news);
  }
});
