// The start page, and going from it to the game and back.

import { Game } from "../built/game.js";
import type { Named } from "./files.ts";
import { offerFullScreen } from "./full-screen.ts";
import { loadModule, toFiles } from "./module.ts";
import { allPacks } from "./pack-store.ts";
import { element, messageOf, painted, say } from "./page.ts";
import { play } from "./play/loop.ts";
import { openSpeaker, type Speaker } from "./play/speaker.ts";
import { openHome } from "./save-store.ts";
import { type Choice, offerChoiceOfScreens } from "./start/choice.ts";
import { savedWork, type SharedMap, sharedMap } from "./start/from-editor.ts";
import { addMods, offerMods, showPacks } from "./start/mods.ts";
import { offerSave, showSave } from "./start/save.ts";
import { withSave } from "./tab-lock.ts";

const query = new URLSearchParams(location.search);
/** From the choice of screens until the game has quit. */
let isBusy = false;
let shared: SharedMap | undefined;

function offerSharedMap(): void {
  shared = sharedMap();
  element("keep-shared", HTMLButtonElement).onclick = async () => {
    if (shared) await addMods([new File([shared.pack[1].slice()], shared.pack[0])]);
  };
}

/** A shared map is played as its maker had it, with no other mod. */
async function packsToPlay(): Promise<Named[]> {
  return shared ? [shared.pack] : [...(await allPacks()), ...(await savedWork())];
}

async function prepare(): Promise<void> {
  await loadModule((share) => {
    element("progress", HTMLProgressElement).value = share;
    say("status", `Downloading… ${Math.floor(share * 100)}%`);
  });
  offerSave();
  offerSharedMap();
  addEventListener("hashchange", offerSharedMap);
  await offerMods();
  say("status", "Ready");
  // After the game, which is then in the browser's cache for it. Without one, all but offline play works.
  if ("serviceWorker" in navigator)
    navigator.serviceWorker.register("offline.js").catch(console.warn);
}

function seed(): number {
  const given = query.get("seed")?.trim() ?? "";
  return /^\d{1,9}$/.test(given) ? Number(given) : Math.floor(Math.random() * 1e9);
}

function showGame(isShown: boolean): void {
  element("start", HTMLElement).hidden = isShown;
  element("stage", HTMLElement).hidden = !isShown;
}

async function start({ oneScreen, byTouch }: Choice, speaker: Speaker | undefined): Promise<void> {
  await prepared;
  say("status", "Starting…");
  const [packs] = await Promise.all([packsToPlay(), painted()]);
  await withSave(async (isOurs) => {
    const home = openHome();
    if (!isOurs) home.yieldToAnotherTab();
    const game = new Game(home, toFiles(packs), oneScreen, byTouch, seed(), shared?.id);
    if (query.has("probe")) Object.assign(window, { game });
    showGame(true);
    await play(game, home, speaker);
    game.free();
    home.free();
  });
  showGame(false);
  showSave();
  await showPacks();
  say("status", "Ready");
  element(oneScreen ? "one-screen" : "two-screens", HTMLButtonElement).focus();
}

function fail(error: unknown): void {
  console.error(error);
  showGame(false);
  const stopped = "The game has stopped. Reload the page, and Continue takes up your night.";
  say("status", error instanceof WebAssembly.RuntimeError ? stopped : messageOf(error), "fault");
}

offerFullScreen();
const prepared = prepare();
prepared.catch(fail);
offerChoiceOfScreens((choice) => {
  if (isBusy) return;
  isBusy = true;
  const speaker = openSpeaker();
  start(choice, speaker)
    .catch(fail)
    .finally(() => {
      speaker?.close();
      isBusy = false;
    });
});
