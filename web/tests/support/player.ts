// Someone at the page, who reads what is on the canvas.

import { expect, type Page, test as base } from "@playwright/test";

import type { Game } from "../../built/game.js";
import type { Trials } from "../../site/bench.ts";
import { Host } from "./host.ts";
import { RESULTS } from "./places.ts";

export interface Point {
  x: number;
  y: number;
}

interface Night {
  ticks: number;
  hash: string;
  heading: number;
  walked: number;
  thrown: number;
}

/** Its places are in the canvas's pixels. */
interface Seen {
  page: string;
  night: Night | null;
  panes: [left: number, top: number, width: number, height: number][];
  lines: (Point & { text: string })[];
}

declare global {
  interface Window {
    game: Game;
    trials: Trials;
    display: { hertz: number; now: number };
  }
}

/** Frames come as they really do, but each is one refresh after the last, however busy the machine. */
function steadyDisplay(): void {
  const [display, request] = [{ hertz: 60, now: 0 }, requestAnimationFrame.bind(window)];
  let latest = 0;
  window.display = display;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      if (time !== latest) display.now += 1000 / display.hertz;
      latest = time;
      callback(display.now);
    });
}

export class Player {
  readonly page: Page;
  readonly host: Host;

  constructor(page: Page, host: Host) {
    [this.page, this.host] = [page, host];
  }

  async visit(): Promise<void> {
    await this.page.addInitScript(steadyDisplay);
    await this.page.goto(`${this.host.address}?probe&seed=1`);
    await expect(this.page.locator("#status")).toHaveText("Ready");
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await expect(this.page.locator("#status")).toHaveText("Ready");
  }

  async choose(
    screens: "One screen" | "Two screens",
    how: "click" | "tap" = "click",
  ): Promise<void> {
    await this.page.getByRole("button", { name: screens })[how]();
    await expect(this.page.locator("#canvas")).toBeVisible();
    await this.reach("title");
  }

  /** From the start page, by keyboard, with no night stored. */
  async startNight(screens: "One screen" | "Two screens" = "One screen"): Promise<void> {
    await this.choose(screens);
    await this.press("Enter");
    await this.reach("night");
  }

  async see(): Promise<Seen> {
    return JSON.parse(await this.page.evaluate(() => window.game.describe())) as Seen;
  }

  async night(): Promise<Night> {
    const { night } = await this.see();
    if (!night) throw new Error("no night is in play");
    return night;
  }

  async words(): Promise<string> {
    return (await this.see()).lines.map(({ text }) => text).join(" ");
  }

  /** Waits until the page is up, and has slid into its place. */
  async reach(page: string): Promise<void> {
    await expect.poll(async () => (await this.see()).page).toBe(page);
    await this.wait(16);
  }

  async wait(frames: number): Promise<void> {
    await this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, frames);
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.wait(2);
    }
  }

  async hold(key: string, frames: number): Promise<void> {
    await this.page.keyboard.down(key);
    await this.wait(frames);
    await this.page.keyboard.up(key);
    await this.wait(2);
  }

  /** The last line that says just this, in the page's pixels. */
  async find(words: string): Promise<Point> {
    const line = (await this.see()).lines.findLast(({ text }) => text === words);
    if (!line) throw new Error(`no "${words}" in: ${await this.words()}`);
    return this.onPage(line);
  }

  /** So far across and down a screen or a grip, in the page's pixels. */
  async inPane(pane: number, across: number, down: number): Promise<Point> {
    const [left = 0, top = 0, width = 0, height = 0] = (await this.see()).panes[pane] ?? [];
    return this.onPage({ x: left + width * across, y: top + height * down });
  }

  async click(words: string): Promise<void> {
    const { x, y } = await this.find(words);
    await this.page.mouse.click(x, y);
    await this.wait(3);
  }

  async quit(): Promise<void> {
    await this.press("Tab");
    await this.reach("title");
    const { x, y } = await this.find("Quit");
    await this.page.mouse.click(x, y);
    await expect(this.page.locator("#start")).toBeVisible();
  }

  /** For a person to look at. */
  async photograph(name: string): Promise<Buffer> {
    return this.page.screenshot({ path: `${RESULTS}/${name}.png` });
  }

  async onPage({ x, y }: Point): Promise<Point> {
    return this.page.locator("#canvas").evaluate(
      (canvas: HTMLCanvasElement, at) => {
        const { left, top, width } = canvas.getBoundingClientRect();
        return { x: left + (at.x * width) / canvas.width, y: top + (at.y * width) / canvas.width };
      },
      { x, y },
    );
  }
}

/** Any test fails if its page throws, or asks for anything outside the site. */
export const test = base.extend<{ player: Player }>({
  player: async ({ page }, use) => {
    const [host, faults] = [await new Host().open(), [] as string[]];
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("request", (request) => {
      const address = request.url();
      if (address.startsWith("http") && !address.startsWith(host.address)) faults.push(address);
    });
    await use(new Player(page, host));
    host.close();
    expect(faults).toEqual([]);
  },
});
