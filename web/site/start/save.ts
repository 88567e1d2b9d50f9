// The start page's Export and Import.

import { Incoming } from "../../built/game.js";
import { download, offerChoice, read } from "../files.ts";
import { toFiles } from "../module.ts";
import { element, messageOf, say } from "../page.ts";
import { atHome, keepChanges, trouble } from "../save-store.ts";
import { withSave } from "../tab-lock.ts";

export function offerSave(): void {
  element("export-save", HTMLButtonElement).onclick = exportSave;
  offerChoice("import-save", "save-files", importSave);
  // Another tab has played.
  addEventListener("storage", showSave);
  showSave();
}

export function showSave(): void {
  atHome((home) => {
    say("save-summary", home.summary() ?? "None yet.");
    element("export-save", HTMLButtonElement).disabled = home.summary() === undefined;
  });
  say("save-news", trouble() ?? "", "fault");
}

function exportSave(): void {
  const archive = atHome((home) => home.export());
  if (archive) download(["last-harvest-save.zip", archive]);
}

async function importSave(files: File[]): Promise<void> {
  try {
    const incoming = new Incoming(toFiles(await Promise.all(files.map(read))));
    await withSave((isOurs) => {
      if (!isOurs) throw new Error("the game is running in another tab; close that first");
      replaceWith(incoming);
    });
  } catch (error) {
    say("save-news", `Not imported: ${messageOf(error)}.`, "fault");
  }
}

function replaceWith(incoming: Incoming): void {
  const present = atHome((home) => home.summary());
  const question = `Replace the save here (${present ?? ""}) with this one (${incoming.summary()})?`;
  if (present !== undefined && !confirm(question)) {
    say("save-news", "Not imported: your save is as it was.");
    return;
  }
  atHome((home) => {
    home.import(incoming);
    keepChanges(home);
  });
  showSave();
  if (!trouble()) say("save-news", "Imported.");
}
