// The game's sound, queued end to end a little ahead of the speaker.
//
// The queue always ends in a fade, which the next piece takes back. So if a frame comes too late,
// the sound dips and does not click.

const RATE = 48_000;
/** In frames of sound, as are the rest. */
const FADE = 0.004 * RATE;
const SMALLEST_PIECE = 3 * FADE;
const [LEAST_AHEAD, MOST_AHEAD] = [0.07 * RATE, 0.25 * RATE];
/** How much further ahead it keeps after running dry, and how much less after each piece on time. */
const [CAUTION, RELIEF] = [0.03 * RATE, 4];
const RESTART = 0.02 * RATE;

export class Speaker {
  readonly #context: BaseAudioContext;
  readonly #gain: GainNode;
  /** The browser may have played this far beyond the time that it tells. */
  readonly #margin: number;
  #end = 0;
  #ahead = LEAST_AHEAD;

  constructor(context: BaseAudioContext) {
    this.#context = context;
    this.#gain = new GainNode(context, { gain: 0 });
    this.#gain.connect(context.destination);
    const latency = context instanceof AudioContext ? context.baseLatency : 0;
    this.#margin = Math.ceil(latency * RATE) + 256;
  }

  /** After a click or a key. */
  wake(): void {
    if (this.#context instanceof AudioContext) this.#context.resume().catch(console.warn);
  }

  close(): void {
    if (this.#context instanceof AudioContext) this.#context.close().catch(console.warn);
  }

  get isOn(): boolean {
    return this.#context.state === "running";
  }

  /** How many frames would fill the queue. */
  room(): number {
    const room = this.#now() + this.#ahead - Math.max(this.#end, this.#now() + RESTART);
    return room < SMALLEST_PIECE ? 0 : Math.floor(room);
  }

  play(left: Float32Array, right: Float32Array): void {
    if (left.length === 0) return;
    const { gain } = this.#gain;
    if (this.#now() < this.#end - FADE) {
      gain.cancelScheduledValues((this.#end - FADE) / RATE);
      this.#ahead = Math.max(LEAST_AHEAD, this.#ahead - RELIEF);
    } else {
      if (this.#end > 0) this.#ahead = Math.min(MOST_AHEAD, this.#ahead + CAUTION);
      this.#end = this.#now() + RESTART;
      gain
        .setValueAtTime(0, this.#end / RATE)
        .linearRampToValueAtTime(1, (this.#end + FADE) / RATE);
    }
    const buffer = new AudioBuffer({ length: left.length, numberOfChannels: 2, sampleRate: RATE });
    buffer.getChannelData(0).set(left);
    buffer.getChannelData(1).set(right);
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#gain);
    source.start(this.#end / RATE);
    this.#end += left.length;
    gain.setValueAtTime(1, (this.#end - FADE) / RATE).linearRampToValueAtTime(0, this.#end / RATE);
  }

  #now(): number {
    return Math.round(this.#context.currentTime * RATE) + this.#margin;
  }
}

/** Call it within a click. At the game's own rate, the pieces join exactly. */
export function openSpeaker(): Speaker | undefined {
  try {
    return new Speaker(new AudioContext({ sampleRate: RATE }));
  } catch (error) {
    console.warn("there is no sound:", error);
    return undefined;
  }
}

/** What so long would hold, for mixing while nothing can be heard. */
export function framesIn(milliseconds: number): number {
  return Math.min(MOST_AHEAD, Math.round((milliseconds * RATE) / 1000));
}
