/** The npm package's entry. Its files are named in full, so that a bundler finds and copies them. */
import { assets } from "#assets";

export * from "./polyseme.ts";

assets.embedPage = null;
assets.script = null;
assets.defaultModel = () =>
  new URL(/* @vite-ignore */ "../../models/english.polyseme", import.meta.url).href;
assets.liteModel = () =>
  new URL(/* @vite-ignore */ "../../models/english-lite.polyseme", import.meta.url).href;
assets.template = () => new URL(/* @vite-ignore */ "./single-file.tpl", import.meta.url).href;
