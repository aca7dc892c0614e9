import type { ReactiveElement } from "lit";
import type { Engine } from "../public/engine";
import type { Info } from "../types";
import { type Connection, type Failure, fireError } from "./connection";

/** An outdated answer stays as it is for this long, so that typing does not make it flicker. */
const OVERDUE_MS = 250;

export interface Asker<Answer> {
  ask(engine: Engine, info: Info): Promise<Answer>;
  /** Whether to ask anew while an outdated question waits for the download. */
  mayOvertake(): boolean;
  /** Names the method and composer that are asked for now. */
  means(): string;
  /** Called once an answer is both current and drawn. */
  answered(answer: Answer, info: Info): void;
}

interface Outcome<Answer> {
  answer?: Answer;
  refusal?: Failure;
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
  #stopWaiting?: () => void;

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
    if (this.#asking) return this.#overtake();
    this.#asking = true;
    const watch = setInterval(() => this.#markOverdue(), OVERDUE_MS);
    while (this.#outdated) {
      this.#outdated = false;
      const { status } = this.#connection;
      if (status.is !== "ready") break;
      const means = this.#asker.means();
      const outcome = await new Promise<Outcome<Answer> | undefined>((resolve) => {
        this.#stopWaiting = () => resolve(undefined);
        this.#asker.ask(status.engine, status.info).then(
          (answer) => resolve({ answer }),
          (refusal) => resolve({ refusal }),
        );
      });
      if (!outcome || status !== this.#connection.status) continue;
      this.#meansOfAnswer = means;
      await this.#show(outcome, status.info);
    }
    clearInterval(watch);
    this.#asking = this.isOverdue = false;
  }

  /** Half a word may be a rare one, which must not hold up the sentence that it becomes. */
  #overtake(): void {
    if (this.#outdated && this.#connection.arriving && this.#asker.mayOvertake()) {
      this.#stopWaiting?.();
    }
  }

  /** A late answer fades. One that would stand under another method's name is withdrawn. */
  #markOverdue(): void {
    this.#overtake();
    if (this.#meansOfAnswer !== this.#asker.means()) this.withdraw();
    this.isOverdue = this.answer !== undefined && !this.isCurrent;
    this.#host.requestUpdate();
  }

  async #show({ answer, refusal }: Outcome<Answer>, info: Info) {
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
