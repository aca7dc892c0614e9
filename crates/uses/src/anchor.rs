//! How a corrected line is found again, after its text has been edited or its file renamed.
//!
//! A line's id is made from its file's name and the words that it shows, so an edit elsewhere
//! leaves it alone. If no line has the id, the line is the one whose letters are most like those
//! that were noted, provided that it is not just a look-alike which was there all along.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::Concordance;
use crate::line::{Line, first_id};
use crate::paragraph::Around;

/// Lines are compared by this many letters on each side of the keyword.
const LETTERS: usize = 40;
/// In percent. Unrelated lines reach about 35.
const LEAST_LIKENESS: u8 = 60;
/// So much on each side names a line to its reader.
const QUOTED_BYTES: usize = 50;

/// A line as it read when it was corrected.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Anchor {
    /// The id that it had.
    pub id: String,
    /// Its document's name.
    pub file: String,
    /// What came before it.
    pub left: String,
    /// The word as it was written.
    pub form: String,
    /// What came after it.
    pub right: String,
    /// In percent: how like it the most similar other line was.
    pub rival: u8,
}

impl Anchor {
    /// How many lines before it in its file read the same.
    fn repeat(&self) -> Option<usize> {
        let first = first_id(&self.file, [&self.left, &self.form, &self.right]);
        u64::from_str_radix(&self.id, 16).ok()?.wrapping_sub(first).try_into().ok()
    }

    #[cold]
    pub(crate) fn quoted(&self) -> String {
        let whole = Around { before: &self.left, form: &self.form, after: &self.right };
        let Around { before, form, after } = whole.within(QUOTED_BYTES);
        format!("“{before}{form}{after}” in {}", self.file)
    }
}

/// Goes between a concordance's lines and their anchors.
pub(crate) struct Finder<'a> {
    concordance: &'a Concordance,
    /// Of every line. While the texts stay as they were, a replay has no need of them.
    sketches: OnceCell<Vec<Sketch>>,
}

impl<'a> Finder<'a> {
    pub(crate) fn new(concordance: &'a Concordance) -> Self {
        Self { concordance, sketches: OnceCell::new() }
    }

    #[cold]
    pub(crate) fn anchor(&self, place: usize) -> Anchor {
        let (lines, sketches) = (&self.concordance.lines, self.sketches());
        let line = &lines[place];
        let others =
            lines.iter().zip(sketches).filter(|(other, _)| other.first_id != line.first_id);
        let rival = others.map(|(_, other)| other.likeness(&sketches[place])).max().unwrap_or(0);
        let [left, form, right] = line.shown();
        let (id, file) = (self.concordance.name(place), self.file_of(line).into());
        Anchor { id, file, left, form, right, rival }
    }

    /// For an anchor whose id no line has.
    #[cold]
    pub(crate) fn most_like(&self, anchor: &Anchor) -> Option<usize> {
        let (lines, wanted) = (&self.concordance.lines, Sketch::of(&anchor.left, &anchor.right));
        let least = least_likeness(anchor.rival);
        let (mut best, mut places) = ((least, false), Vec::new());
        for (place, sketch) in self.sketches().iter().enumerate() {
            let likeness = sketch.likeness(&wanted);
            let merit = (likeness, likeness >= least && self.file_of(&lines[place]) == anchor.file);
            if merit > best {
                (best, places) = (merit, vec![place]);
            } else if merit == best {
                places.push(place);
            }
        }
        places.get(anchor.repeat()?).or(places.last()).copied()
    }

    fn file_of(&self, line: &Line) -> &str {
        let ((name, _), _) = self.concordance.source_of(line);
        name
    }

    fn sketches(&self) -> &[Sketch] {
        let sketch = |line: &Line| {
            let [left, _, right] = line.shown();
            Sketch::of(&left, &right)
        };
        self.sketches.get_or_init(|| self.concordance.lines.iter().map(sketch).collect())
    }
}

/// A rival's own surroundings may have changed too, so a line must beat it clearly.
fn least_likeness(rival: u8) -> u8 {
    LEAST_LIKENESS.max(rival.saturating_add(1 + 100u8.saturating_sub(rival) / 4))
}

/// For each side of a keyword, a bit for each run of three letters there.
struct Sketch([[u64; 8]; 2]);

impl Sketch {
    fn of(left: &str, right: &str) -> Self {
        Self([trigrams(&mut left.chars().rev()), trigrams(&mut right.chars())])
    }

    /// Dice's coefficient, in percent.
    fn likeness(&self, other: &Self) -> u8 {
        let (mut shared, mut all) = (0, 0);
        for (a, b) in self.0.as_flattened().iter().zip(other.0.as_flattened()) {
            shared += (a & b).count_ones();
            all += a.count_ones() + b.count_ones();
        }
        (200 * shared / all) as u8
    }
}

/// The end counts as a letter, so at least one bit is set.
fn trigrams(outward: &mut dyn Iterator<Item = char>) -> [u64; 8] {
    let (mut bits, mut run) = ([0; 8], [0; 3]);
    for letter in outward.filter(|it| it.is_alphanumeric()).chain([' ']).take(LETTERS) {
        // One byte tells the letters of a script apart well enough.
        run = [run[1], run[2], letter.to_ascii_lowercase() as u8];
        let bit = xxh3_64(&run) as usize % 512;
        bits[bit / 64] |= 1 << (bit % 64);
    }
    bits
}
