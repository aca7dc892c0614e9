/** The WebAssembly module of this thread, and the models in its memory. */
import init, { freshSeed, Model } from "#bindings";
import { PolysemeError } from "../public/errors.ts";
import type { Model as Loaded } from "../types.ts";
import { download, whole } from "./download.ts";
import {
  asPolysemeError,
  type Progress,
  type Question,
  type Resource,
  type Resources,
  TOY,
} from "./protocol.ts";

/** The smallest module that needs SIMD: one function type, which returns a v128. */
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

let started: Promise<unknown> | undefined;

export async function openModel(
  { wasm, model }: Resources,
  onProgress: Progress = () => {},
): Promise<Loaded> {
  try {
    checkSimd();
    if (model === TOY) return await start(wasm).then(() => Model.toy());
    // The two downloads overlap.
    const ready = start(wasm);
    ready.catch(() => {});
    return await download(model, async (response, heard) => {
      await ready;
      return Model.fromResponse(response, (loaded, total) => {
        heard();
        onProgress(loaded, total);
      });
    });
  } catch (cause) {
    throw asPolysemeError(cause);
  }
}

export function answer(model: Loaded, question: Question, args: unknown[]): unknown {
  try {
    return question === "freshSeed" ? freshSeed() : Reflect.apply(model[question], model, args);
  } catch (cause) {
    throw asPolysemeError(cause);
  }
}

function start(wasm: Resource): Promise<unknown> {
  started ??= download(wasm, compile)
    .then((module) => init({ module_or_path: module }))
    .catch((error) => {
      started = undefined;
      throw error;
    });
  return started;
}

/** From bytes, not from the stream, which would insist on a MIME type that many hosts omit. */
async function compile(response: Response, heard: () => void): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await whole(response, heard)).catch(async (cause) => {
    await checkPolicy();
    throw new PolysemeError(
      "download-failed",
      "What came in place of Polyseme's .wasm file is not a WebAssembly module that this browser " +
        "can run. Upload the whole site, with its assets folder. Under a bundler, keep the " +
        "package out of pre-bundling.",
      { cause },
    );
  });
}

function checkSimd(): void {
  if (!globalThis.WebAssembly?.validate(SIMD_PROBE)) {
    throw new PolysemeError(
      "unsupported-browser",
      "This browser is too old, or has WebAssembly turned off. " +
        "Use Chrome 111, Firefox 114, Safari 16.4 or a later version.",
    );
  }
}

async function checkPolicy(): Promise<void> {
  await WebAssembly.compile(SIMD_PROBE).catch((cause) => {
    throw new PolysemeError(
      "blocked",
      "This page's Content-Security-Policy forbids WebAssembly. " +
        "Add 'wasm-unsafe-eval' to its script-src, or embed the widget in an iframe.",
      { cause },
    );
  });
}
