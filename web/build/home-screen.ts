// What lets the site be added to a home screen.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { PNG } from "pngjs";

const ICON_SIDES = [192, 512];

/** Each file, by its name. */
export function homeScreen(repository: string): Map<string, string | Buffer> {
  const icon = PNG.sync.read(readFileSync(join(repository, "cross/art/icon.png")));
  const manifest = {
    name: "Last Harvest",
    description: "Last one night on a farm, then run home at dawn.",
    start_url: "./",
    scope: "./",
    display: "fullscreen",
    orientation: "any",
    background_color: "#14101e",
    theme_color: "#14101e",
    icons: ICON_SIDES.map((side) => ({
      src: `icon-${side}.png`,
      sizes: `${side}x${side}`,
      type: "image/png",
    })),
  };
  const editor = {
    ...manifest,
    name: "Last Harvest editor",
    description: "Draw zombies and props, lay out farms, and play them at once.",
    display: "standalone",
    icons: manifest.icons.map((it) => ({ ...it, src: `../${it.src}` })),
  };
  return new Map<string, string | Buffer>([
    ["manifest.webmanifest", JSON.stringify(manifest, null, 2)],
    ["editor/manifest.webmanifest", JSON.stringify(editor, null, 2)],
    ...ICON_SIDES.map((side): [string, Buffer] => [`icon-${side}.png`, resized(icon, side)]),
  ]);
}

/** By the nearest pixel, as it is pixel art. */
function resized(icon: PNG, side: number): Buffer {
  const out = new PNG({ width: side, height: side });
  const nearest = (at: number): number => Math.floor(((at + 0.5) * icon.width) / side);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) PNG.bitblt(icon, out, nearest(x), nearest(y), 1, 1, x, y);
  }
  return PNG.sync.write(out);
}
