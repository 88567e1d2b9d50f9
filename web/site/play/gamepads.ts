// Every gamepad in the standard layout, as one.

export interface Pads {
  /** A bit for each button, by its number. */
  pressed: number;
  /** The left stick's two, and the right's. */
  axes: [number, number, number, number];
}

const BUTTONS = 16;

export function readGamepads(): Pads {
  const all: Pads = { pressed: 0, axes: [0, 0, 0, 0] };
  for (const pad of connected()) {
    if (pad?.mapping !== "standard") continue;
    pad.buttons.slice(0, BUTTONS).forEach(({ pressed }, number) => {
      all.pressed |= Number(pressed) << number;
    });
    all.axes.forEach((furthest, axis) => {
      const push = pad.axes[axis] ?? 0;
      if (Math.abs(push) > Math.abs(furthest)) all.axes[axis] = push;
    });
  }
  return all;
}

function connected(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // Plain HTTP, or a frame that is not allowed them.
    return [];
  }
}
