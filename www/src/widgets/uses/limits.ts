/** The limits of crates/core/src/limits.rs that a file's size can show, before it is read. */
export const MOST_PLAIN_BYTES = 200e6;
export const MOST_WORK_BYTES = 400e6;

export const MOST_WORDS = "20 million words";

export const TOO_MUCH = `The page holds up to ${MOST_WORDS}, in ${MOST_PLAIN_BYTES / 1e6} MB. Take the texts in parts, or use the command “polyseme uses”.`;
