//! Mends the words that a line's end has broken, and leaves a true compound its hyphen.
//!
//! The best guide is how the document spells the word elsewhere.

use std::collections::HashMap;

use super::lines::Line;
use crate::prose::SOFT_HYPHEN;

const HYPHENS: [char; 4] = ['-', '\u{2010}', '\u{2011}', SOFT_HYPHEN];

/// Footnotes or a figure may come between the halves of a word.
const MAX_LINES_BETWEEN: usize = 60;

/// Halves that seldom are syllables, for English compounds that a document has only once.
const FIRST_HALVES: &str = "all anti best cross eighty far fifty forty full half high ill long \
    low much ninety non old open quasi self semi seventy short sixty so thirty twenty two well";
const SECOND_HALVES: &str = "based called century class defined dependent driven eyed fashioned \
    free hearted known level like looking made minded old oriented related scale specific term";

/// Moves the second half of each broken word up to its first.
pub fn mend(lines: &mut [Line]) {
    let spellings = Spellings::of(lines);
    for at in 0..lines.len() {
        let (line, later) = lines[at..].split_at_mut(1);
        let line = &mut line[0];
        // What moves up may be a whole line, and be broken again.
        while let Some(first) = first_half(&line.text)
            && let Some(next) = continuation(line, later)
        {
            let (moved, rest) = next.text.split_once(' ').unwrap_or((&next.text, ""));
            // As in "pre- and post-war".
            if matches!(moved, "and" | "or") && !spellings.has(&format!("{first}{moved}")) {
                break;
            }
            let second = moved.split(|it| !is_in_word(it)).next().unwrap_or(moved);
            if line.text.ends_with(SOFT_HYPHEN) || !spellings.is_compound(first, second) {
                line.text.pop();
            }
            line.text.push_str(moved);
            next.text = rest.to_owned();
        }
    }
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || HYPHENS.contains(&character) || character == '\u{301}'
}

/// The word before the hyphen with which a line ends.
fn first_half(line: &str) -> Option<&str> {
    let half = line.strip_suffix(HYPHENS)?.rsplit(|it| !is_in_word(it)).next()?;
    half.ends_with(char::is_alphanumeric).then_some(half)
}

fn continuation<'a>(line: &Line, later: &'a mut [Line]) -> Option<&'a mut Line> {
    let later = later.iter_mut().take(MAX_LINES_BETWEEN).filter(|next| !next.text.is_empty());
    let (between, next) = later.enumerate().find(|(between, next)| {
        next.has_size_of(line) || (*between == 0 && is_under(next, line))
    })?;
    let starts_well =
        if between == 0 { char::is_alphanumeric } else { |first: char| first.is_lowercase() };
    (next.text.starts_with(starts_well) && !next.is_level_with(line)).then_some(next)
}

fn is_under(next: &Line, line: &Line) -> bool {
    next.page == line.page && (0.0..1.5 * line.size).contains(&(next.baseline - line.baseline))
}

/// How often each unbroken word occurs, in lower case.
struct Spellings(HashMap<String, u32>);

impl Spellings {
    fn of(lines: &[Line]) -> Self {
        let (mut counts, mut follows_break) = (HashMap::new(), false);
        for line in lines {
            let text = line.text.to_lowercase().replace(HYPHENS, "-");
            let words = text.split(|it| !is_in_word(it)).skip(follows_break.into());
            for word in words.filter(|word| !word.ends_with('-')) {
                *counts.entry(word.to_owned()).or_default() += 1;
            }
            follows_break = first_half(&line.text).is_some();
        }
        Self(counts)
    }

    fn count(&self, word: &str) -> u32 {
        self.0.get(&word.to_lowercase()).copied().unwrap_or(0)
    }

    fn has(&self, word: &str) -> bool {
        self.count(word) > 0
    }

    fn is_compound(&self, first: &str, second: &str) -> bool {
        let (closed, hyphenated) = (format!("{first}{second}"), format!("{first}-{second}"));
        if self.has(&closed) || self.has(&hyphenated) {
            return self.count(&hyphenated) > self.count(&closed);
        }
        let is_among =
            |half: &str, list: &str| list.split(' ').any(|it| it.eq_ignore_ascii_case(half));
        let is_word = |half: &str| half.chars().count() > 3 && self.has(half);
        // A typesetter breaks a compound at its own hyphens, and never breaks a number or a name.
        closed.contains(HYPHENS)
            || closed.contains(char::is_numeric)
            || first.chars().count() == 1
            || first.ends_with(char::is_uppercase) != second.starts_with(char::is_uppercase)
            || (is_among(first, FIRST_HALVES) && !is_ending(second) && second.len() > 3)
            || is_among(second, SECOND_HALVES)
            || (is_word(first) && is_word(second) && !is_ending(second))
    }
}

fn is_ending(half: &str) -> bool {
    ["able", "less", "ment", "ness", "ship", "wise"].iter().any(|ending| half.starts_with(ending))
}
