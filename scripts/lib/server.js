import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** A request handler for a folder. Like GitHub Pages, it lets any origin read the files. */
export function files(folder, { cors = true } = {}) {
  const allowAll = (response) => response.setHeader("Access-Control-Allow-Origin", "*");
  return sirv(folder, { dev: true, etag: true, setHeaders: cors ? allowAll : undefined });
}

/** Starts a server; by default on loopback, at a free port. */
export async function listen(handler, { host = "127.0.0.1", port = 0 } = {}) {
  const server = createServer(handler).listen(port, host);
  await once(server, "listening");
  return {
    url: `http://${host}:${server.address().port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
