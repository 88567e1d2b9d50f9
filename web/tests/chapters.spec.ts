// Chapters and themes, which a browser takes as packs.

import { join } from "node:path";

import { expect } from "@playwright/test";

import { REPOSITORY } from "./support/places.ts";
import { test } from "./support/player.ts";

const SAMPLES = ["chapter-1.zip", "theme-1.zip"].map((it) => join(REPOSITORY, "tests/samples", it));

test("a chapter is added, talked through by typing, and resumed after a reload", async ({
  player,
  page,
}) => {
  const open = async (row: string): Promise<void> => {
    await player.choose("Two screens");
    await player.click("Chapters");
    await player.reach("chapters");
    await player.click("The Sample");
    await player.reach("chapter");
    await player.click(row);
    await player.reach("talk");
  };
  await player.visit();
  await page.setInputFiles("#mod-files", SAMPLES);
  await expect(page.locator("#mods-news")).toHaveText("Added chapter-1.zip. Added theme-1.zip.");
  await open("Begin");
  await player.click("Type");
  await player.reach("typing");
  await player.press("x", "y", "z", "q", "Backspace", "z", "y", "Enter");
  await player.reach("talk");
  expect(await player.words()).toContain("Plugh.");
  await player.photograph("chapter-talk");

  await player.reload();
  await open("Continue");
  expect(await player.words()).toContain("Plugh.");
});
