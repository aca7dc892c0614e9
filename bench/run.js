/** `npm run bench [-- browser | training ARGS...]`: Polyseme beside its peers, in one run. */
import { main, run, Stop } from "../scripts/lib/shell.js";

const halves = {
  browser: (args) => run(process.execPath, ["bench/browser/run.js", ...args]),
  training: (args) => run("python3", ["bench/training/run.py", ...args]),
};

await main(() => {
  const args = process.argv.slice(2);
  if (Object.hasOwn(halves, args[0])) return halves[args[0]](args.slice(1));
  if (args.length === 0) {
    throw new Stop("Name a corpus for the training half, or run `npm run bench -- browser`.");
  }
  halves.training(args);
  halves.browser([]);
});
