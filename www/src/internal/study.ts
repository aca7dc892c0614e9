/** A reader's texts, which stay beside the model: the page holds only the lines that it shows. */
import type { LoadOptions, ModelSource } from "../public/source.ts";
import type { Correction, Use, Uses } from "../types.ts";
import { lease } from "./pool.ts";
import type { Connection } from "./protocol.ts";
import type { Session } from "./studies.ts";

const LINES_IN_A_MESSAGE = 4000;

let lastId = 0;

export class Study {
  readonly #id = ++lastId;
  readonly #connection: Connection;

  /** It has its own share in the model, so the texts outlast a widget's time off the page. */
  static async open(source: ModelSource | undefined, options: LoadOptions): Promise<Study> {
    return new Study(await lease(source, options));
  }

  private constructor(connection: Connection) {
    this.#connection = connection;
  }

  async call<Name extends keyof Session>(
    method: Name,
    ...args: Parameters<Session[Name]>
  ): Promise<ReturnType<Session[Name]>> {
    // Without a worker, a run of calls would leave the page no time to draw.
    if (this.#connection.thread === "main") await new Promise((resolve) => setTimeout(resolve));
    const answer = await this.#connection.ask("study", [this.#id, method, args]);
    return answer as ReturnType<Session[Name]>;
  }

  async uses(corrections: Correction[]): Promise<Uses> {
    const { groups, ...rest } = await this.call("sort", corrections);
    const total = groups.reduce((sum, { size }) => sum + size, 0);
    const lines: Use[] = [];
    while (lines.length < total) lines.push(...(await this.call("take", LINES_IN_A_MESSAGE)));
    return {
      ...rest,
      groups: groups.map(({ size, ...group }) => ({ ...group, uses: lines.splice(0, size) })),
    };
  }

  close(): void {
    // A model that has stopped has let go of the texts already.
    void this.call("free")
      .catch(() => {})
      .finally(this.#connection.close);
  }
}
