import { html, LitElement, nothing, type SVGTemplateResult, unsafeCSS } from "lit";
import type { Snapshot } from "../../share/snapshot";
import { controls } from "../styles/controls";
import hues from "../styles/hues.css?raw";
import { define } from "./define";
import sheet from "./figure.css?inline";
import type { Captions } from "./picture";
import type { Cell } from "./save";

/** A chart, in units of a sixteenth of the text size, so that it grows with the text. */
export interface Chart {
  height: number;
  /** What a screen reader says in its place. */
  description: string;
  shapes: SVGTemplateResult;
}

export interface FigureParts {
  heading: string;
  /** What a saved picture should say under its heading, such as the text that it is of. */
  subject?: string;
  /** The name of a saved file, without its extension. */
  file: string;
  draw?: (width: number) => Chart;
  /** The figure's numbers, with a header row: as cells, or as the model writes them in CSV. */
  rows: () => Cell[][] | Promise<string[]>;
  /** Called with a point of the chart that was tapped, and the chart's width. */
  tap?: (x: number, y: number, width: number) => void;
}

/** A titled chart or table that fits its column and can be saved as SVG, PNG or CSV. */
class Figure extends LitElement {
  static override properties = {
    parts: { attribute: false },
    width: { state: true },
    failure: { state: true },
  };
  static override styles = [unsafeCSS(hues), controls, unsafeCSS(sheet)];

  declare parts: FigureParts;
  declare width?: number;
  declare failure?: string;

  readonly #sizes = new ResizeObserver(() => {
    const width = (this.clientWidth * 16) / Number.parseFloat(getComputedStyle(this).fontSize);
    // Redrawing changes the height, which must not happen inside the observer's own pass.
    requestAnimationFrame(() => {
      this.width = Math.round(width);
    });
  });

  override connectedCallback() {
    super.connectedCallback();
    this.#sizes.observe(this);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#sizes.disconnect();
  }

  override render() {
    const { heading, draw } = this.parts;
    const chart = this.width ? draw?.(this.width) : undefined;
    return html`<figure>
      <figcaption>
        <h3>${heading}</h3>
        <span class="saves">${(draw ? ["SVG", "PNG", "CSV"] : ["CSV"]).map(
          (format) => html`<button class="quiet" aria-label="Save as ${format}: ${heading}"
            @click=${() => this.#save(format)}>${format}</button>`,
        )}</span>
      </figcaption>
      ${this.failure ? html`<p role="alert">${this.failure}</p>` : nothing}
      ${
        chart &&
        html`<svg viewBox="0 0 ${this.width} ${chart.height}" role="img"
          aria-label=${chart.description} @click=${this.#tap}>${chart.shapes}</svg>`
      }
      <slot></slot>
    </figure>`;
  }

  #tap(event: MouseEvent) {
    const { width = 0 } = this;
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const scale = width / box.width;
    this.parts.tap?.((event.clientX - box.left) * scale, (event.clientY - box.top) * scale, width);
  }

  /** What stands around the chart on the screen, and what made it. */
  #captions(): Captions {
    const widget = (this.getRootNode() as ShadowRoot).host as { snapshot?(): Snapshot | null };
    const { heading, subject } = this.parts;
    const notes = [...this.querySelectorAll(":scope > .note")];
    return { heading, subject, notes, provenance: widget.snapshot?.()?.provenance ?? [] };
  }

  async #save(format: string) {
    const name = `polyseme-${this.parts.file}`;
    const chart = this.renderRoot.querySelector("svg");
    this.failure = "";
    try {
      const { saveCsv, saveCsvRows, savePng, saveSvg } = await import("./save");
      const rows = format === "CSV" && this.parts.rows();
      if (rows instanceof Promise) saveCsvRows(name, await rows);
      else if (rows) saveCsv(name, rows);
      else if (chart) await (format === "SVG" ? saveSvg : savePng)(name, chart, this.#captions());
    } catch (error) {
      this.failure = `The ${format} file could not be made (${error}). Try another format.`;
    }
  }
}

define("polyseme-figure", Figure);

export const figure = (parts: FigureParts, content: unknown = nothing) =>
  html`<polyseme-figure .parts=${parts}>${content}</polyseme-figure>`;
