// The desktop's build of the game, to compare with and to make packs.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { NATIVE_BINARY } from "./places.ts";

/** Gives what it printed. */
export function native(home: string, ...words: string[]): string {
  return execFileSync(NATIVE_BINARY, [...words, "--home", home], {
    encoding: "utf8",
    stdio: "pipe",
  });
}

export function write(path: string, contents: string | Buffer): string {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  return path;
}

/** Gives the path of a pack with this `tuning.txt`. */
export function packWithTuning(folder: string, tuning: string): string {
  write(join(folder, "source/tuning.txt"), tuning);
  const pack = join(folder, "length.pak");
  native(folder, "pack", join(folder, "source"), "--out", pack);
  return pack;
}
