/** The files that the reader dropped, kept on the device for the next visit. */
import { createStore, del, get, set } from "idb-keyval";
import type { Params } from "../public/fragment";
import type { Info } from "../types";
import { type Choice, fileNames, hasFiles } from "./models";
import { device, PREFIX } from "./storage";

/** Says what the database holds. Most visits have none, and so never wait for the database. */
interface Label {
  names: string[];
  checksum: string;
  dictionary?: string;
}

const KEY = "model";

const files = createStore("polyseme", "files");

let latest: Promise<unknown> = Promise.resolve();

/** One at a time, so that a slow copy cannot land after a clearing. A failure gives `undefined`. */
function inTurn<Value>(work: () => Promise<Value>): Promise<Value | undefined> {
  const done = latest.then(work).catch(() => undefined);
  latest = done;
  return done;
}

/** A browser may store a chosen file as a mere pointer to the disk, where it can move or change. */
async function copyOf(choice: Choice): Promise<Choice> {
  const copies = Object.entries(choice).map(async ([part, file]) => [
    part,
    file instanceof File ? new File([await file.arrayBuffer()], file.name) : file,
  ]);
  return Object.fromEntries(await Promise.all(copies));
}

export async function forgetModel(): Promise<void> {
  device.set(KEY, undefined);
  await inTurn(() => del(PREFIX + KEY, files));
}

/** Takes the place of the files that were kept. Says whether a reload will find this choice. */
export async function keepModel(choice: Choice, { checksum, dictionary }: Info): Promise<boolean> {
  const forgetting = forgetModel();
  if (!hasFiles(choice)) return forgetting.then(() => true);
  const label: Label = { names: fileNames(choice), checksum, dictionary: dictionary?.checksum };
  if (!device.set(KEY, label)) return false;
  const isKept = await inTurn(async () => {
    await set(PREFIX + KEY, await copyOf(choice), files);
    return true;
  });
  return isKept ?? false;
}

/** The kept files, unless a link was made with others. Without `choice`, the browser has lost them. */
export async function keptModel(
  linked: Params,
): Promise<{ names: string[]; choice?: Choice } | undefined> {
  const label = device.get<Label>(KEY);
  if (!label) return undefined;
  const { checksum = label.checksum, "dictionary-checksum": dictionary = label.dictionary } =
    linked;
  if (checksum !== label.checksum || dictionary !== label.dictionary) return undefined;
  const choice = await inTurn(() => get<Choice>(PREFIX + KEY, files));
  if (!choice) device.set(KEY, undefined);
  return { names: label.names, choice };
}
