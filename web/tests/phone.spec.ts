// Touch alone, on a phone with a notch, both ways up.

import { expect } from "@playwright/test";

import { Fingers } from "./support/fingers.ts";
import { type Player, test } from "./support/player.ts";

const WAYS = {
  sideways: {
    size: { width: 844, height: 390 },
    notches: { top: 0, left: 47, bottom: 21, right: 47 },
  },
  upright: {
    size: { width: 390, height: 844 },
    notches: { top: 47, left: 0, bottom: 34, right: 0 },
  },
};

test.use({ hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

async function hold(player: Player, way: keyof typeof WAYS): Promise<Fingers> {
  const fingers = await Fingers.of(player);
  await player.page.setViewportSize(WAYS[way].size);
  await fingers.setNotches(WAYS[way].notches);
  return fingers;
}

for (const way of ["sideways", "upright"] as const) {
  test(`${way}, two thumbs play a night and take a photo`, async ({ player, page }) => {
    const fingers = await hold(player, way);
    await player.visit();
    await player.photograph(`${way}-start`);
    await player.choose("One screen", "tap");
    await player.photograph(`${way}-title`);
    await fingers.tap("Play");
    await player.reach("night");

    const { size, notches } = WAYS[way];
    const corners = [0, 1, 2].flatMap((pane) => [
      player.inPane(pane, 0, 0),
      player.inPane(pane, 1, 1),
    ]);
    for (const { x, y } of await Promise.all(corners)) {
      expect(x >= notches.left && x <= size.width - notches.right, `x is ${x}`).toBe(true);
      expect(y >= notches.top && y <= size.height - notches.bottom, `y is ${y}`).toBe(true);
    }
    const [picture, stick] = [await player.inPane(0, 0, 1), await player.inPane(1, 0.5, 0.75)];
    expect(way === "upright" ? stick.y > picture.y : stick.x < picture.x).toBe(true);

    await fingers.put(0, stick);
    await fingers.put(0, { x: stick.x + 10, y: stick.y - 45 });
    await fingers.put(1, await player.inPane(2, 0.8, 0.8));
    const before = await player.night();
    await player.wait(10);
    expect((await player.night()).walked).toBeGreaterThan(before.walked + 3);
    expect((await player.night()).heading).toBeGreaterThan(before.heading + 0.1);
    await player.photograph(`${way}-night`);
    await fingers.lift(1);

    // The left thumb walks on, all through the throw.
    await fingers.tap("Grenade");
    expect(await player.words()).toContain("Tap where to throw");
    await player.photograph(`${way}-map`);
    const { walked } = await player.night();
    await fingers.tap(await player.inPane(0, 0.7, 0.3));
    expect((await player.night()).thrown).toBe(1);
    expect((await player.night()).walked).toBeGreaterThan(walked);
    await fingers.lift(0);

    await fingers.put(0, await player.find("Map"));
    await player.reach("whole-map");
    await fingers.lift(0);
    await fingers.tap("Pause");
    await player.reach("pause");
    await player.photograph(`${way}-pause`);
    await fingers.tap("Photo mode");
    await player.reach("photo");
    await fingers.tap("Grenade");
    await fingers.tap("Map");
    expect(await player.words()).toContain("[Fog: Thick]");
    await player.photograph(`${way}-photo`);
    const saved: string[] = [];
    page.on("download", (download) => saved.push(download.suggestedFilename()));
    await fingers.tap(await player.inPane(0, 0.5, 0.5));
    await expect.poll(() => saved.sort()).toEqual(["photo-0001-square.png", "photo-0001.png"]);
  });
}

test("two screens keep their controls as the phone turns, and a key hides them until a touch", async ({
  player,
}) => {
  const fingers = await hold(player, "upright");
  await player.visit();
  await player.choose("Two screens", "tap");
  await fingers.tap("Play");
  await player.reach("night");
  await player.photograph("upright-two-screens");
  await hold(player, "sideways");
  await player.wait(4);
  await player.photograph("sideways-two-screens");
  expect((await player.see()).panes).toHaveLength(4);
  await player.press("ArrowUp");
  expect((await player.see()).panes).toHaveLength(2);
  await fingers.tap({ x: 100, y: 200 });
  expect((await player.see()).panes).toHaveLength(4);
});

test("the smallest phone shows the download and both choices without scrolling", async ({
  player,
  page,
}) => {
  await player.visit();
  for (const [width, height] of [
    [320, 568],
    [568, 320],
  ] as const) {
    await page.setViewportSize({ width, height });
    await player.photograph(`start-${width}x${height}`);
    for (const part of ["#status", "#one-screen", "#two-screens"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    }
  }
});
