/** The dialog behind the Embed button. It is loaded when first opened. */
import { css, html, LitElement, nothing } from "lit";
import { assets } from "#assets";
import type { Params } from "../public/fragment.ts";
import { controls } from "../widgets/styles/controls.ts";
import { copyText } from "./clipboard.ts";
import { singleFile } from "./export.ts";
import { iframeSnippet, linkTo, scriptSnippet } from "./links.ts";
import { qrCode } from "./qr.ts";
import { reachWarning } from "./reach.ts";
import { save } from "./save.ts";
import { type Snapshot, withParam } from "./snapshot.ts";
import { shareStyles } from "./styles.ts";

const layout = css`
  dialog { box-sizing: border-box; width: min(54rem, 100vw - 1rem); max-width: none; }
  .sections, section { display: grid; gap: 0.4rem; align-content: start; }
  .sections { gap: 1rem; }
  .spread { flex-wrap: nowrap; justify-content: space-between; }
  .spread button { flex: none; min-width: 6em; }
  label { display: flex; gap: 0.5em; align-items: center; min-height: 2em; margin-right: 1em; }
  input[type="checkbox"] { flex: none; width: 1.1em; height: 1.1em; min-height: 0; margin: 0; }
  h2, h3 { margin: 0; font-size: 1em; }
  h2 { font-size: 1.2em; }
  .warning { padding: 0.5rem 0.75rem; border-left: 4px solid #c77700; background: var(--surface); }
  .columns { display: grid; gap: 1rem; }
  .code { justify-items: center; }
  svg { width: 100%; max-width: 15rem; border-radius: var(--radius); }
  @media (min-width: 44rem) { .columns:has(.code) { grid-template-columns: 1fr 15rem; } }
  .enlarged { width: fit-content; max-height: none; padding: 0.75rem; }
  .enlarged .columns:has(.code) { grid-template-columns: auto; }
  .enlarged :is(.spread, .columns > .sections) { display: none; }
  .enlarged svg { width: min(100vw - 3rem, 100dvh - 7.5rem); max-width: none; }
`;

class EmbedPanel extends LitElement {
  static override styles = [controls, shareStyles, layout];
  static override properties = {
    snapshot: { state: true },
    enlarged: { state: true },
    status: { state: true },
    copied: { state: true },
  };

  declare snapshot?: Snapshot;
  declare enlarged: boolean;
  declare status: string;
  /** The text that was last put on the clipboard. */
  declare copied: string;
  #height = 0;
  #original: Params = {};

  /** `height` is that of an iframe in which the widget fits. */
  async open(snapshot: Snapshot, height: number): Promise<void> {
    Object.assign(this, { snapshot, enlarged: false, status: "", copied: "" });
    this.#original = snapshot.params;
    this.#height = height;
    await this.updateComplete;
    this.renderRoot.querySelector("dialog")?.showModal();
  }

  override render() {
    const { snapshot } = this;
    if (!snapshot) return nothing;
    const close = () => this.renderRoot.querySelector("dialog")?.close();
    return html`
      <dialog aria-labelledby="title" class=${this.enlarged ? "enlarged" : ""}>
        <div class="sections">
          <div class="row spread">
            <h2 id="title">Embed this view</h2>
            <button @click=${close}>Close</button>
          </div>
          <div class="columns"><div class="sections">
            ${this.#warning(snapshot)}
            ${snapshot.omits && html`<p class="warning">${snapshot.omits}</p>`}
            <div class="row">
              ${this.#choice(snapshot, "lock", "all", "Lock the inputs")}
              ${this.#choice(snapshot, "defer", "1", "Load the model only on a tap")}
            </div>
            <section>
              <div class="row">
                <button class="primary" @click=${() => this.#download(snapshot)}>Download as one HTML file</button>
                <span class="note">It opens by double-click, and works offline.</span>
              </div>
              <p role="status">${this.status}</p>
            </section>
            ${assets.embedPage ? this.#snippets(snapshot) : nothing}
          </div>${assets.embedPage ? this.#code(snapshot) : nothing}</div>
        </div>
      </dialog>`;
  }

  #warning(snapshot: Snapshot) {
    const warning = assets.embedPage && reachWarning(snapshot);
    if (!warning) return nothing;
    return html`<p class="warning">
      <strong>${warning}</strong> Give them the HTML file, or use a public site.
    </p>`;
  }

  /** A box that sets an attribute of the shared view. Unticked, the view keeps what it had. */
  #choice(snapshot: Snapshot, name: string, value: string, label: string) {
    const on = snapshot.params[name] === value;
    const original = this.#original[name];
    const toggle = () => {
      const off = original === value ? undefined : original;
      this.snapshot = withParam(snapshot, name, on ? off : value);
    };
    return html`<label><input type="checkbox" .checked=${on} @change=${toggle}>${label}</label>`;
  }

  #snippets(snapshot: Snapshot) {
    const iframe = iframeSnippet(snapshot, this.#height);
    const script = assets.script && scriptSnippet(snapshot, assets.script);
    return html`${this.#snippet("Link", "For a handout or a message.", linkTo(snapshot))}
      ${this.#snippet("Iframe", "For the HTML editor of Moodle or Canvas.", iframe)}
      ${script && this.#snippet("Script", "For a page of your own.", script)}`;
  }

  #code(snapshot: Snapshot) {
    const code = qrCode(linkTo(snapshot));
    if (!code) return html`<p class="note">This view holds too much text for a QR code.</p>`;
    const toggle = () => {
      this.enlarged = !this.enlarged;
    };
    return html`<section class="code">${code}
      <button @click=${toggle}>${this.enlarged ? "Back" : "Enlarge for a projector"}</button>
    </section>`;
  }

  #snippet(name: string, purpose: string, text: string) {
    const copy = async () => {
      if (await copyText(text)) this.copied = text;
      else this.status = "This page may not use the clipboard. Select the text, and copy it.";
    };
    return html`
      <section>
        <div class="row spread">
          <div><h3>${name}</h3><p class="note">${purpose}</p></div>
          <button aria-live="polite" @click=${copy}>
            ${this.copied === text ? "Copied" : "Copy"}<span class="unseen"> ${name}</span>
          </button>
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
