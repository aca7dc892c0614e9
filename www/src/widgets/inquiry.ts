import type { ReactiveElement } from "lit";
import type { Engine } from "../public/engine";
import type { Info } from "../types";
import { type Connection, type Failure, fireError } from "./connection";

/** An outdated answer stays as it is for this long, so that typing does not make it flicker. */
const OVERDUE_MS = 250;

export interface Asker<Answer> {
  ask(engine: Engine, info: Info): Promise<Answer>;
  /** Names the method and composer that are asked for now. */
  means(): string;
  /** Called once an answer is both current and drawn. */
  answered(answer: Answer, info: Info): void;
}

/** Keeps a widget's answer up with its attributes, one question at a time. */
export class Inquiry<Answer> {
  /** The latest outcome, which lags the attributes while the model works. */
  answer?: Answer;
  refusal?: Failure;
  isCurrent = false;
  isOverdue = false;

  readonly #host: ReactiveElement;
  readonly #connection: Connection;
  readonly #asker: Asker<Answer>;
  #asking = false;
  #outdated = false;
  #meansOfAnswer = "";

  constructor(host: ReactiveElement, connection: Connection, asker: Asker<Answer>) {
    this.#host = host;
    this.#connection = connection;
    this.#asker = asker;
  }

  withdraw(): void {
    this.answer = this.refusal = undefined;
  }

  /** Asks until the answer is current. Keystrokes that come meanwhile share one question. */
  async refresh(): Promise<void> {
    this.#outdated = true;
    if (this.#asking) return;
    this.#asking = true;
    const watch = setInterval(() => this.#markOverdue(), OVERDUE_MS);
    while (this.#outdated) {
      this.#outdated = false;
      const { status } = this.#connection;
      if (status.is !== "ready") break;
      const means = this.#asker.means();
      const outcome = await this.#asker.ask(status.engine, status.info).then(
        (answer) => ({ answer, refusal: undefined }),
        (refusal: Failure) => ({ answer: undefined, refusal }),
      );
      if (status !== this.#connection.status) continue;
      this.#meansOfAnswer = means;
      await this.#show(outcome, status.info);
    }
    clearInterval(watch);
    this.#asking = this.isOverdue = false;
  }

  /** A late answer fades. One that would stand under another method's name is withdrawn. */
  #markOverdue(): void {
    if (this.#meansOfAnswer !== this.#asker.means()) this.withdraw();
    this.isOverdue = this.answer !== undefined && !this.isCurrent;
    this.#host.requestUpdate();
  }

  async #show({ answer, refusal }: { answer?: Answer; refusal?: Failure }, info: Info) {
    if (refusal?.code === "crashed") return this.#connection.fail(refusal);
    this.answer = answer;
    this.refusal = refusal;
    this.isOverdue &&= this.#outdated;
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    if (this.#outdated) return;
    this.isCurrent = true;
    if (refusal) fireError(this.#host, refusal);
    if (answer) this.#asker.answered(answer, info);
  }
}
