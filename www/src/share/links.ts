/** The links and snippets that reproduce a view. */
import { assets } from "#assets";
import { NONE } from "../internal/catalogue.ts";
import { locate } from "../internal/locate.ts";
import { encodeFragment, type Params } from "../public/fragment.ts";
import type { Snapshot } from "./snapshot.ts";

/** These are no addresses. */
const NAMES = ["lite", "clusters", "toy", NONE];

/** Quarto and Pandoc would otherwise copy the page or script away from the files that it needs. */
const EXTERNAL = { "data-external": "1" };

/** The view's attributes, with its models named so that a page anywhere finds them. */
export function portableParams({ params }: Snapshot): Params {
  const portable = { ...params };
  for (const name of ["model", "beside", "dictionary", "definitions"]) {
    const source = params[name];
    if (!source || NAMES.includes(source)) continue;
    const url = locate(source);
    const implied = name === "model" && url === assets.defaultModel();
    if (typeof url === "string" && !implied) portable[name] = url;
    else delete portable[name];
  }
  return portable;
}

/** Where there is no embed page, as under a bundler, this is the page that holds the widget. */
export function linkTo(snapshot: Snapshot): string {
  if (!assets.embedPage) return location.href;
  const fragment = encodeFragment({ widget: snapshot.widget, ...portableParams(snapshot) });
  return `${assets.embedPage}#${fragment}`;
}

export function iframeSnippet(snapshot: Snapshot, height: number): string {
  const frame = attributes({
    src: linkTo(snapshot),
    title: snapshot.title,
    width: "100%",
    height: String(height),
    style: "border: 0",
    loading: "lazy",
    allow: "clipboard-write",
    ...EXTERNAL,
  });
  return `<iframe${frame}></iframe>`;
}

export function scriptSnippet(snapshot: Snapshot, script: string): string {
  const tag = `polyseme-${snapshot.widget}`;
  const include = `<script${attributes({ type: "module", src: script, ...EXTERNAL })}></script>`;
  return `${include}\n<${tag}${attributes(portableParams(snapshot))}></${tag}>`;
}

/** Line breaks are escaped too: in Markdown, an empty line would end the tag. */
function attributes(params: Params): string {
  const quote = (value: string) =>
    value.replace(/[&"<>\r\n]/g, (mark) => (mark === "&" ? "&amp;" : `&#${mark.charCodeAt(0)};`));
  return Object.entries(params)
    .map(([name, value]) => ` ${name}="${quote(value)}"`)
    .join("");
}
