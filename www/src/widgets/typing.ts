import { isLoadingPieces } from "../internal/pool";

const PAUSE_MS = 500;

/**
 * Gives a function that waits for a pause in the typing, while pieces of the model are still to
 * come. Each half-typed word would fetch pieces of its own, and their order would spell it out.
 */
export function pauseInTyping(host: HTMLElement): () => Promise<void> {
  let pausedAt = 0;
  const onInput = ({ inputType }: Partial<InputEvent>) => {
    if (inputType && inputType !== "insertFromPaste") pausedAt = performance.now() + PAUSE_MS;
  };
  host.addEventListener("input", onInput, { capture: true });
  return async () => {
    while (isLoadingPieces() && performance.now() < pausedAt) {
      await new Promise((resolve) => setTimeout(resolve, pausedAt - performance.now()));
    }
  };
}
