import { statSync } from "node:fs";
import { join } from "node:path";

import { defineConfig, type Plugin } from "vite";

import { homeScreen } from "./build/home-screen.ts";
import { manual } from "./build/manual.ts";
import { serviceWorker } from "./build/offline.ts";

const web = import.meta.dirname;
const repository = join(web, "..");

/** Adds the files that no page imports. */
const extras: Plugin = {
  name: "extras",
  enforce: "post",
  generateBundle(_, bundle) {
    const built = new Map(
      Object.values(bundle).map((it) => [it.fileName, "code" in it ? it.code : it.source]),
    );
    // The benchmark's page looks as the manual's do.
    const styles = String(built.get("bench.html")).match(/assets\/[\w-]+\.css/g) ?? [];
    const added = homeScreen(repository);
    for (const [name, source] of manual(repository, styles)) added.set(`manual/${name}`, source);
    // Neither a player nor an artist downloads what only the other needs.
    const [source, all] = [join(web, "offline/offline.ts"), [...built, ...added]];
    const allBut = (unwanted: RegExp): typeof built =>
      new Map(all.filter(([path]) => !unwanted.test(path)));
    added.set("offline.js", serviceWorker(source, "./", allBut(/^(assets\/)?editor[/_-]/)));
    added.set(
      "editor/offline.js",
      serviceWorker(source, "../", allBut(/^(manual|assets\/game_bg|\w+\.html)/)),
    );
    for (const [fileName, source] of added) this.emitFile({ type: "asset", fileName, source });
  },
};

export default defineConfig({
  root: join(web, "site"),
  base: "./",
  appType: "mpa",
  plugins: [extras],
  define: {
    GAME_BYTES: statSync(join(web, "built/game_bg.wasm")).size,
    EDITOR_BYTES: statSync(join(web, "built/editor_bg.wasm")).size,
  },
  build: {
    outDir: join(repository, "dist/site"),
    emptyOutDir: true,
    license: { fileName: "licences/javascript.txt" },
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: {
        index: join(web, "site/index.html"),
        bench: join(web, "site/bench.html"),
        editor: join(web, "site/editor/index.html"),
      },
    },
  },
});
