/** A worker that reads documents. It is a classic script, which another origin can import. */
import { type Outcome, perform, type Task } from "./module.ts";

const reply: (outcome: Outcome) => void = postMessage;

self.onmessage = ({ data }: MessageEvent<Task>) => perform(data).then(reply, reportError);
