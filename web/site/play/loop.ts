// The game's frames, for as long as it is up.

import type { Game, Home } from "../../built/game.js";
import { element } from "../page.ts";
import { keepChanges } from "../save-store.ts";
import { readGamepads } from "./gamepads.ts";
import { listen } from "./input.ts";
import { MouseLock } from "./mouse-lock.ts";
import { Resolution } from "./resolution.ts";
import { framesIn, type Speaker } from "./speaker.ts";

/** The game lays out nothing smaller. */
const SHORTEST_SIDE = 64;

/** Until the player quits. */
export async function play(game: Game, home: Home, speaker: Speaker | undefined): Promise<void> {
  const listeners = new AbortController();
  try {
    const loop = new Loop(game, home, speaker, listeners.signal);
    while (loop.frame(await new Promise<number>(requestAnimationFrame)));
  } finally {
    listeners.abort();
  }
}

class Loop {
  readonly #game: Game;
  readonly #home: Home;
  readonly #speaker: Speaker | undefined;
  readonly #stage = element("stage", HTMLElement);
  readonly #canvas = element("canvas", HTMLCanvasElement);
  readonly #context: CanvasRenderingContext2D;
  readonly #resolution = new Resolution();
  readonly #mouse: MouseLock;
  /** What the canvas was last fitted to. */
  #fitted = "";
  #lastFrame: number | undefined;
  #hasQuit = false;

  constructor(game: Game, home: Home, speaker: Speaker | undefined, signal: AbortSignal) {
    [this.#game, this.#home, this.#speaker] = [game, home, speaker];
    const context = this.#canvas.getContext("2d", { alpha: false });
    if (!context) throw new Error("This browser cannot draw on a canvas.");
    this.#context = context;
    const leave = (): void => {
      this.#leave();
    };
    this.#mouse = new MouseLock(this.#canvas, signal, leave);
    listen(game, this.#canvas, signal);
    addEventListener("blur", leave, { signal });
    addEventListener("pagehide", leave, { signal });
    document.addEventListener("visibilitychange", leave, { signal });
    this.#canvas.addEventListener("contextrestored", () => (this.#fitted = ""), { signal });
    for (const type of ["keydown", "pointerup"]) {
      addEventListener(type, () => speaker?.wake(), { signal });
    }
    this.#fit();
  }

  /** False once the player has quit. */
  frame(now: number): boolean {
    const elapsed = now - (this.#lastFrame ?? now);
    this.#lastFrame = now;
    this.#fit();
    const { pressed, axes } = readGamepads();
    if (document.hasFocus()) this.#game.gamepad(pressed, ...axes);

    const started = performance.now();
    const speaker = this.#speaker?.isOn ? this.#speaker : undefined;
    this.#step(elapsed, speaker?.room() ?? framesIn(elapsed));
    speaker?.play(this.#game.sound(0), this.#game.sound(1));
    if (this.#game.hasDrawn) this.#resolution.count(performance.now() - started);

    this.#mouse.follow(this.#game.isMouseTurning);
    this.#stage.classList.toggle("needs-corner", this.#game.needsCorner);
    return !this.#hasQuit;
  }

  #step(elapsed: number, soundFrames: number): void {
    this.#hasQuit ||= !this.#game.step(this.#context, elapsed, soundFrames);
    keepChanges(this.#home);
  }

  /** A hidden page gets no more frames, and may never come back, so the night is stored at once. */
  #leave(): void {
    this.#game.loseFocus();
    this.#step(0, 0);
    this.#lastFrame = undefined;
  }

  /** Each of the canvas's pixels covers a whole number of the display's. */
  #fit(): void {
    const room = this.#stage.getBoundingClientRect();
    const [width, height] = [room.width * devicePixelRatio, room.height * devicePixelRatio];
    const divisor = this.#resolution.divisor(width, height);
    const fitted = [width, height, divisor, devicePixelRatio].join();
    if (fitted === this.#fitted) return;
    this.#fitted = fitted;
    const side = (pixels: number): number =>
      Math.max(SHORTEST_SIDE, Math.ceil(Math.round(pixels) / divisor));
    const canvas = Object.assign(this.#canvas, { width: side(width), height: side(height) });
    canvas.style.width = `${(canvas.width * divisor) / devicePixelRatio}px`;
    canvas.style.height = `${(canvas.height * divisor) / devicePixelRatio}px`;
    // The game fills what lies between its screens. A canvas forgets this with its size.
    this.#context.fillStyle = getComputedStyle(document.documentElement).backgroundColor;
    this.#game.resize(canvas.width, canvas.height);
  }
}
