/** Makes a chart into a picture that can stand alone in a slide or a report. */

export interface Captions {
  heading: string;
  subject?: string;
  /** The elements that explain the chart on the screen. */
  notes: Element[];
  provenance: string[];
}

interface Style {
  size: number;
  weight: number;
  fill: string;
}

const MARGIN = 14;
const NARROWEST = 300;
const GAP = 10;
const LEADING = 1.35;

/** What XML cannot hold, even escaped. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

const PAINT = (
  "fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap " +
  "stroke-linejoin opacity paint-order font-family font-size font-style font-weight text-anchor"
).split(" ");

function shape(name: string, attributes: object, ...content: (Node | string)[]): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, `${value}`);
  made.append(...content);
  return made;
}

/** The chart's shapes, each with the paint that the style sheet gave it. */
function painted(chart: SVGSVGElement): Node[] {
  const copy = chart.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll("*");
  chart.querySelectorAll("*").forEach((original, index) => {
    const style = getComputedStyle(original);
    for (const name of PAINT) copies[index]?.setAttribute(name, style.getPropertyValue(name));
  });
  return [...copy.childNodes];
}

/** A glossary term keeps its word in an attribute. */
function wordsOf(node: Node): string {
  if (node instanceof Text) return node.data;
  const term = node instanceof Element && node.getAttribute("shown");
  return term || [...node.childNodes].map(wordsOf).join("");
}

/** SVG does not break lines. */
function wrapped(text: string, font: string, width: number): string[] {
  const ruler = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  ruler.font = font;
  const fits = (line: string) => ruler.measureText(line).width <= width;
  const lines: string[] = [];
  for (const word of text.split(/\s+/).filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

export function standalone(chart: SVGSVGElement, captions: Captions) {
  const looks = getComputedStyle(chart);
  const muted = looks.outlineColor;
  // Labels may overhang the chart's box, and on the screen they are not cut off.
  const [box, ink] = [chart.viewBox.baseVal, chart.getBBox()];
  const [left, top] = [Math.min(0, ink.x), Math.min(0, ink.y)];
  const inner = Math.max(NARROWEST, ink.x + ink.width - left);

  const parts: SVGElement[] = [];
  let y = MARGIN;
  const write = (text: string, { size, weight, fill }: Style) => {
    for (const line of wrapped(text, `${weight} ${size}px ${looks.fontFamily}`, inner)) {
      const font = { "font-family": looks.fontFamily, "font-size": size, "font-weight": weight };
      parts.push(shape("text", { x: MARGIN, y: y + size, fill, ...font }, line));
      y += size * LEADING;
    }
  };
  write(captions.heading, { size: 16, weight: 650, fill: looks.fill });
  write(captions.subject ?? "", { size: 13, weight: 400, fill: looks.fill });
  y += GAP - top;
  parts.push(shape("g", { transform: `translate(${MARGIN - left} ${y})` }, ...painted(chart)));
  y += Math.max(box.height, ink.y + ink.height) + GAP;
  for (const note of captions.notes) write(wordsOf(note), { size: 13, weight: 400, fill: muted });
  y += GAP / 2;
  write(`Polyseme. ${captions.provenance.join(". ")}`, { size: 10, weight: 400, fill: muted });

  const [width, height] = [Math.ceil(inner + 2 * MARGIN), Math.ceil(y + MARGIN)];
  const picture = shape(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, width, height },
    shape("title", {}, captions.heading),
    shape("rect", { width, height, fill: looks.color }),
    ...parts,
  );
  const markup = new XMLSerializer().serializeToString(picture).replace(NOT_XML, "");
  return { markup, width, height };
}
