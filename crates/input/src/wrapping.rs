//! Tells a book, whose lines end where they are full, from a file with a document on each line.

use crate::{Error, Lines};

/// Enough to get past a title page and a table of contents.
const SAMPLE_BYTES: usize = 200_000;
const SAMPLE_LINES: usize = 4_000;
/// No one wraps lines at more characters than this.
const WIDEST_WRAP: usize = 200;
/// A line is full if the next word would take it past this share of the width.
const FULL: f64 = 0.9;
const SENTENCE_ENDS: [char; 3] = ['.', '!', '?'];

/// Whether most of the text is in full lines that break off within a sentence. No line is used up.
pub(crate) fn is_wrapped(file: &mut Lines) -> Result<bool, Error> {
    let (mut lines, mut bytes) = (Vec::new(), 0);
    for ahead in 0..SAMPLE_LINES {
        let Some(line) = file.peek(ahead)? else { break };
        bytes += line.text.len();
        if bytes > SAMPLE_BYTES {
            break;
        }
        lines.extend((!line.is_blank()).then(|| line.text.trim_end().to_owned()));
    }
    let length = |text: &str| text.chars().count();
    let mut lengths: Vec<usize> = lines.iter().map(|line| length(line)).collect();
    let total: usize = lengths.iter().sum();
    lengths.sort_unstable();
    let Some(&width) = lengths.get(lengths.len() * 9 / 10) else { return Ok(false) };

    let broken = lines.windows(2).filter_map(|pair| {
        let with_next = length(&pair[0]) + 1 + length(pair[1].split_whitespace().next()?);
        let last = pair[0].trim_end_matches(['"', '\'', '”', '’', '»', ')']);
        let is_full = with_next as f64 > FULL * width as f64;
        (is_full && !last.ends_with(SENTENCE_ENDS)).then(|| length(&pair[0]))
    });
    // Headlines and lists of words may be of one length too, but no sentence ends inside them.
    let has_an_end = |line: &&String| line.split(' ').any(|word| word.ends_with(SENTENCE_ENDS));
    let is_prose = 10 * lines.iter().filter(has_an_end).count() > lines.len();
    Ok(width <= WIDEST_WRAP && is_prose && 2 * broken.sum::<usize>() > total)
}
