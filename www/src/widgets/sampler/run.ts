import type { Engine } from "../../public/engine";
import type { Draw, Options, Trace } from "../../types";

/** How many draws, evenly spaced, outline the estimate's course. */
const SAMPLES = 120;

/** A whole run of the sampler, in outline. */
export interface Run extends Omit<Trace, "draws"> {
  course: { step: number; estimate: number[] }[];
  /** Every topic, by its weight in the final estimate. */
  ranking: number[];
}

export interface Answer {
  text: string;
  run: Run;
  /** From 1. */
  step: number;
  /** Absent when no word has a topic. */
  draw: Draw | undefined;
}

/** Topic numbers, by falling value. */
export const ranked = (values: number[]): number[] =>
  [...values.keys()].sort((one, other) => (values[other] ?? 0) - (values[one] ?? 0));

export async function drawAt(engine: Engine, text: string, options: Options, step: number) {
  const { draws } = await engine.trace(text, { ...options, from: step - 1, limit: 1 });
  return draws[0];
}

export async function outline(engine: Engine, text: string, options: Options): Promise<Run> {
  const { draws: _, ...run } = await engine.trace(text, { ...options, limit: 1 });
  const count = Math.min(SAMPLES, run.total);
  const steps = Array.from(
    { length: count },
    (_, at) => 1 + Math.round((at * (run.total - 1)) / (count - 1 || 1)),
  );
  const course = await Promise.all(
    steps.map(async (step) => ({
      step,
      estimate: (await drawAt(engine, text, options, step))?.estimate ?? [],
    })),
  );
  return { ...run, course, ranking: ranked(course.at(-1)?.estimate ?? []) };
}
