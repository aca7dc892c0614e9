/** `npm run bench [-- browser | python | training | uses ARGS...]` and `npm run reproduce`. */
import { pythonWith } from "../scripts/lib/python.js";
import { main, run, Stop } from "../scripts/lib/shell.js";

/** Runs a folder's `run.py` in an environment that has its peers. */
function python(folder, args, env, peers = folder) {
  const program = pythonWith(peers, `bench/${peers}/requirements.txt`);
  run(program, [`bench/${folder}/run.py`, ...args], { env: { ...process.env, ...env } });
}

const parts = {
  browser: (args) => run(process.execPath, ["bench/browser/run.js", ...args]),
  // Each of gensim's workers calls BLAS, which must not start threads of its own.
  training: (args) => python("training", args, { OPENBLAS_NUM_THREADS: "1" }),
  uses: (args) => run("python3", ["bench/uses/run.py", ...args]),
  // It shares an environment, since PyTorch is large.
  python: (args) => python("python", args, {}, "results"),
  results: (args) => python("results", args),
};

await main(() => {
  const args = process.argv.slice(2);
  if (Object.hasOwn(parts, args[0])) return parts[args[0]](args.slice(1));
  if (args.length === 0) {
    throw new Stop("Name a corpus for the training half, or run `npm run bench -- browser`.");
  }
  parts.training(args);
  parts.browser([]);
});
