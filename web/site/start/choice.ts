// Waiting for One screen or Two screens, by any device.

import { element } from "../page.ts";
import { readGamepads } from "../play/gamepads.ts";

export interface Choice {
  oneScreen: boolean;
  byTouch: boolean;
}

/** Bits of the standard layout: A or Menu, and the d-pad. */
const ACCEPT = (1 << 0) | (1 << 9);
const DPAD = 0b1111 << 12;

/** `choose` is called within the click, when a page may start its sound. */
export function offerChoiceOfScreens(choose: (choice: Choice) => void): void {
  const [one, two] = [
    element("one-screen", HTMLButtonElement),
    element("two-screens", HTMLButtonElement),
  ];
  const focusOther = (): void => {
    (document.activeElement === one ? two : one).focus({ focusVisible: true } as FocusOptions);
  };
  for (const button of [one, two]) {
    let byTouch = false;
    button.onpointerdown = ({ pointerType }) => (byTouch = pointerType !== "mouse");
    button.onkeydown = ({ key }) => {
      if (key === "ArrowLeft" || key === "ArrowRight") focusOther();
    };
    button.onclick = ({ detail }) => {
      choose({ oneScreen: button === one, byTouch: byTouch && detail > 0 });
    };
  }

  let held = 0;
  const followGamepads = (): void => {
    const { pressed } = readGamepads();
    const fresh = element("start", HTMLElement).hidden ? 0 : pressed & ~held;
    held = pressed;
    if (fresh & DPAD) focusOther();
    if (fresh & ACCEPT) (document.activeElement === two ? two : one).click();
    requestAnimationFrame(followGamepads);
  };
  addEventListener(
    "gamepadconnected",
    () => {
      followGamepads();
    },
    { once: true },
  );
}
