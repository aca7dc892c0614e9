/** Which of a site's files are kept on the device, and how to tell one from what came in its place. */
import type { Extras } from "../internal/protocol.ts";

/** The scripts and styles by their paths in the site, each with its hash. The build fills it in. */
declare const SCRIPTS: Record<string, string>;

export const SITE = new URL(".", location.href).href;
export const LIST = "models/extras.json";
export const PAGES = ["embed.html", "index.html"];

const CONTENT_HASH = /\.[0-9a-f]{16}(?=\.\w+$)|(?<=^assets\/readers_bg)-.+(?=\.wasm$)/;
/** What is kept only once it has been used. Most visitors never need the readers of documents. */
const ON_USE =
  /^(docs\/.+\.(html|css|svg|png)|single-file\.tpl|assets\/readers_bg.+|models\/[^/]+\.[0-9a-f]{16}\.(?!piece$)\w+)$/;
/** Every page of the site says so in its head. */
const MARK = '<meta name="generator" content="Polyseme">';

export const scripts = (): string[] => Object.keys(SCRIPTS);
export const isKeptOnUse = (path: string): boolean => ON_USE.test(path);
export const neverChanges = (path: string): boolean =>
  path.startsWith("assets/") || CONTENT_HASH.test(path);

/** What a file is called in every edition of the site. */
export const plainName = (path: string): string => path.replace(CONTENT_HASH, "");

/** Also for an earlier edition's scripts. Some hosts serve `embed.html` as `embed`. */
export function pathOf(url: string): string | undefined {
  if (!url.startsWith(SITE)) return undefined;
  const path = url.slice(SITE.length).replace(/[?#].*/, "") || "index.html";
  const isOurs = (path: string) =>
    [LIST, ...PAGES, ...scripts()].includes(path) ||
    path.startsWith("assets/") ||
    isKeptOnUse(path);
  return [path, `${path}.html`].find(isOurs);
}

/** Whether the response is all of that file, as this edition has it. It is read to its end. */
export async function isSound(path: string, response: Response): Promise<boolean> {
  if (response.status !== 200) return false;
  try {
    const integrity = SCRIPTS[path];
    if (integrity) return integrity === (await sha256(await response.arrayBuffer()));
    if (path === LIST) return Array.isArray(((await response.json()) as Extras).composers);
    if (/\.(html|tpl)$/.test(path)) return isOwnPage(await response.text());
    await response.arrayBuffer();
    return !response.headers.get("Content-Type")?.includes("html");
  } catch {
    return false;
  }
}

/** A page from a cache on the way may be an earlier edition's, and name scripts that have gone. */
function isOwnPage(page: string): boolean {
  const named = [...page.matchAll(/(?:src|href)="\.\/(assets\/[^"]+)"/g)];
  const isWhole = page.includes(MARK) && page.includes("</html>");
  return isWhole && named.every(([, path = ""]) => path in SCRIPTS);
}

async function sha256(bytes: ArrayBuffer): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return btoa(String.fromCharCode(...digest));
}
