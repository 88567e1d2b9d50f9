// The start page's list of packs.

import { isSamePack, Review } from "../../built/game.js";
import { type Named, offerChoice, read } from "../files.ts";
import { toFiles } from "../module.ts";
import { allPacks, keepPack, removePack } from "../pack-store.ts";
import { element, messageOf, painted, say } from "../page.ts";
import { atHome } from "../save-store.ts";

interface News {
  text: string;
  isFault: boolean;
}

export async function offerMods(): Promise<void> {
  offerChoice("add-mod", "mod-files", addMods);
  await showPacks();
}

export async function showPacks(): Promise<void> {
  element("packs", HTMLUListElement).replaceChildren(...(await allPacks()).map(row));
}

function row([name]: Named): HTMLLIElement {
  const [item, label] = [document.createElement("li"), document.createElement("bdi")];
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    textContent: "×",
  });
  label.textContent = name;
  button.setAttribute("aria-label", `Remove ${name}`);
  button.onclick = async () => {
    try {
      await removePack(name);
      say("mods-news", `Removed ${name}.`);
    } catch (error) {
      say("mods-news", `Cannot remove ${name}: ${messageOf(error)}`, "fault");
    }
    await showPacks();
    element("add-mod", HTMLButtonElement).focus();
  };
  const isOff = atHome((home) => home.isPackOff(name));
  item.append(label, isOff ? "(off, in the game’s Mods)" : "", button);
  return item;
}

export async function addMods(files: File[]): Promise<void> {
  say("mods-news", "Checking…");
  await painted();
  const [chosen, news]: [Named[], News[]] = [[], []];
  for (const file of files) {
    try {
      chosen.push(await read(file));
    } catch (error) {
      news.push({ text: `Not added. ${file.name}: ${messageOf(error)}.`, isFault: true });
    }
  }
  const kept = await allPacks();
  try {
    // All together, since one may need another.
    const review = new Review(toFiles([...kept, ...chosen]));
    for (const pack of chosen) news.push(await admit(pack, review, kept));
    review.free();
  } catch (error) {
    news.push({ text: `Not added: ${messageOf(error)}.`, isFault: true });
  }
  await showPacks();
  const tone = news.some(({ isFault }) => isFault) ? "fault" : "plain";
  say("mods-news", news.map(({ text }) => text).join("\n"), tone);
}

async function admit(pack: Named, review: Review, kept: Named[]): Promise<News> {
  const [name] = pack;
  const [fault, warning] = [review.fault(name), review.warning(name)];
  if (!review.takes(name)) return { text: `Not added. ${fault ?? name}.`, isFault: true };
  const refusal = await keepPack(pack);
  if (refusal) return { text: `Added ${name} for this visit only: ${refusal}.`, isFault: true };
  const older = kept.map(([other]) => other).filter((other) => isSamePack(other, name));
  for (const other of older) if (other !== name) await removePack(other);
  const done = `${older.length > 0 ? "Replaced" : "Added"} ${name}`;
  if (fault) return { text: `${done}, but some of it is left out. ${fault}.`, isFault: true };
  if (warning) return { text: `${done}, with a warning. ${warning}`, isFault: true };
  return { text: `${done}.`, isFault: false };
}
