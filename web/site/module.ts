// The game's module.

import init, { Files } from "../built/game.js";
import address from "../built/game_bg.wasm?url";
import { loadWasm } from "./download.ts";
import type { Named } from "./files.ts";

/** Set by the build. */
declare const GAME_BYTES: number;

export function loadModule(progress: (share: number) => void): Promise<void> {
  return loadWasm({ name: "game", address, length: GAME_BYTES, init }, progress);
}

export function toFiles(named: Iterable<Named>): Files {
  const files = new Files();
  for (const [name, bytes] of named) files.add(name, bytes);
  return files;
}
