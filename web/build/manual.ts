// The pages in `docs` as the site's manual.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

import { Marked, type Token } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";

/** Those that a player wants, by their names in `docs`. The rest are there for links to reach. */
const CONTENTS = {
  playing: "Playing",
  browser: "In a browser",
  photo: "Photo mode",
  editor: "The editor",
  modding: "Making a mod",
  install: "On a handheld",
  credits: "Credits",
};

const address = (name: string): string => (name === "playing" ? "index.html" : `${name}.html`);

/** Each file of the manual, by its name. `styles` are addresses from the site's root. */
export function manual(repository: string, styles: string[]): Map<string, string | Buffer> {
  const [docs, files] = [join(repository, "docs"), new Map<string, string | Buffer>()];
  const relink = (token: Token): void => {
    if (token.type !== "link" && token.type !== "image") return;
    const link = token as { href: string };
    if (/^(https?:|#)/.test(link.href) || link.href.startsWith("../licences/")) return;
    const [, page, anchor] = /^([\w-]+)\.md(#.*)?$/.exec(link.href) ?? [];
    if (!page) files.set(basename(link.href), readFileSync(join(docs, link.href)));
    link.href = page ? address(page) + (anchor ?? "") : basename(link.href);
  };
  const pages = readdirSync(docs).filter((file) => file.endsWith(".md"));
  for (const path of [
    ...pages.map((file) => join(docs, file)),
    join(repository, "web/site/credits.md"),
  ]) {
    const [name, text] = [basename(path, ".md"), readFileSync(path, "utf8")];
    const body = new Marked(gfmHeadingId(), { walkTokens: relink }).parse(text, { async: false });
    files.set(address(name), framed(name, body, styles));
  }
  return files;
}

function framed(name: string, body: string, styles: string[]): string {
  const title = /<h1.*?>(.*)<\/h1>/.exec(body)?.[1]?.replace(/<.*?>/g, "") ?? name;
  const links = Object.entries(CONTENTS).map(([page, label]) => {
    return `<a href="${address(page)}"${page === name ? ' aria-current="page"' : ""}>${label}</a>`;
  });
  return `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Last Harvest: ${title}</title>
<link rel="icon" href="../icon-192.png">
${styles.map((style) => `<link rel="stylesheet" href="../${style}">`).join("")}
</head>
<body>
<nav><a href="../">Play</a>${links.join("")}</nav>
<main>
${body}</main>
</body>
</html>
`;
}
