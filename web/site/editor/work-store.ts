// The editor's work: in IndexedDB, or in the folder of `last-harvest edit --serve`.

import { createStore, del, entries, promisifyRequest, set, type UseStore } from "idb-keyval";

import { SITE } from "../page.ts";
import type { Order, Reply, Save } from "./orders.ts";

/** Set by that server, which has another address each time. */
export const FOLDER = document.querySelector<HTMLMetaElement>("meta[name=folder]")?.content;

/** The number is the format's: under each name are its bytes, in Base64. */
const open = (name: string): UseStore =>
  createStore(`last-harvest editor 1 ${name} ${FOLDER ?? SITE}`, name);
const [files, kept] = [open("files"), open("kept")];

const all = async (store: UseStore): Promise<Record<string, string>> =>
  Object.fromEntries(await entries<string, string>(store));

export async function askServer(order: Order): Promise<Reply> {
  const response = await fetch(`${SITE}order`, {
    method: "POST",
    body: JSON.stringify(order),
  }).catch(() => {
    throw new Error("`last-harvest edit --serve` cannot be reached");
  });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Reply;
}

/** With nothing that was `kept`. */
export async function load(): Promise<Reply> {
  if (FOLDER) return askServer({ order: "load" });
  // A browser that blocks storage says so at the first draft.
  const saved = await all(files).catch(() => ({}));
  return { reply: "loaded", files: saved, kept: {}, site: location.origin + SITE };
}

export const allKept = (): Promise<Record<string, string>> => all(kept).catch(() => ({}));

export const keep = (name: string, bytes: string | null): Promise<void> =>
  bytes === null ? del(name, kept) : set(name, bytes, kept);

export function save(order: Save): Promise<Reply> {
  if (FOLDER) return askServer(order);
  const { path, bytes, over } = order;
  // Or a browser that runs short of room may clear it.
  if ("storage" in navigator) navigator.storage.persist().catch(console.warn);
  return files("readwrite", async (store): Promise<Reply> => {
    const theirs =
      (await promisifyRequest(store.get(path) as IDBRequest<string | undefined>)) ?? null;
    if (theirs !== over && theirs !== bytes) return { reply: "changed", path, theirs };
    if (bytes === null) store.delete(path);
    else store.put(bytes, path);
    await promisifyRequest(store.transaction);
    return { reply: "saved", path };
  });
}
