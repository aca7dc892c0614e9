/** Sentences of 20 words each, and a stopwatch for work on them. */
export const SENTENCES = [
  "The fishermen pulled their small boat onto the muddy bank before the storm came down the river from the hills",
  "The central bank raised its interest rates again this week because prices and wages were still rising much too fast",
  "Each living cell is wrapped in a thin membrane that controls which molecules may enter it and which must leave",
  "The prisoner spent three long years in a narrow cell before the court finally agreed to hear his second appeal",
  "She played the last movement in a minor key while the whole orchestra waited quietly for the conductor to nod",
  "Astronomers have found a young star whose planets are still forming inside a wide disc of cold gas and dust",
  "The company will close its oldest plant next spring and move most of the workers to a factory near town",
  "After a slow first half the visiting team scored twice in ten minutes and won the match by one goal",
];

/** Those of the sentences that share a word, with it marked. */
export const PAIRS = ["bank", "cell"].map((word) =>
  SENTENCES.filter((text) => text.includes(word)).map((text) => text.replace(word, `[[${word}]]`)),
);

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Milliseconds for one call of `work`: the median of rounds in which each text is used once. */
export async function timeEach(texts, work, seconds = 1) {
  const rounds = [];
  const end = performance.now() + seconds * 1000;
  while (rounds.length < 5 || performance.now() < end) {
    const start = performance.now();
    for (const text of texts) await work(text);
    rounds.push((performance.now() - start) / texts.length);
  }
  return median(rounds);
}
