// Keys, fingers and the mouse, handed to the game as they come.

import { Contact, type Game } from "../../built/game.js";

const [LEFT_BUTTON, RIGHT_BUTTON] = [0, 2];
/** A notch of most wheels. */
const PIXELS_A_LINE = 100;
const CONTACTS = [
  ["pointerdown", Contact.Press],
  ["pointermove", Contact.Drag],
  ["pointerup", Contact.Lift],
  ["pointercancel", Contact.Cancel],
] as const;

/** Until the signal. */
export function listen(game: Game, canvas: HTMLCanvasElement, signal: AbortSignal): void {
  const point = (finger: number | undefined, contact: Contact, at: MouseEvent): void => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const [x, y] = [(at.clientX - left) / width, (at.clientY - top) / height];
    game.point(finger, contact, x * canvas.width, y * canvas.height);
  };
  const key = (event: KeyboardEvent): void => {
    const isDown = event.type === "keydown";
    if (isDown && (event.ctrlKey || event.altKey || event.metaKey)) return;
    const isTyped = isDown && game.write(event.key);
    if (isTyped || game.usesKey(event.code)) event.preventDefault();
    // It may be of the key that started the game.
    if (!event.repeat) game.key(event.code, isDown);
  };
  const mouseButton = (event: MouseEvent): void => {
    const isDown = event.type === "mousedown";
    if (event.button === LEFT_BUTTON)
      point(undefined, isDown ? Contact.Press : Contact.Lift, event);
    if (event.button === RIGHT_BUTTON) game.rightButton(isDown);
  };
  const mouseMove = (event: MouseEvent): void => {
    game.moveMouse(event.movementX, event.movementY);
    point(undefined, Contact.Drag, event);
  };
  const wheel = ({ deltaY, deltaMode }: WheelEvent): void => {
    game.turnWheel(deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY / PIXELS_A_LINE : deltaY);
  };
  const refuse = (event: Event): void => {
    event.preventDefault();
  };

  addEventListener("keydown", key, { signal });
  addEventListener("keyup", key, { signal });
  // Pointer events would miss a second button while the first is held.
  canvas.addEventListener("mousedown", mouseButton, { signal });
  addEventListener("mouseup", mouseButton, { signal });
  addEventListener("mousemove", mouseMove, { signal });
  canvas.addEventListener("wheel", wheel, { signal, passive: true });
  canvas.addEventListener("contextmenu", refuse, { signal });
  // A touch is then no click as well, and a long one brings up no magnifier.
  canvas.addEventListener("touchstart", refuse, { signal, passive: false });
  for (const [type, contact] of CONTACTS) {
    const touch = (event: PointerEvent): void => {
      if (event.pointerType === "mouse") return;
      event.preventDefault();
      point(event.pointerId >>> 0, contact, event);
    };
    canvas.addEventListener(type, touch, { signal });
  }
}
