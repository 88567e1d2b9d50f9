// The button at the top left. An iPhone has no such mode, and so no button.

import { element, notify } from "./page.ts";

export function offerFullScreen(): void {
  const button = element("full-screen", HTMLButtonElement);
  button.hidden = !document.fullscreenEnabled;
  button.onclick = async () => {
    try {
      if (document.fullscreenElement) await document.exitFullscreen();
      else await document.documentElement.requestFullscreen({ navigationUI: "hide" });
    } catch {
      notify("This browser refused to fill the screen.");
    }
  };
}
