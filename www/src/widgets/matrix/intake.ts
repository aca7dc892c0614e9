/** Takes a table that is chosen, dropped or pasted to the picker, and its rows on to the widget. */
import { nothing } from "lit";
import type { Failure } from "../connection";
import type { Mode } from "./columns";
import { around, isTable } from "./paste";
import { asPlainLines, Picker, unread } from "./picker";
import { openFile, type Sheet, sheetOfText } from "./sheets";

export const SPREADSHEETS = ["csv", "tsv", "txt", "xlsx", "xlsm", "xls", "ods", "numbers"];

export interface Receiver {
  mode(): Mode;
  /** The box's text, unless that is the sample. */
  ownText(): string;
  isLocked(): boolean;
  /** `replaces` when the new text does away with some of the reader's. */
  fill(text: string, mode: Mode, replaces: boolean): void;
  failed(failure: Failure): void;
  redraw(): void;
}

interface Source {
  name: string;
  read(mode: Mode): Sheet[] | Promise<Sheet[]>;
  /** The box's text above and below the new rows. */
  kept: [string, string];
  replaces: boolean;
  /** What was pasted, in case it is no table after all. */
  plain?: string;
}

export class Intake {
  readonly #receiver: Receiver;
  #shown?: { view(): unknown };
  /** The state of the box that it was shown for. */
  #basis = "";

  constructor(receiver: Receiver) {
    this.#receiver = receiver;
  }

  view(): unknown {
    return this.#shown?.view() ?? nothing;
  }

  /** Once anything else has changed the box, what was said of a table is out of date. */
  follow(): void {
    if (this.#state !== this.#basis) this.#shown = undefined;
  }

  get #state(): string {
    return `${this.#receiver.mode()} ${this.#receiver.ownText()}`;
  }

  #show(shown?: { view(): unknown }): void {
    this.#shown = shown;
    this.#basis = this.#state;
    this.#receiver.redraw();
  }

  readonly choose = async (event: Event) => {
    const input = event.target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (file) await this.#openFile(file);
    input.value = "";
  };

  /** Takes a dropped table, and leaves any other file, such as a model, to the page. */
  readonly drop = (event: DragEvent) => {
    const file = event.dataTransfer?.files[0];
    const kind = file?.name.split(".").at(-1)?.toLowerCase() ?? "";
    if (!file || !SPREADSHEETS.includes(kind) || this.#receiver.isLocked()) return;
    event.preventDefault();
    void this.#openFile(file);
  };

  /** Listens for `paste`, and for `beforeinput`: dragged text and a phone's keyboard send only that. */
  readonly insertion = {
    capture: true,
    handleEvent: (event: ClipboardEvent | InputEvent) => {
      const text = "data" in event ? event.data : event.clipboardData?.getData("text/plain");
      const box = event.target;
      if (!text || !(box instanceof HTMLTextAreaElement) || box.readOnly) return;
      if (!isTable(text, this.#receiver.mode())) return;
      event.preventDefault();
      void this.#openPasted(text, box);
    },
  };

  #openFile(file: File) {
    const read = (mode: Mode) => openFile(file, mode);
    return this.#open({ name: file.name, read, kept: ["", ""], replaces: true });
  }

  #openPasted(text: string, { selectionStart, selectionEnd }: HTMLTextAreaElement) {
    const receiver = this.#receiver;
    return this.#open({
      name: "Pasted cells",
      read: (mode) => [sheetOfText(text, mode, true)],
      kept: around(receiver.ownText(), selectionStart, selectionEnd, receiver.mode()),
      replaces: selectionStart < selectionEnd,
      plain: text.replace(/\r\n?/g, "\n").replaceAll("\t", " ").trim(),
    });
  }

  async #open({ name, read, kept: [above, below], replaces, plain }: Source) {
    const receiver = this.#receiver;
    const mode = receiver.mode();
    let isFirst = true;
    const fill = (lines: string) => {
      receiver.fill([above, lines, below].filter(Boolean).join("\n"), mode, replaces && isFirst);
      isFirst = false;
    };
    const usePlain = plain === undefined ? undefined : () => fill(plain);
    this.#show();
    try {
      const picker: Picker = new Picker(name, await read(mode), mode, {
        use: (lines) => {
          fill(lines);
          this.#show(picker);
        },
        usePlain,
        fail: receiver.failed,
        redraw: receiver.redraw,
        close: () => this.#show(),
      });
      this.#show(picker);
      picker.propose();
    } catch (error) {
      this.#show({ view: () => unread(name, error as Failure, asPlainLines(usePlain)) });
      receiver.failed(error as Failure);
    }
  }
}
