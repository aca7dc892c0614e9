/** The dialog behind the Embed button. It is loaded when first opened. */
import { css, html, LitElement, nothing } from "lit";
import { assets } from "#assets";
import { controls } from "../widgets/styles/controls.ts";
import { copyText } from "./clipboard.ts";
import { singleFile } from "./export.ts";
import { iframeSnippet, linkTo, portableParams, scriptSnippet } from "./links.ts";
import { qrCode } from "./qr.ts";
import { reachWarning } from "./reach.ts";
import { save } from "./save.ts";
import type { Snapshot } from "./snapshot.ts";
import { shareStyles } from "./styles.ts";

const layout = css`
  dialog { box-sizing: border-box; width: min(46rem, 100vw - 1rem); max-width: none; }
  .sections, section { display: grid; gap: 0.4rem; align-content: start; }
  .sections { gap: 1rem; }
  .spread { justify-content: space-between; }
  h2, h3 { margin: 0; font-size: 1em; }
  h2 { font-size: 1.2em; }
  .warning { padding: 0.5rem 0.75rem; border-left: 4px solid #c77700; background: var(--surface); }
  .columns { display: grid; gap: 1rem; }
  @media (min-width: 38rem) { .columns { grid-template-columns: 1fr 15rem; } }
  svg { width: 100%; max-width: 15rem; border-radius: var(--radius); }
  .enlarged { grid-template-columns: 1fr; }
  .enlarged .sections { display: none; }
  .enlarged svg { max-width: 72vh; }
  .code { justify-items: center; }
`;

class EmbedPanel extends LitElement {
  static override styles = [controls, shareStyles, layout];
  static override properties = {
    snapshot: { state: true },
    enlarged: { state: true },
    status: { state: true },
  };

  declare snapshot?: Snapshot;
  declare enlarged: boolean;
  declare status: string;
  #height = 0;

  /** `height` is that of an iframe in which the widget fits. */
  async open(snapshot: Snapshot, height: number): Promise<void> {
    Object.assign(this, { snapshot, enlarged: false, status: "" });
    this.#height = height;
    await this.updateComplete;
    this.renderRoot.querySelector("dialog")?.showModal();
  }

  override render() {
    const { snapshot } = this;
    if (!snapshot) return nothing;
    const close = () => this.renderRoot.querySelector("dialog")?.close();
    return html`
      <dialog aria-labelledby="title">
        <div class="sections">
          <div class="row spread">
            <h2 id="title">Embed this view</h2>
            <button @click=${close}>Close</button>
          </div>
          ${assets.embedPage ? this.#online(snapshot) : nothing}
          <section>
            <h3>Without a server</h3>
            <p class="note">
              One file with this view and its model. It opens by double-click, and works offline.
            </p>
            <div class="row">
              <button @click=${() => this.#download(snapshot)}>Download as one HTML file</button>
              <span role="status">${this.status}</span>
            </div>
          </section>
        </div>
      </dialog>`;
  }

  #online(snapshot: Snapshot) {
    const link = linkTo(snapshot);
    const { model = "" } = portableParams(snapshot);
    const warning = reachWarning(model.includes(":") ? [link, model] : [link], snapshot.source);
    const toggle = () => {
      this.enlarged = !this.enlarged;
    };
    return html`
      ${
        warning &&
        html`<p class="warning">
          <strong>${warning}</strong> Give them the HTML file below, or put it on a public site.
        </p>`
      }
      <div class="columns ${this.enlarged ? "enlarged" : ""}">
        <div class="sections">
          ${this.#snippet("Link", "For a handout or a message.", link)}
          ${this.#snippet(
            "Iframe",
            "For Moodle, Canvas and slides: paste it into the HTML editor.",
            iframeSnippet(snapshot, this.#height),
          )}
          ${
            assets.script &&
            this.#snippet(
              "Script",
              "For a page of your own.",
              scriptSnippet(snapshot, assets.script),
            )
          }
        </div>
        <section class="code">
          ${qrCode(link)}
          <button aria-pressed=${this.enlarged} @click=${toggle}>Enlarge for a projector</button>
        </section>
      </div>`;
  }

  #snippet(name: string, purpose: string, text: string) {
    const copy = async () => {
      const copied = await copyText(text);
      this.status = copied ? `${name} copied.` : "Select the text in the box, and copy it.";
    };
    return html`
      <section>
        <div class="row spread">
          <div><h3>${name}</h3><p class="note">${purpose}</p></div>
          <button aria-label="Copy ${name.toLowerCase()}" @click=${copy}>Copy</button>
        </div>
        <textarea readonly rows="2" aria-label=${name} .value=${text}
          @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea>
      </section>`;
  }

  async #download(snapshot: Snapshot): Promise<void> {
    this.status = "Preparing the file…";
    try {
      const file = await singleFile(snapshot);
      const name = `polyseme-${snapshot.widget}.html`;
      save(file, name);
      const size = (file.size / 1e6).toFixed(1);
      this.status = `${name} (${size} MB) is ready. If no download began, use “Open full page”.`;
    } catch (error) {
      this.status = (error as Error).message;
    }
  }
}

export type { EmbedPanel };

if (!customElements.get("polyseme-embed-panel")) {
  customElements.define("polyseme-embed-panel", EmbedPanel);
}
