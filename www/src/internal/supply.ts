/**
 * Fetches the pieces after the head, in their order. It knows of no text and no question, and has a
 * thread of its own where it can, so a host learns nothing from what is fetched or when.
 */
import { asPolysemeError, type Delivery, type Piece } from "./protocol.ts";
import { obtainChecked } from "./store.ts";

/** The pause after a failure starts at the first of these, and doubles up to the second. */
const PAUSE_MS = [500, 5000] as const;

export async function supply(
  pieces: Piece[],
  deliver: (delivery: Delivery) => void,
  signal?: AbortSignal,
): Promise<void> {
  async function persist(number: number, piece: Piece, onBytes: () => void, before: unknown) {
    for (let pause: number = PAUSE_MS[0]; !signal?.aborted; pause *= 2) {
      try {
        const file = await obtainChecked(piece, onBytes, signal);
        return deliver({ number, file });
      } catch (cause) {
        // The piece before may be all that a question needs.
        await before;
        const { code, message } = asPolysemeError(cause);
        deliver({ failure: { code, message } });
        await new Promise((resolve) => setTimeout(resolve, Math.min(pause, PAUSE_MS[1])));
      }
    }
  }

  // The next request goes out once a piece has begun to arrive, so that the line is never idle.
  let latest: Promise<void> | undefined;
  for (const [number, piece] of [...pieces.entries()].slice(1)) {
    const before = latest;
    await new Promise<void>((hasBegun) => {
      latest = persist(number, piece, hasBegun, before).then(hasBegun);
    });
    await before;
  }
  await latest;
}
