/** The WebAssembly module of this thread, and the models in its memory. */
import init, { freshSeed, Model } from "#bindings";
import { PolysemeError } from "../public/errors.ts";
import type { Example, Model as Loaded } from "../types.ts";
import { fetchCompanion, unusable } from "./companions.ts";
import { download, whole } from "./download.ts";
import {
  asPolysemeError,
  type Progress,
  type Question,
  type Resource,
  type Resources,
  TOY,
  type Wanted,
} from "./protocol.ts";
import { askStudy } from "./studies.ts";

/** The smallest module that needs SIMD: one function type, which returns a v128. */
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

let started: Promise<unknown> | undefined;

export async function openModel(
  { wasm, model, dictionary, definitions, examples }: Resources,
  onProgress: Progress = () => {},
): Promise<Loaded> {
  const ready = start(wasm);
  const progressOf = sumOfProgress([model, dictionary, definitions], onProgress);
  // All the downloads overlap. Each file is used once the one that it belongs to is in.
  const opening = open(model.resource, ready, progressOf(0));
  const opened = opening.catch(() => undefined);
  const add = (question: Question) => async (file: Uint8Array) => {
    const loaded = await opened;
    if (loaded) answer(loaded, question, [file]);
  };
  const adding = dictionary && fetchCompanion(dictionary, progressOf(1), add("addDictionary"));
  const added = adding?.catch(() => false);
  const defining =
    definitions &&
    fetchCompanion(definitions, progressOf(2), async (file) => {
      if (await added) await add("addDefinitions")(file);
    });
  defining?.catch(() => {});

  try {
    const loaded = await opening;
    await adding?.catch((error) => {
      // One that merely lies beside the model may be of an earlier training.
      const isLeftOver = error.code === "wrong-model" && dictionary?.standing !== "required";
      if (!isLeftOver) throw unusable("dictionary", dictionary, error);
      console.warn(`Polyseme does not use ${dictionary?.resource}: ${error.message}`);
    });
    await defining?.catch((error) => {
      if (definitions?.standing === "required") throw unusable("definitions", definitions, error);
      // No number depends on the definitions, and each meaning has a label without them.
      console.warn(`Polyseme goes on without definitions: ${error.message}`);
    });
    return withExamples(loaded, examples);
  } catch (cause) {
    (await opened)?.free();
    throw asPolysemeError(cause);
  }
}

export function withExamples(model: Loaded, examples?: Example[]): Loaded {
  const info = model.info.bind(model);
  if (examples) model.info = () => ({ ...info(), examples: structuredClone(examples) });
  return model;
}

function open(model: Resource, ready: Promise<unknown>, onProgress: Progress): Promise<Loaded> {
  if (model === TOY) return ready.then(() => Model.toy());
  ready.catch(() => {});
  return download(model, async (response, heard) => {
    await ready;
    return Model.fromResponse(response, (loaded, total) => {
      heard();
      onProgress(loaded, total);
    });
  });
}

/** A listener for each file. Their sum is reported once the first, the model, has a known size. */
function sumOfProgress(files: (Wanted | undefined)[], onProgress: Progress) {
  const loaded = files.map(() => 0);
  const totals = files.map((file) => file?.bytes ?? 0);
  const sum = (sizes: number[]) => sizes.reduce((a, b) => a + b);
  return (at: number): Progress =>
    (...progress) => {
      [loaded[at], totals[at]] = progress;
      try {
        if (totals[0]) onProgress(sum(loaded), sum(totals));
      } catch {
        // A fault in a progress display is no reason to lose the model.
      }
    };
}

export function answer(model: Loaded, question: Question, args: unknown[]): unknown {
  try {
    if (question === "wanted" || question === "deliver" || question === "whole") return null;
    if (question === "study") return askStudy(model, args);
    return question === "freshSeed" ? freshSeed() : Reflect.apply(model[question], model, args);
  } catch (cause) {
    throw asPolysemeError(cause);
  }
}

export function start(wasm: Resource): Promise<unknown> {
  checkSimd();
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
