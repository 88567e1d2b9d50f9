// What comes to the game from the editor: its saved work, and a map that was shared as a link.

import { Base64 } from "js-base64";

import { packOf, Review } from "../../built/game.js";
import { load } from "../editor/work-store.ts";
import type { Named } from "../files.ts";
import { toFiles } from "../module.ts";
import { element, say } from "../page.ts";

/** Packs are laid in the order of their names, so this lies over most others. */
const WORK = "your-editor-work";

export interface SharedMap {
  id: string;
  pack: Named;
}

/** As one pack, if there is any. */
export async function savedWork(): Promise<Named[]> {
  const reply = await load();
  const saved = Object.entries(reply.reply === "loaded" ? reply.files : {});
  const files = saved.map(([path, bytes]): Named => [path, Base64.toUint8Array(bytes)]);
  return files.length > 0 ? [[`${WORK}.pak`, packOf(WORK, toFiles(files))]] : [];
}

/** The one in the page's address, which is `#map=1.ID.PACK`. The page says what it is, or what is wrong. */
export function sharedMap(): SharedMap | undefined {
  const [, format, id = "", encoded = ""] =
    /^#map=(\d*)\.?(\w*)\.?([\w-]*)/.exec(location.hash) ?? [];
  element("shared", HTMLElement).hidden = format === undefined;
  element("keep-shared", HTMLElement).hidden = true;
  if (format === undefined) return undefined;
  const isWhole = encoded.length % 4 !== 1;
  const pack: Named = [`${id}.pak`, isWhole ? Base64.toUint8Array(encoded) : new Uint8Array()];
  const review = new Review(toFiles([pack]));
  const title = format === "1" ? review.titleOfMap(id) : undefined;
  review.free();
  if (title === undefined) {
    const why =
      Number(format) > 1
        ? "is for a later version of the game"
        : "is cut short or damaged. Ask for it again, or as a file";
    say("shared-title", `The map in this link ${why}.`, "fault");
    return undefined;
  }
  say("shared-title", `Play ${title}`);
  element("keep-shared", HTMLElement).hidden = false;
  return { id, pack };
}
