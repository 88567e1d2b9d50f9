// Keys, the mouse and gamepads, at a desktop's size.

import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";
import { PNG } from "pngjs";

import { test } from "./support/player.ts";

test.beforeEach(({ player }) => player.visit());

test("one screen fills the window, and the manual's keys play a night", async ({
  player,
  page,
}) => {
  await player.photograph("desktop-start");
  await page.keyboard.press("Enter");
  await expect(page.locator("#canvas")).toBeVisible();
  await player.reach("title");
  expect((await player.see()).panes).toEqual([[0, 0, 1280, 720]]);
  await player.photograph("desktop-title");
  await player.press("Enter");
  await player.reach("night");
  await player.hold("ArrowUp", 20);
  await player.hold("x", 10);
  await player.photograph("desktop-night");
  await player.hold("q", 5);
  await player.press("Escape", "Home");
  expect(await player.see()).toMatchObject({ page: "night", night: { thrown: 1 } });
  expect((await player.night()).walked).toBeGreaterThan(10);
  expect((await player.night()).heading).toBeGreaterThan(0.3);

  const [shot] = await Promise.all([page.waitForEvent("download"), player.press("w")]);
  expect(await player.words()).toContain("Saved shot-0001.png to your downloads");
  expect(shot.suggestedFilename()).toBe("shot-0001.png");
  expect(PNG.sync.read(readFileSync(await shot.path()))).toMatchObject({
    width: 1280,
    height: 720,
  });

  await player.press("Enter", "ArrowDown", "x");
  await player.reach("settings");
  expect(await player.words()).not.toContain("Touch controls");
  await page.mouse.move(640, 360);
  await page.mouse.wheel(0, 2000);
  await expect.poll(() => player.words()).toContain("Touch controls");
  await player.photograph("desktop-settings");
  expect(await player.words()).not.toMatch(/rightness|Rumble/);
});

test("two screens are stacked, and a click on the map throws", async ({ player, page }) => {
  await player.startNight("Two screens");
  expect((await player.see()).panes).toEqual([
    [400, 0, 480, 360],
    [400, 360, 480, 360],
  ]);
  const { x, y } = await player.inPane(1, 0.5, 0.2);
  await page.mouse.click(x, y);
  await player.wait(20);
  expect((await player.night()).thrown).toBe(1);
  await player.photograph("desktop-two-screens");
});

test("W, A, S and D walk while the mouse turns, and taking the mouse back pauses", async ({
  player,
  page,
}) => {
  await player.startNight();
  await player.hold("w", 15);
  const { walked } = await player.night();
  await player.hold("a", 15);
  expect(walked).toBeGreaterThan(5);
  expect((await player.night()).walked).toBeGreaterThan(walked + 5);
  expect((await player.night()).heading).toBe(0);
  await page.waitForFunction(() => document.pointerLockElement);
  // A locked pointer takes no moves from Playwright's mouse.
  await page.evaluate(() => dispatchEvent(new MouseEvent("mousemove", { movementX: 200 })));
  await player.wait(3);
  expect((await player.night()).heading).toBeCloseTo(0.6);
  await page.evaluate(() => document.exitPointerLock());
  await player.reach("pause");
});

test("a standard gamepad starts the game and plays it, by its labels", async ({ player, page }) => {
  const hold = async (button: number | null, axes = [0, 0, 0, 0]): Promise<void> => {
    await page.evaluate(
      (pad) => {
        const buttons = Array.from({ length: 17 }, (_, it) => ({ pressed: it === pad.button }));
        const pads = [null, { mapping: "standard", buttons, axes: pad.axes }];
        navigator.getGamepads = () => pads as unknown as Gamepad[];
        dispatchEvent(new Event("gamepadconnected"));
      },
      { button, axes },
    );
    await player.wait(12);
  };
  await hold(0);
  await expect(page.locator("#canvas")).toBeVisible();
  await player.reach("title");
  await hold(null);
  await hold(0);
  await player.reach("night");
  await hold(null, [0, -1, -1, 0]);
  expect(await player.night()).not.toMatchObject({ walked: 0 });
  expect(await player.night()).not.toMatchObject({ heading: 0 });
  await hold(6);
  await player.reach("aim");
  await hold(null);
  await hold(9);
  await player.reach("pause");
  expect((await player.night()).thrown).toBe(1);
  expect(await player.words()).toContain("A Choose");
});

test("a hidden tab pauses, stores the night and lets go of its keys", async ({ player, page }) => {
  await player.startNight();
  await page.keyboard.down("ArrowUp");
  await player.wait(5);
  const atOnce = await page.evaluate(() => {
    document.dispatchEvent(new Event("visibilitychange"));
    return window.game.describe() + Object.keys(localStorage).join();
  });
  expect(atOnce).toMatch(/"page":"pause".*night\.json\.gz/);
  const { walked } = await player.night();
  await player.press("Enter");
  await player.reach("night");
  expect((await player.night()).walked).toBe(walked);
});

test("the night runs at one speed at 60, 120 and 144 Hz", async ({ player, page }) => {
  await player.startNight();
  for (const hertz of [60, 120, 144]) {
    const ticks = await page.evaluate(async (hertz) => {
      const read = async (): Promise<number> => {
        await new Promise(requestAnimationFrame);
        return (JSON.parse(window.game.describe()) as { night: { ticks: number } }).night.ticks;
      };
      window.display.hertz = hertz;
      const before = await read();
      for (let frame = 1; frame < hertz; frame++) await new Promise(requestAnimationFrame);
      return (await read()) - before;
    }, hertz);
    expect(Math.abs(ticks - 60), `${ticks} ticks a second at ${hertz} Hz`).toBeLessThanOrEqual(1);
  }
});

test("the button at the top left fills the screen, and a second press leaves it", async ({
  player,
  page,
}) => {
  await player.choose("One screen");
  for (const isFull of [true, false]) {
    await page.mouse.click(20, 20);
    await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(isFull);
  }
  await player.press("Enter");
  await player.reach("night");
  expect(await page.evaluate(() => document.fullscreenElement)).toBeNull();
});
