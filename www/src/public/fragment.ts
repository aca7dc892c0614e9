import { PolysemeError } from "./errors.ts";

/** A view's state. Each key is also the name of an attribute; `widget` names the element. */
export type Params = Record<string, string>;

/** The URL fragment, without `#`, that reproduces a view. Browsers never send it to a server. */
export function encodeFragment(params: Params): string {
  // Mail and chat programs leave a final full stop out of a link, and Markdown reads * as emphasis.
  return new URLSearchParams(params).toString().replaceAll("*", "%2A").replace(/\.$/, "%2E");
}

/** The state in a URL fragment, with or without its `#`. */
export function decodeFragment(fragment: string): Params {
  if (typeof fragment !== "string") {
    throw new PolysemeError("bad-option", "A fragment is a string, such as location.hash.");
  }
  return Object.fromEntries(new URLSearchParams(fragment.replace(/^#/, "")));
}
