// Downloading and starting the WebAssembly.

import init from "../built/game.js";
import address from "../built/game_bg.wasm?url";

/** Set by the build. A server that compresses the file gives some other length. */
declare const WASM_BYTES: number;

/** Its error is a sentence for the player. */
export async function loadModule(progress: (share: number) => void): Promise<void> {
  const bytes = await fetchWhole(progress).catch(() => {
    throw new Error(
      "The game could not be downloaded. Check your connection, and reload the page.",
    );
  });
  await init({ module_or_path: bytes }).catch((cause: unknown) => {
    console.error(cause);
    throw new Error(
      "This browser cannot run the game. It needs WebAssembly with SIMD: Chrome 111, Firefox 121, Safari 16.4 or later.",
    );
  });
}

async function fetchWhole(progress: (share: number) => void): Promise<ArrayBuffer> {
  const response = await fetch(address);
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      received += chunk.length;
      progress(received / WASM_BYTES);
      onward.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  if (bytes.byteLength !== WASM_BYTES) throw new Error("that is not the whole module");
  return bytes;
}
