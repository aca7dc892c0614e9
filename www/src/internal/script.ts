import { PolysemeError } from "../public/errors.ts";

/** Names the cause when a part that is loaded on demand does not arrive. */
export function scriptMissing(cause: unknown): never {
  const message = "Could not download Polyseme's script. Check the connection, then reload.";
  throw new PolysemeError("download-failed", message, { cause });
}
