// A plain static host on loopback, with the site under a sub-path and no special headers.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

import sirv from "sirv";

import { SITE } from "./places.ts";

const SUB_PATH = "/some games/harvest/";

export class Host {
  /** What is served. */
  folder = SITE;
  address = "";
  readonly #server = createServer((request, response) => {
    const path = decodeURI(request.url ?? "");
    if (!path.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    request.url = path.slice(SUB_PATH.length - 1);
    // As GitHub Pages has it.
    response.setHeader("Cache-Control", "max-age=600");
    sirv(this.folder, { dev: true })(request, response);
  });

  async open(): Promise<this> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.address = encodeURI(
      `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${SUB_PATH}`,
    );
    return this;
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }
}
