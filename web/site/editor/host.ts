// Carries out the editor's orders, in turn.

import { Base64 } from "js-base64";

import type { Page, Running } from "../../built/editor.js";
import { download, read } from "../files.ts";
import { element, isStorageFull, messageOf } from "../page.ts";
import { openSpeaker, type Speaker } from "../play/speaker.ts";
import type { Order, Reply } from "./orders.ts";
import { allKept, askServer, keep, load, save } from "./work-store.ts";

async function carryOut(order: Order): Promise<Reply> {
  switch (order.order) {
    case "load": {
      const reply = await load();
      if (reply.reply !== "loaded") return reply;
      return { ...reply, kept: await allKept(), lacks_clipboard: !isSecureContext };
    }
    case "save":
      return save(order);
    case "keep":
      await keep(order.name, order.bytes);
      return { reply: "kept" };
    case "download":
      download([order.name, Base64.toUint8Array(order.bytes)]);
      return { reply: "downloaded", whereabouts: `${order.name}, among your downloads` };
    default:
      return askServer(order);
  }
}

function failure(order: Order, error: unknown): Reply {
  const why = isStorageFull(error) ? "this browser’s storage is full" : messageOf(error);
  if (order.order === "save") return { reply: "not_saved", path: order.path, why };
  return { reply: order.order === "keep" ? "not_kept" : "failed", why };
}

async function picked(chosen: File[]): Promise<Reply> {
  const files: [string, string][] = [];
  for (const file of chosen) {
    try {
      files.push([file.name, Base64.fromUint8Array((await read(file))[1])]);
    } catch (error) {
      return { reply: "failed", why: `${file.name}: ${messageOf(error)}` };
    }
  }
  return { reply: "picked", files };
}

export class Host implements Page {
  readonly #chooser = element("files", HTMLInputElement);
  #speaker: Speaker | undefined;
  #begin: (editor: Running) => void = () => undefined;
  /** The editor, once it has heard every reply so far. */
  #queue = new Promise<Running>((resolve) => (this.#begin = resolve));

  answer(editor: Running): void {
    this.#begin(editor);
    const take = (files: FileList | null | undefined): void => {
      const chosen = [...(files ?? [])];
      // Or choosing the same file again would be no change.
      this.#chooser.value = "";
      this.#inTurn(() => picked(chosen));
    };
    for (const type of ["change", "cancel"])
      this.#chooser.addEventListener(type, () => take(this.#chooser.files));
    const drop = (event: DragEvent): void => {
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "drop") take(event.dataTransfer?.files);
    };
    for (const type of ["dragover", "drop"] as const)
      addEventListener(type, drop, { capture: true });
    for (const type of ["keydown", "pointerup"]) {
      addEventListener(type, () => (this.#speaker ??= openSpeaker())?.wake(), { capture: true });
    }
  }

  order(json: string): void {
    const order = JSON.parse(json) as Order;
    // A browser opens a chooser only just after a press.
    if (order.order === "pick") this.#chooser.click();
    else this.#inTurn(() => carryOut(order).catch((error: unknown) => failure(order, error)));
  }

  roomForSound(): number {
    return this.#speaker?.isOn ? this.#speaker.room() : 0;
  }

  playSound(left: Float32Array, right: Float32Array): void {
    this.#speaker?.play(left, right);
  }

  #inTurn(work: () => Promise<Reply>): void {
    this.#queue = this.#queue.then(async (editor) => {
      editor.hear(JSON.stringify(await work()));
      return editor;
    });
  }
}
