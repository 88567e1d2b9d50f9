// Downloading and starting a WebAssembly module.

interface Module {
  name: string;
  address: string;
  /** In bytes. A server that compresses the file gives some other length. */
  length: number;
  init: (options: { module_or_path: ArrayBuffer }) => Promise<unknown>;
}

/** Its error is a sentence for the player. */
export async function loadWasm(module: Module, progress: (share: number) => void): Promise<void> {
  const bytes = await fetchWhole(module, progress).catch(() => {
    throw new Error(
      `The ${module.name} could not be downloaded. Check your connection, and reload the page.`,
    );
  });
  await module.init({ module_or_path: bytes }).catch((cause: unknown) => {
    console.error(cause);
    throw new Error(
      `This browser cannot run the ${module.name}. It needs WebAssembly with SIMD: Chrome 111, Firefox 121, Safari 16.4 or later.`,
    );
  });
}

async function fetchWhole(
  { address, length }: Module,
  progress: (share: number) => void,
): Promise<ArrayBuffer> {
  const response = await fetch(address);
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      received += chunk.length;
      progress(received / length);
      onward.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  if (bytes.byteLength !== length) throw new Error("that is not the whole module");
  return bytes;
}
