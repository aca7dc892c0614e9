/** Whether students can open what a lecturer shares. */
import { linkTo, portableParams } from "./links.ts";
import type { Snapshot } from "./snapshot.ts";

const THIS_COMPUTER = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const THIS_NETWORK = [
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+$/,
  /^\[f[cde]\w\w:/,
  /\.(local|lan|internal|home\.arpa)$/,
  /^[^.:]+$/,
];

function addressWarning(address: string): string | undefined {
  const { protocol, hostname } = new URL(address);
  if (!/^https?:$/.test(protocol)) {
    return "This page is a file on your computer, so students cannot open a link to it.";
  }
  if (THIS_COMPUTER.test(hostname)) {
    return `${hostname} is your own computer, so students cannot open this link.`;
  }
  if (THIS_NETWORK.some((pattern) => pattern.test(hostname))) {
    return `${hostname} can be reached only from your own network.`;
  }
  return undefined;
}

const isFile = (source: unknown) =>
  source && typeof source !== "string" && !(source instanceof URL);

/** Why a link to the view would show something else, even to the reader who made it. */
export function fileWarning({ source, dictionary }: Snapshot): string | undefined {
  const part = isFile(source) ? "model" : isFile(dictionary) ? "dictionary" : undefined;
  return part && `The ${part} is a file on your computer, and a link cannot carry it.`;
}

/** Why a link, and the files that it names, may not work for others. */
export function reachWarning(snapshot: Snapshot): string | undefined {
  const { model = "", beside = "", dictionary = "" } = portableParams(snapshot);
  const named = [model, beside, dictionary].filter((name) => name.includes(":"));
  return fileWarning(snapshot) ?? [linkTo(snapshot), ...named].map(addressWarning).find(Boolean);
}
