/** Serves a built site: `serve.js [FOLDER] [--port N] [--host ADDRESS]`. */
import { parseArgs } from "node:util";
import { DIST } from "./lib/paths.js";
import { files, listen } from "./lib/server.js";
import { main, Stop } from "./lib/shell.js";

const USUAL_PORT = 8080;

await main(async () => {
  const options = { port: { type: "string" }, host: { type: "string" } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const { host, port = process.env.PORT } = values;
  const handler = files(positionals[0] ?? DIST);

  const server = await listen(handler, { host, port: Number(port ?? USUAL_PORT) }).catch(
    (error) => {
      if (error.code === "EADDRINUSE" && port === undefined) return listen(handler, { host });
      throw new Stop(`Could not start the server: ${error.message}`);
    },
  );
  console.log(`Polyseme is at ${server.url} (Ctrl+C stops it)`);
});
