/** The npm package's entry. Its files are named in full, so that a bundler finds and copies them. */
import { assets } from "#assets";

export * from "./polyseme.ts";

assets.embedPage = null;
assets.script = null;
assets.defaultModel = () =>
  new URL(/* @vite-ignore */ "../../models/english.polyseme", import.meta.url).href;
assets.liteModel = () =>
  new URL(/* @vite-ignore */ "../../models/english-lite.polyseme", import.meta.url).href;
assets.clustersModel = () =>
  new URL(/* @vite-ignore */ "../../models/english-clusters.polyseme", import.meta.url).href;
assets.composer = (kind) =>
  ({
    rnn: new URL(/* @vite-ignore */ "../../models/english.rnn.composer", import.meta.url),
    gru: new URL(/* @vite-ignore */ "../../models/english.gru.composer", import.meta.url),
    lstm: new URL(/* @vite-ignore */ "../../models/english.lstm.composer", import.meta.url),
    cnn: new URL(/* @vite-ignore */ "../../models/english.cnn.composer", import.meta.url),
  })[kind].href;
assets.extras = () => ({ composers: ["rnn", "gru", "lstm", "cnn"], clusters: true });
assets.template = () => new URL(/* @vite-ignore */ "./single-file.tpl", import.meta.url).href;
