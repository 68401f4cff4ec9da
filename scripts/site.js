// Serves the checkout to the tests and the benchmark: under a sub-path, with www/'s documented policy.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";
/** @type {Record<string, string>} */
const TYPES = { html: "text/html", css: "text/css", js: "text/javascript", wasm: "application/wasm" };

/** @param {(address: string) => Promise<void>} use Is given the address of www/. */
export async function withSite(use) {
  const server = createServer(async ({ url = "" }, response) => {
    const path = url.replace("/course/", "../").replace(/\/$/, "/index.html");
    const body = await readFile(new URL(path, import.meta.url)).catch(() => null);
    const type = TYPES[path.slice(path.lastIndexOf(".") + 1)] ?? "text/plain";
    if (path.includes("/www/")) response.setHeader("Content-Security-Policy", POLICY);
    response.writeHead(body ? 200 : 404, { "Content-Type": type }).end(body);
  });
  await use(`http://127.0.0.1:${await listen(server)}/course/www/`).finally(() => {
    server.closeAllConnections();
    server.close();
  });
}

/**
 * Starts a server on a free port, and returns that.
 * @param {import("node:net").Server} server
 */
export async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
}
