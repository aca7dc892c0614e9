/** The footer's panel: which model is loaded, how to load another, and light or dark. */
import { html, nothing } from "lit";
import type { Info } from "../types";
import { counted, megabytes, whole } from "../widgets/parts/format";
import type { Choice } from "./models";

const THEME_KEY = "polyseme-theme";

/** Storage throws in a sandboxed frame, where the choice then lasts only for the visit. */
function remembered(theme?: string): string {
  try {
    if (theme !== undefined) localStorage.setItem(THEME_KEY, theme);
    return localStorage.getItem(THEME_KEY) ?? "";
  } catch {
    return theme ?? "";
  }
}

export function applyTheme(theme?: string): void {
  document.documentElement.dataset.theme = remembered(theme);
}

const dictionaryNote = ({ meanings, lemmas, bytes, credits }: NonNullable<Info["dictionary"]>) =>
  html`<p>Dictionary: ${counted(meanings, "meaning")} of ${counted(lemmas, "word")} in ${megabytes(bytes)} MB.</p>
    ${credits.map((credit) => html`<p class="credit">${credit}</p>`)}`;

const description = (info: Info) =>
  html`<p><b>${info.name}</b>: ${counted(info.words, "word")}, ${info.senseKind === "clusters" ? counted(info.senses, "cluster") : counted(info.topics, "topic")} and
      ${counted(info.dim, "dimension")} in ${megabytes(info.bytes)} MB, learnt from
      ${whole(info.corpusWords)} words of text. Checksum ${info.checksum}.</p>
    ${info.credits.length > 0 ? html`<p>Corpus: ${info.credits.join("; ")}</p>` : nothing}
    ${info.licence ? html`<p>Licence: ${info.licence}</p>` : nothing}
    ${info.dictionary ? dictionaryNote(info.dictionary) : nothing}`;

export interface Actions {
  isSitesOwn: boolean;
  use(choice: Choice, name: string): void;
  useFiles(files: File[]): void;
}

export function settings(info: Info | undefined, { isSitesOwn, use, useFiles }: Actions) {
  const useChosen = (event: Event) => {
    const input = event.target as HTMLInputElement;
    if (input.files?.length) useFiles([...input.files]);
    // Or choosing the same file again would be no change.
    input.value = "";
  };
  const useAddress = (event: SubmitEvent) => {
    event.preventDefault();
    const model = `${new FormData(event.target as HTMLFormElement).get("address")}`.trim();
    if (model) use({ model }, model);
  };
  const themes = Object.entries({ "": "As this device", light: "Light", dark: "Dark" });
  return html`${info && description(info)}
    <form class="row" @submit=${useAddress}>
      <label>Address of another model <input name="address" inputmode="url" required /></label>
      <button>Load</button>
    </form>
    <div class="row">
      <label class="button">Choose a model file <input class="unseen" type="file" multiple @change=${useChosen} /></label>
      <button ?hidden=${isSitesOwn} @click=${() => use({}, "this site’s model")}>Back to this site’s model</button>
    </div>
    <div class="row">
      <label>Colours
        <select @change=${({ target }: Event) => applyTheme((target as HTMLSelectElement).value)}>
          ${themes.map(([theme, name]) => html`<option value=${theme} ?selected=${theme === remembered()}>${name}</option>`)}
        </select>
      </label>
    </div>`;
}
