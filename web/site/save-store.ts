// The save's files in local storage. What the browser refuses is held here until it takes it.

import { Home } from "../built/game.js";
import { download, type Named } from "./files.ts";
import { toFiles } from "./module.ts";
import { notify, SITE } from "./page.ts";

/** The number is the format's: under each key is a file's bytes, in Base64. */
const PREFIX = `last-harvest 1 ${SITE} `;
const PICTURES = "screenshots/";

/** What the browser has yet to take. A file with no bytes is to be removed. */
const unkept = new Map<string, Uint8Array | undefined>();
let hasWarned = false;

export function openHome(): Home {
  const files = new Map(kept());
  for (const [name, bytes] of unkept) {
    if (bytes) files.set(name, bytes);
    else files.delete(name);
  }
  return new Home(toFiles(files));
}

/** For a look or a change while no game is running. */
export function atHome<Result>(work: (home: Home) => Result): Result {
  const home = openHome();
  try {
    return work(home);
  } finally {
    home.free();
  }
}

/** Keeps all that has changed in a home, and downloads its new pictures. */
export function keepChanges(home: Home): void {
  let hasChanged = false;
  for (let change = home.takeChange(); change; change = home.takeChange()) {
    const { name, bytes } = change;
    change.free();
    if (name.startsWith(PICTURES) && bytes) {
      download([name.slice(PICTURES.length), bytes]);
    } else {
      unkept.set(name, bytes);
      hasChanged = true;
    }
  }
  if (!hasChanged) return;
  flush();
  const warning = trouble();
  if (warning && !hasWarned) notify(`${warning} Quit to the start page to export it.`);
  hasWarned = warning !== undefined;
}

/** Why the save is not being kept, if it is not. */
export function trouble(): string | undefined {
  const lost = "so your save lasts only until this page closes.";
  if (!storage()) return `This browser blocks storage, ${lost}`;
  return unkept.size > 0 ? `This browser’s storage is full, ${lost}` : undefined;
}

function storage(): Storage | undefined {
  try {
    return localStorage.length >= 0 ? localStorage : undefined;
  } catch {
    return undefined;
  }
}

function kept(): Named[] {
  const own = Object.entries<string>(storage() ?? {}).filter(([key]) => key.startsWith(PREFIX));
  return own.map(([key, text]) => [key.slice(PREFIX.length), decode(text)]);
}

/** Removals make room, so they go first. The save goes before the night, which must not be ahead of it. */
function flush(): void {
  const rank = ([name, bytes]: [string, unknown]): number =>
    bytes ? (name.startsWith("save") ? 1 : 2) : 0;
  try {
    for (const [name, bytes] of [...unkept].sort((a, b) => rank(a) - rank(b))) {
      if (bytes) localStorage.setItem(PREFIX + name, encode(bytes));
      else localStorage.removeItem(PREFIX + name);
      unkept.delete(name);
    }
  } catch (error) {
    console.warn("cannot keep the save:", error);
  }
}

function encode(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** Text that is not Base64 is handed on as it is, for the game to find damaged and keep aside. */
function decode(text: string): Uint8Array {
  try {
    return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  } catch {
    return new TextEncoder().encode(text);
  }
}
