/** Fetches the peer's model into the user's cache, once. */
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { CACHE } from "../../scripts/lib/paths.js";
import { Stop } from "../../scripts/lib/shell.js";

const REPOSITORY = "https://huggingface.co/Xenova/all-MiniLM-L6-v2/resolve/main/";
const FILES = ["onnx/model_quantized.onnx", "tokenizer.json", "tokenizer_config.json"];

export async function miniLmFolder() {
  const folder = join(CACHE, "minilm");
  mkdirSync(folder, { recursive: true });
  for (const file of FILES) {
    const path = join(folder, basename(file));
    if (existsSync(path)) continue;
    const response = await fetch(REPOSITORY + file);
    if (!response.ok) throw new Stop(`${response.url} answered ${response.status}.`);
    writeFileSync(`${path}.part`, await response.bytes());
    renameSync(`${path}.part`, path);
  }
  return folder;
}
