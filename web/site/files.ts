// Files on their way between the player and the game.

import { element } from "./page.ts";

export type Named = [name: string, bytes: Uint8Array];

/** The most that the game takes of all mods together. */
const LARGEST_MIB = 128;

export async function read(file: File): Promise<Named> {
  if (file.size > LARGEST_MIB << 20) throw new Error(`it is over ${LARGEST_MIB} MiB`);
  return [file.name, new Uint8Array(await file.arrayBuffer())];
}

/** Has a button ask for files. The inputs take any type, or an iPhone would grey out a `.pak`. */
export function offerChoice(
  buttonId: string,
  inputId: string,
  take: (files: File[]) => Promise<void>,
): void {
  const [button, input] = [
    element(buttonId, HTMLButtonElement),
    element(inputId, HTMLInputElement),
  ];
  button.disabled = false;
  button.onclick = () => {
    input.click();
  };
  input.onchange = async () => {
    const files = [...(input.files ?? [])];
    // Or choosing the same file again would be no change.
    input.value = "";
    if (files.length > 0) await take(files);
  };
}

export function download([name, bytes]: Named): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes.slice()]));
  link.download = name;
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}
