/** The WebAssembly module of crates/readers, on whichever thread. */
import init, { layout, read, __wbg_reset_state as reset } from "#readers";
import type { Layout } from "../../types.ts";

export interface Task {
  module: WebAssembly.Module;
  /** Without its dot. */
  extension: string;
  bytes: Uint8Array;
}

export type Outcome =
  { text: string; layout: Layout; unread?: string } | { code: string; message: string };

/** Each file gets a fresh memory, so a large one is forgotten and a trap costs no other. */
export async function perform({ module, extension, bytes }: Task): Promise<Outcome> {
  await init({ module_or_path: module });
  try {
    const [text, unread] = read(extension, bytes);
    return { text, layout: layout(extension), unread };
  } catch (error) {
    const { code, message } = error as Error & { code?: string };
    if (code) return { code, message };
    return { code: "damaged", message: "it is damaged, or too large for this browser's memory" };
  } finally {
    reset();
  }
}
