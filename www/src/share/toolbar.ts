/** The buttons under every widget: Copy result, Open full page and Embed. */
import { html, LitElement, nothing, type PropertyValues } from "lit";
import { assets } from "#assets";
import { controls } from "../widgets/styles/controls.ts";
import { copyText } from "./clipboard.ts";
import { linkTo } from "./links.ts";
import type { EmbedPanel } from "./panel.ts";
import { fileWarning, reachWarning } from "./reach.ts";
import { type Snapshot, withParam } from "./snapshot.ts";
import { shareStyles } from "./styles.ts";

/** Room for the margins of the embed page, and for its link to the site. */
const FRAME_MARGIN = 70;
const TALLEST_FRAME = 900;

class ShareToolbar extends LitElement {
  static override styles = [controls, shareStyles];
  static override properties = {
    snapshot: { attribute: false },
    subject: { attribute: false },
    disabled: { type: Boolean },
    status: { state: true },
    manual: { state: true },
  };

  /** Returns null while the widget has nothing to share. */
  declare snapshot?: () => Snapshot | null;
  /** The result that the buttons share. What they said of the last one goes with it. */
  declare subject?: unknown;
  declare disabled: boolean;
  declare status: string;
  /** Text for the reader to copy by hand, where the page's host forbids the button's action. */
  declare manual: string;

  override willUpdate(changed: PropertyValues) {
    if (changed.has("subject")) this.status = this.manual = "";
  }

  override render() {
    return html`
      <div class="row">
        ${this.#button("Copy result", this.#copyResult)}
        ${assets.embedPage ? this.#button("Open full page", this.#openFullPage) : nothing}
        ${this.#button("Embed", this.#embed)}
        <span role="status">${this.status}</span>
      </div>
      ${
        this.manual
          ? html`<textarea readonly rows="4" aria-label="Text to copy" .value=${this.manual}></textarea>`
          : nothing
      }
      <polyseme-embed-panel></polyseme-embed-panel>`;
  }

  #button(label: string, action: (snapshot: Snapshot) => unknown) {
    const act = () => {
      this.#say("");
      const snapshot = this.snapshot?.();
      // Whoever follows a link has asked for the widget already.
      if (snapshot) action.call(this, withParam(snapshot, "defer"));
      else this.#say("The result is not ready yet. Try again in a moment.");
    };
    return html`<button class="quiet" ?disabled=${this.disabled} @click=${act}>${label}</button>`;
  }

  async #say(status: string, manual = ""): Promise<void> {
    Object.assign(this, { status, manual });
    await this.updateComplete;
    this.renderRoot.querySelector("textarea")?.select();
  }

  async #copyResult(snapshot: Snapshot): Promise<void> {
    const text = [snapshot.title, ...snapshot.lines, `Link: ${linkTo(snapshot)}`].join("\n");
    const warning = [reachWarning(snapshot), snapshot.omits].filter(Boolean).join(" ");
    if (await copyText(text)) await this.#say(`Copied. ${warning}`.trim());
    else
      await this.#say(`This page may not use the clipboard. Copy the text below. ${warning}`, text);
  }

  #openFullPage(snapshot: Snapshot): void {
    const warning = fileWarning(snapshot);
    if (warning) return void this.#say(`${warning} Under Embed, download the view as one file.`);
    const link = linkTo(snapshot);
    const tab = open(link, "_blank");
    if (!tab) void this.#say("This page may not open a tab. Copy the link below into one.", link);
    else if (snapshot.omits) void this.#say(snapshot.omits);
  }

  async #embed(snapshot: Snapshot): Promise<void> {
    try {
      await import("./panel.ts");
    } catch {
      return this.#say("Could not download this part. Check the connection, then reload.");
    }
    const widget = (this.getRootNode() as ShadowRoot).host ?? this;
    const height = Math.ceil(widget.getBoundingClientRect().height / 10) * 10 + FRAME_MARGIN;
    const panel = this.renderRoot.querySelector<EmbedPanel>("polyseme-embed-panel");
    await panel?.open(snapshot, Math.min(height, TALLEST_FRAME));
  }
}

if (!customElements.get("polyseme-share")) customElements.define("polyseme-share", ShareToolbar);
