// How many of the display's pixels each of the game's covers. A whole number keeps it crisp.

/** More than a 1080p monitor or most phones have. */
const MOST_PIXELS = 3_200_000;
/** Below this the smallest text cannot be read, so a slow device drops frames instead. */
const SHORTEST_SIDE = 450;
const FRAMES_JUDGED = 90;
/** For the median frame, in milliseconds: what is too slow, and what a finer picture may be expected to take. */
const [TOO_SLOW, AFFORDABLE] = [14, 8];

export class Resolution {
  /** Steps beyond what the size calls for. */
  #coarsening = 0;
  #divisor = 1;
  #costs: number[] = [];

  /** For a stage of so many of the display's pixels. */
  divisor(width: number, height: number): number {
    const finest = Math.max(1, Math.ceil(Math.sqrt((width * height) / MOST_PIXELS)));
    const coarsest = Math.max(finest, Math.floor(Math.min(width, height) / SHORTEST_SIDE));
    this.#coarsening = Math.min(this.#coarsening, coarsest - finest);
    return (this.#divisor = finest + this.#coarsening);
  }

  /** Takes the time of a frame that drew. */
  count(milliseconds: number): void {
    if (this.#costs.push(milliseconds) < FRAMES_JUDGED) return;
    const median = this.#costs.sort((a, b) => a - b)[FRAMES_JUDGED / 2] ?? 0;
    this.#costs = [];
    const ifFiner = median * (this.#divisor / (this.#divisor - 1)) ** 2;
    if (median > TOO_SLOW) this.#coarsening += 1;
    else if (ifFiner < AFFORDABLE && this.#coarsening > 0) this.#coarsening -= 1;
  }
}
