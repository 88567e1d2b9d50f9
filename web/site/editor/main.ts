// The editor's page.

import init, { type Running, start } from "../../built/editor.js";
import address from "../../built/editor_bg.wasm?url";
import { loadWasm } from "../download.ts";
import { element, messageOf, say, SITE } from "../page.ts";
import { Host } from "./host.ts";
import { FOLDER } from "./work-store.ts";

/** Set by the build. */
declare const EDITOR_BYTES: number;

/** Two tabs would write over each other's drafts. There are no locks over plain HTTP. */
function waitForOtherTabs(): Promise<void> {
  say("status", "The editor is open in another tab. Close that one, and this one starts.");
  return new Promise((resolve) => {
    const holdForGood = (): Promise<never> => {
      resolve();
      return new Promise(() => undefined);
    };
    if (!("locks" in navigator)) resolve();
    else
      navigator.locks
        .request(`last-harvest editor ${FOLDER ?? SITE}`, holdForGood)
        .catch(() => resolve());
  });
}

function guardWork(editor: Running): void {
  addEventListener("beforeunload", (event) => {
    if (editor.prepareToLeave()) event.preventDefault();
  });
  // A tablet may drop a hidden page without a word.
  document.addEventListener("visibilitychange", () => editor.prepareToLeave());
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError)
      fail("The editor has stopped. Reload the page, and your work is back.");
  });
}

async function run(): Promise<void> {
  await loadWasm({ name: "editor", address, length: EDITOR_BYTES, init }, (share) => {
    say("status", `Downloading… ${Math.floor(share * 100)}%`);
  });
  await waitForOtherTabs();
  say("status", "Starting…");
  const host = new Host();
  const byTouch = matchMedia("(any-pointer: coarse)").matches;
  const editor = await start(element("canvas", HTMLCanvasElement), host, byTouch).catch(
    (cause: unknown) => {
      console.error(cause);
      throw new Error("The editor needs WebGL, which this browser has turned off.");
    },
  );
  host.answer(editor);
  guardWork(editor);
  if (new URLSearchParams(location.search).has("probe")) {
    editor.probe();
    Object.assign(window, { editor });
  }
  element("start", HTMLElement).hidden = true;
  element("canvas", HTMLCanvasElement).focus();
  if ("serviceWorker" in navigator && !FOLDER)
    navigator.serviceWorker.register("offline.js").catch(console.warn);
}

function fail(error: unknown): void {
  element("start", HTMLElement).hidden = false;
  say("status", messageOf(error), "fault");
}

run().catch(fail);
