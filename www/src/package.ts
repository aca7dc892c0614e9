/** The npm package's entry. Its files are named in full, so that a bundler finds and copies them. */
import { assets } from "#assets";
import type { Suffix } from "./internal/protocol.ts";

export * from "./polyseme.ts";

assets.embedPage = null;
assets.script = null;
assets.defaultModel = () =>
  new URL(/* @vite-ignore */ "../../models/english.polyseme", import.meta.url).href;
assets.liteModel = () =>
  new URL(/* @vite-ignore */ "../../models/english-lite.polyseme", import.meta.url).href;
assets.clustersModel = () =>
  new URL(/* @vite-ignore */ "../../models/english-clusters.polyseme", import.meta.url).href;
assets.beside = (model, suffix) => {
  const sideFiles: Record<string, Partial<Record<Suffix, URL>>> = {
    [`${assets.defaultModel()}`]: {
      dictionary: new URL(/* @vite-ignore */ "../../models/english.dictionary", import.meta.url),
      definitions: new URL(/* @vite-ignore */ "../../models/english.definitions", import.meta.url),
      "rnn.composer": new URL(
        /* @vite-ignore */ "../../models/english.rnn.composer",
        import.meta.url,
      ),
      "gru.composer": new URL(
        /* @vite-ignore */ "../../models/english.gru.composer",
        import.meta.url,
      ),
      "lstm.composer": new URL(
        /* @vite-ignore */ "../../models/english.lstm.composer",
        import.meta.url,
      ),
      "cnn.composer": new URL(
        /* @vite-ignore */ "../../models/english.cnn.composer",
        import.meta.url,
      ),
    },
    [`${assets.liteModel()}`]: {
      dictionary: new URL(
        /* @vite-ignore */ "../../models/english-lite.dictionary",
        import.meta.url,
      ),
      definitions: new URL(
        /* @vite-ignore */ "../../models/english-lite.definitions",
        import.meta.url,
      ),
    },
    [`${assets.clustersModel()}`]: {},
  };
  const files = sideFiles[`${model}`];
  return files && (files[suffix]?.href ?? null);
};
assets.extras = () => ({ composers: ["rnn", "gru", "lstm", "cnn"], clusters: true });
assets.template = () => new URL(/* @vite-ignore */ "./single-file.tpl", import.meta.url).href;
