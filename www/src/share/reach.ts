/** Whether students can open what a lecturer shares. */
import type { ModelSource } from "../public/source.ts";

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

/** Why a link, and the model that it names, may not work for others. */
export function reachWarning(addresses: string[], source?: ModelSource): string | undefined {
  if (source && typeof source !== "string" && !(source instanceof URL)) {
    return "The model is a file on your computer, and a link cannot carry it.";
  }
  return addresses.map(addressWarning).find(Boolean);
}
