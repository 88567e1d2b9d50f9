// Someone at the editor, with a mouse or with fingers, who finds things by their names.

import { type CDPSession, expect, type Page } from "@playwright/test";

import type { Running } from "../../built/editor.js";
import { RESULTS } from "./places.ts";
import type { Point } from "./player.ts";

interface Widget {
  name: string;
  box: [left: number, top: number, right: number, bottom: number];
}

declare global {
  interface Window {
    editor?: Running;
  }
}

export class Artist {
  readonly #page: Page;
  /** For one who has fingers. */
  readonly #screen: CDPSession | undefined;

  private constructor(page: Page, screen: CDPSession | undefined) {
    [this.#page, this.#screen] = [page, screen];
  }

  static async at(page: Page, address: string, hasTouch = false): Promise<Artist> {
    const artist = new Artist(
      page,
      hasTouch ? await page.context().newCDPSession(page) : undefined,
    );
    await page.goto(`${address}?probe`);
    await artist.sees("Play");
    return artist;
  }

  async #widgets(): Promise<Widget[]> {
    return JSON.parse(
      await this.#page.evaluate(() => window.editor?.describe() ?? "[]"),
    ) as Widget[];
  }

  async sees(words: string): Promise<void> {
    const all = async (): Promise<string> => (await this.#widgets()).map((it) => it.name).join("|");
    await expect.poll(all).toContain(words);
  }

  /** Waits until it is there, and has stopped moving. */
  async box(name: string): Promise<Widget["box"]> {
    let last: Widget["box"] | undefined;
    await expect(async () => {
      const before = last;
      await this.#frames();
      last = (await this.#widgets()).find((it) => it.name === name)?.box;
      expect(last, name).toEqual(before ?? "a place");
    }).toPass({ intervals: [0], timeout: 60_000 });
    return last ?? [0, 0, 0, 0];
  }

  /** So far across and down it. */
  async spot(name: string, across = 0.5, down = 0.5): Promise<Point> {
    const [left, top, right, bottom] = await this.box(name);
    return { x: left + (right - left) * across, y: top + (bottom - top) * down };
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) await this.drag([await this.spot(name)]);
  }

  async type(field: string, text: string): Promise<void> {
    await this.press(field);
    await this.#page.keyboard.type(text);
    await this.#frames();
  }

  /** Each step has a place for each finger. */
  async drag(...steps: [Point[], ...Point[][]]): Promise<void> {
    const { mouse } = this.#page;
    for (const [index, points] of steps.entries()) {
      const touchPoints = points.map((point, id) => ({ id, ...point }));
      const type = index === 0 ? "touchStart" : "touchMove";
      if (this.#screen) await this.#screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      else for (const { x, y } of points) await mouse.move(x, y);
      if (!this.#screen && index === 0) await mouse.down();
      if (steps.length > 1) await this.#frames();
    }
    await (this.#screen?.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }) ??
      mouse.up());
    await this.#frames();
  }

  /** Gives the path of what the button downloads. */
  async download(...buttons: string[]): Promise<string> {
    const [download] = await Promise.all([
      this.#page.waitForEvent("download"),
      this.press(...buttons),
    ]);
    await this.press("OK");
    return download.path();
  }

  /** For a person to look at. */
  async photograph(name: string): Promise<void> {
    await this.#page.screenshot({ path: `${RESULTS}/editor-${name}.png` });
  }

  async #frames(): Promise<void> {
    await this.#page.evaluate(async () => {
      for (let left = 2; left > 0; left--) await new Promise(requestAnimationFrame);
    });
  }
}
