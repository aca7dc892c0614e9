import { html, type TemplateResult } from "lit";
import { encode } from "uqr";

/** A longer link fits in a QR code, but in one too dense for a phone to read off a projector. */
const LONGEST_LINK = 1200;

export function qrCode(link: string): TemplateResult | undefined {
  if (link.length > LONGEST_LINK) return undefined;
  const { data, size } = encode(link, { ecc: "L", border: 4 });
  const dark = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
  return html`
    <svg viewBox="0 0 ${size} ${size}" role="img" aria-label="QR code of the link"
      shape-rendering="crispEdges">
      <rect width=${size} height=${size} fill="#fff" />
      <path d=${dark.join("")} fill="#000" />
    </svg>`;
}
