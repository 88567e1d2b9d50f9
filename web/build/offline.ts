// The service worker, told what the release holds.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

import typescript from "typescript";

/** It keeps the `files`, whose paths start at the site's own folder. */
export function serviceWorker(
  source: string,
  wayToSite: string,
  files: Map<string, string | Uint8Array>,
): string {
  const digest = createHash("sha256");
  const sorted = [...files].sort(([a], [b]) => (a < b ? -1 : 1));
  for (const [path, bytes] of sorted) digest.update(path).update(bytes);
  // Some hosts redirect `index.html`, and a page may not be answered with a redirected response.
  const paths = sorted.map(([path]) => path.replace(/(^|\/)index\.html$/, "$1"));
  const code = typescript.transpile(readFileSync(source, "utf8"), {
    target: typescript.ScriptTarget.ES2022,
  });
  return `const RELEASE = "${digest.digest("hex").slice(0, 16)}";\nconst WAY_TO_SITE = "${wayToSite}";\nconst FILES = ${JSON.stringify(paths)};\n${code}`;
}
