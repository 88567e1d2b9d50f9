// Mod packs, in IndexedDB. Those that the browser refuses last until the page closes.

import { createStore, del, entries, set } from "idb-keyval";

import type { Named } from "./files.ts";
import { isStorageFull, SITE } from "./page.ts";

/** The number is the format's: under each file's name are its bytes. */
const store = createStore(`last-harvest 1 ${SITE}`, "packs");
const unkept = new Map<string, Uint8Array>();

export async function allPacks(): Promise<Named[]> {
  let kept: Named[] = [];
  try {
    kept = await entries<string, Uint8Array>(store);
  } catch (error) {
    console.warn("cannot read the packs:", error);
  }
  return [...new Map([...kept, ...unkept])].sort(([a], [b]) => a.localeCompare(b));
}

/** Gives why it will not outlast the page, if it will not. */
export async function keepPack([name, bytes]: Named): Promise<string | undefined> {
  try {
    await set(name, bytes, store);
    unkept.delete(name);
    return undefined;
  } catch (error) {
    unkept.set(name, bytes);
    return isStorageFull(error) ? "this browser’s storage is full" : "this browser blocks storage";
  }
}

export async function removePack(name: string): Promise<void> {
  const wasUnkept = unkept.delete(name);
  try {
    await del(name, store);
  } catch (error) {
    if (!wasUnkept) throw error;
  }
}
