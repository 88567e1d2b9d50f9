// Times `horde` natively on one thread and in Chromium, turn about. It prints, and judges nothing.

import { test } from "./support/player.ts";
import type { Timings } from "../site/bench.ts";
import { native } from "./support/native.ts";

const [ROUNDS, FRAMES] = [5, 600];

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1] ?? 0;

test("horde", async ({ player, page }, { outputDir }) => {
  await page.goto(`${player.host.address}bench.html`);
  await page.waitForFunction(() => "trials" in window);
  const rounds: { theirs: Timings; ours: Timings }[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const line = native(
      outputDir,
      "bench",
      "--scene",
      "horde",
      "--threads",
      "1",
      "--frames",
      `${FRAMES}`,
      "--json",
    );
    const ours = await page.evaluate((frames) => window.trials.time("horde", frames), FRAMES);
    rounds.push({ theirs: JSON.parse(line) as Timings, ours });
  }
  const nativeMs = median(rounds.map(({ theirs }) => theirs.frame_ms.p50));
  const browserMs = median(rounds.map(({ ours }) => ours.frame_ms.p50));
  const withCanvasMs = median(rounds.map(({ ours }) => ours.with_canvas_ms));
  const figures = {
    native_simd: rounds[0]?.theirs.simd,
    native_ms: nativeMs,
    browser_ms: browserMs,
    with_canvas_ms: withCanvasMs,
    ratio: Number((browserMs / nativeMs).toFixed(2)),
    ratio_with_canvas: Number((withCanvasMs / nativeMs).toFixed(2)),
  };
  console.log(JSON.stringify(figures));
});
