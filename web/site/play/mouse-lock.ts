// Keeping the mouse while it turns the player. Where it is refused, the mouse turns them all the same.

/** Chrome refuses the lock for a little over a second after Esc. */
const RETRY_MS = 1400;

export class MouseLock {
  readonly #canvas: HTMLCanvasElement;
  #isWanted = false;
  /** A browser grants the lock only soon after a press, so each press is worth one more try. */
  #mayAsk = true;

  /** `escaped` is called when the player takes the mouse back, as Esc does. */
  constructor(canvas: HTMLCanvasElement, signal: AbortSignal, escaped: () => void) {
    this.#canvas = canvas;
    for (const type of ["keydown", "mousedown"]) {
      addEventListener(type, () => (this.#mayAsk = true), { signal });
    }
    const changed = (): void => {
      if (this.#isWanted && !document.pointerLockElement) escaped();
    };
    document.addEventListener("pointerlockchange", changed, { signal });
    signal.addEventListener("abort", () => {
      this.follow(false);
    });
  }

  follow(isWanted: boolean): void {
    this.#isWanted = isWanted;
    if (!isWanted) {
      this.#mayAsk = true;
      if (document.pointerLockElement) document.exitPointerLock();
    } else if (this.#mayAsk && !document.pointerLockElement) {
      this.#mayAsk = false;
      this.#ask().catch(console.warn);
    }
  }

  async #ask(): Promise<void> {
    try {
      await this.#canvas.requestPointerLock();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      if (this.#isWanted) await this.#canvas.requestPointerLock();
    }
  }
}
