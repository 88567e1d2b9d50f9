// Several fingers at once, which Playwright's own touchscreen cannot do.

import type { CDPSession } from "@playwright/test";

import type { Player, Point } from "./player.ts";

export class Fingers {
  readonly #player: Player;
  readonly #session: CDPSession;
  readonly #down = new Map<number, Point>();

  private constructor(player: Player, session: CDPSession) {
    [this.#player, this.#session] = [player, session];
  }

  static async of(player: Player): Promise<Fingers> {
    return new Fingers(player, await player.page.context().newCDPSession(player.page));
  }

  /** Puts a finger down, or moves it there. */
  async put(id: number, at: Point): Promise<void> {
    const type = this.#down.has(id) ? "touchMove" : "touchStart";
    const touchPoints = [...this.#down.set(id, at)].map(([id, { x, y }]) => ({ id, x, y }));
    await this.#session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await this.#player.wait(3);
  }

  async lift(id: number): Promise<void> {
    const touchPoints = [{ id, x: 0, y: 0, ...this.#down.get(id) }];
    this.#down.delete(id);
    await this.#session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints });
    await this.#player.wait(3);
  }

  async tap(target: string | Point): Promise<void> {
    await this.put(9, typeof target === "string" ? await this.#player.find(target) : target);
    await this.lift(9);
  }

  /** In CSS pixels. */
  async setNotches(insets: Record<"top" | "left" | "bottom" | "right", number>): Promise<void> {
    await this.#session.send("Emulation.setSafeAreaInsetsOverride", { insets });
  }
}
