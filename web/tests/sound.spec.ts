// Sound starts with the first press, and its pieces join without a click.

import { expect } from "@playwright/test";

import { test } from "./support/player.ts";

test("nothing sounds before the first click, and the title's music follows it", async ({
  player,
  page,
}) => {
  const loudest = (): Promise<number> =>
    page.evaluate(() => Reflect.get(window, "loudest") as number);
  await page.addInitScript(() => {
    const heard = Object.assign(window, { loudest: 0 });
    window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
      override start(when?: number): void {
        heard.loudest = Math.max(heard.loudest, ...(this.buffer?.getChannelData(0) ?? []));
        super.start(when);
      }
    };
  });
  await player.visit();
  expect(await loudest()).toBe(0);
  await player.choose("One screen");
  await expect.poll(loudest).toBeGreaterThan(0.01);
});

test("a tone fed at uneven frames is unbroken, and a stall only dips it", async ({
  player,
  page,
}) => {
  await page.goto(`${player.host.address}bench.html`);
  await page.waitForFunction(() => "trials" in window);
  /** Of what comes out: the largest step between samples, and how many silences break it. */
  const heard = (gaps: number[]): Promise<{ step: number; silences: number }> =>
    page.evaluate(async (gaps) => {
      const context = new OfflineAudioContext(2, 48_000 * 3, 48_000);
      const speaker = new window.trials.Speaker(context);
      let phase = 0;
      for (
        let [frame, time] = [0, 0];
        time < 2.95;
        time += (gaps[frame++ % gaps.length] ?? 0) / 1000
      ) {
        void context.suspend(time).then(() => {
          const tone = Float32Array.from({ length: speaker.room() }, () =>
            Math.sin(0.02 * phase++),
          );
          speaker.play(tone, tone);
          return context.resume();
        });
      }
      const sound = (await context.startRendering()).getChannelData(1).slice(0, 48_000 * 2.9);
      const starts = sound.filter(
        (it, at) => it !== 0 && sound[at - 1] === 0 && sound[at - 2] === 0,
      );
      const step = sound.reduce(
        (most, it, at) => Math.max(most, Math.abs(it - (sound[at - 1] ?? 0))),
        0,
      );
      return { step, silences: starts.length - 1 };
    }, gaps);

  const steady = await heard([7, 17, 8, 33, 17, 45, 7, 7]);
  expect(steady.silences).toBe(0);
  const stalling = await heard([...Array<number>(40).fill(17), 400]);
  expect(stalling.silences).toBe(2);
  // The tone's own steps are 0.02, and a fade adds a quarter to that.
  expect(Math.max(steady.step, stalling.step)).toBeLessThan(0.026);
});
