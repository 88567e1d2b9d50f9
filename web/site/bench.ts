// The benchmark's page. The browser tests also reach the module through it.

import { hashOfNight, Staged } from "../built/game.js";
import { loadModule } from "./module.ts";
import { element, messageOf, say } from "./page.ts";
import { Speaker } from "./play/speaker.ts";

export interface Timings {
  simd: string;
  frame_ms: { p50: number; p99: number };
  stages: Record<string, number>;
  /** The median frame, with the time to turn it into a canvas's pixels and put it there. */
  with_canvas_ms: number;
}

/** Unpaced, as `bench` is. */
function time(scene: string, frames: number): Timings {
  const context = element("canvas", HTMLCanvasElement).getContext("2d", { alpha: false });
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  const staged = new Staged(scene, 1);
  const whole = Array.from({ length: frames }, () => {
    const started = performance.now();
    staged.step(context);
    return performance.now() - started;
  });
  const timings = JSON.parse(staged.timings()) as Timings;
  staged.free();
  const median = whole.sort((a, b) => a - b)[frames >> 1] ?? 0;
  return { ...timings, with_canvas_ms: Number(median.toFixed(2)) };
}

const trials = { hashOfNight, Staged, Speaker, time };
export type Trials = typeof trials;

try {
  await loadModule(() => undefined);
  Object.assign(window, { trials });
  const run = element("run", HTMLButtonElement);
  run.disabled = false;
  run.onclick = () => {
    say("result", "Running…");
    setTimeout(() => {
      say("result", JSON.stringify(time("horde", 600), null, 2));
    }, 50);
  };
} catch (error) {
  say("result", messageOf(error));
}
