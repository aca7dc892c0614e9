import { decodeFragment, encodeFragment, type Params } from "../public/fragment.ts";
import { showView } from "./view.ts";

/** The site opens on the same view, without the limits that suit only its frame. */
function linkToSite({ lock: _, hide: __, defer: ___, ...params }: Params): void {
  const { widget = "compare" } = decodeFragment(location.hash);
  const link = document.querySelector("footer a") as HTMLAnchorElement;
  link.hash = encodeFragment({ widget, ...params });
}

showView();
linkToSite(decodeFragment(location.hash));
addEventListener("hashchange", () => linkToSite(decodeFragment(location.hash)));
addEventListener("polyseme-change", (event) => linkToSite((event as CustomEvent<Params>).detail));
