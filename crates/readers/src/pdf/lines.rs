//! Glyphs to lines. They stay in the order of drawing, which is nearly always that of reading.

use hayro_font::kurbo::Affine;

use super::content::Glyph;
use crate::prose::push_letters;

/// In ems: kerning is less than the first, and the gutter between columns more than the second.
const WORD_GAP: f32 = 0.15;
const COLUMN_GAP: f32 = 1.5;

/// In ems, from one baseline to the next: a little more than double spacing.
pub const MAX_LEADING: f32 = 2.6;

/// Text on one baseline, without a wide gap. Distances are in points, from the top left.
pub struct Line {
    pub text: String,
    pub page: u32,
    pub left: f32,
    pub right: f32,
    pub baseline: f32,
    pub size: f32,
}

pub struct Page {
    pub lines: Vec<Line>,
    pub height: f32,
    pub has_picture: bool,
}

impl Line {
    pub fn is_level_with(&self, other: &Self) -> bool {
        self.page == other.page
            && (self.baseline - other.baseline).abs() < 0.5 * self.size.min(other.size)
    }

    pub fn has_size_of(&self, other: &Self) -> bool {
        (self.size - other.size).abs() < 0.08 * self.size
    }
}

/// The type in which most of a document is set.
#[derive(Clone, Copy)]
pub struct Body {
    pub size: f32,
    /// From one baseline to the next, in ems.
    pub leading: f32,
}

impl Body {
    pub fn of(pages: &[Page]) -> Self {
        let lines = || pages.iter().flat_map(|page| &page.lines);
        let sizes = lines().flat_map(|line| line.text.split(' ').map(|_| line.size));
        let steps = lines().zip(lines().skip(1)).map(|(a, b)| (b.baseline - a.baseline) / b.size);
        // Short paragraphs have more gaps between them than within them.
        let leading = quantile(steps.filter(|step| (0.9..MAX_LEADING).contains(step)), 0.25);
        Self { size: quantile(sizes, 0.5).unwrap_or(10.0), leading: leading.unwrap_or(1.2) }
    }
}

fn quantile(values: impl Iterator<Item = f32>, share: f32) -> Option<f32> {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable_by(f32::total_cmp);
    values.get((values.len() as f32 * share) as usize).copied()
}

/// The lines, and the page's height when it is turned so that most of them are upright.
///
/// Slanting text is a watermark, and a little sideways text is a stamp in the margin.
pub fn of_page(glyphs: &[Glyph], (width, height): (f32, f32), page: u32) -> (Vec<Line>, f32) {
    let (w, h) = (f64::from(width), f64::from(height));
    let turns = [
        (Affine::IDENTITY, height),
        (Affine::new([0.0, -1.0, 1.0, 0.0, 0.0, w]), width),
        (Affine::new([-1.0, 0.0, 0.0, -1.0, w, h]), height),
        (Affine::new([0.0, 1.0, -1.0, 0.0, h, 0.0]), width),
    ];
    let upright = |turn: Affine| {
        let [a, _, c, ..] = turn.as_coeffs();
        glyphs.iter().filter(move |it| a * it.direction.x + c * it.direction.y > 0.95)
    };
    let mut turns = turns.map(|(turn, height)| (upright(turn).count(), turn, height));
    turns.sort_by_key(|&(count, ..)| std::cmp::Reverse(count));
    let mut setter = Setter { page, lines: Vec::new(), last: None, letters: 0.0 };
    for &(_, turn, _) in turns.iter().filter(|(count, ..)| 4 * count > turns[0].0) {
        for glyph in upright(turn) {
            let origin = turn * glyph.origin;
            let (left, baseline, size) = (origin.x as f32, origin.y as f32, glyph.size as f32);
            setter
                .add(&glyph.text, Place { left, right: left + glyph.width as f32, baseline, size });
        }
    }
    let mut lines = setter.lines;
    lines.iter_mut().for_each(|line| line.text.truncate(line.text.trim_end().len()));
    // Bold may be faked by printing twice.
    lines.dedup_by(|b, a| a.text == b.text && a.is_level_with(b) && (a.left - b.left).abs() < 1.0);
    (in_columns(lines), turns[0].2)
}

#[derive(Clone, Copy)]
struct Place {
    left: f32,
    right: f32,
    baseline: f32,
    size: f32,
}

struct Setter {
    page: u32,
    lines: Vec<Line>,
    last: Option<Place>,
    /// How many glyphs the last line's size is the mean of.
    letters: f32,
}

impl Setter {
    fn add(&mut self, text: &str, place: Place) {
        if text.trim().is_empty() {
            match (self.lines.last_mut(), &mut self.last) {
                // The later glyphs of a span that was spelt out.
                (_, Some(last)) if text.is_empty() && follows(*last, place) => *last = place,
                (Some(line), _) if !text.is_empty() && !line.text.ends_with(' ') => {
                    line.text.push(' ');
                }
                _ => {}
            }
            return;
        }
        match (self.lines.last_mut(), self.last.replace(place)) {
            (Some(line), Some(last)) if is_drop_capital(line, last, place) => {
                (line.baseline, self.letters) = (place.baseline, 0.0);
            }
            (Some(line), Some(last)) if follows(last, place) => {
                if join(&mut line.text, last, text, place) {
                    return;
                }
            }
            _ => {
                let (Place { left, right, baseline, size }, page) = (place, self.page);
                self.lines.push(Line { text: String::new(), page, left, right, baseline, size });
                self.letters = 0.0;
            }
        }
        let Some(line) = self.lines.last_mut() else { return };
        text.chars().for_each(|character| push_letters(&mut line.text, character));
        // A line may open with a note's raised number.
        if place.size > 1.2 * line.size {
            line.baseline = place.baseline;
        }
        self.letters += 1.0;
        line.size += (place.size - line.size) / self.letters;
        line.right = line.right.max(place.right);
    }
}

fn follows(last: Place, next: Place) -> bool {
    let em = last.size.max(next.size);
    (next.baseline - last.baseline).abs() < 0.5 * em
        && (last.left - 0.5 * em..last.right + COLUMN_GAP * em).contains(&next.left)
}

fn is_drop_capital(line: &Line, capital: Place, next: Place) -> bool {
    line.text.chars().filter(|it| it.is_alphanumeric()).take(2).map(char::is_uppercase).eq([true])
        && capital.size > 1.8 * next.size
        && (0.0..capital.size).contains(&(capital.baseline - next.baseline))
        && (next.left - capital.right).abs() < next.size
}

/// Puts what belongs between a line and its next glyph, and tells whether that used the glyph up.
fn join(line: &mut String, last: Place, text: &str, next: Place) -> bool {
    let em = last.size.min(next.size);
    let gap = (next.left - last.right) / em;
    let is_overprinted = next.left < (last.left + last.right) / 2.0;
    let (before, after) = (line.chars().next_back().unwrap_or(' '), text.chars().next());
    if is_overprinted {
        // TeX draws an accent and its letter one over the other.
        if let Some(accent) = combining(before) {
            line.pop();
            line.extend([&text.replace('ı', "i"), &*accent.encode_utf8(&mut [0; 4])]);
            return true;
        }
        if let Some(accent) = after.and_then(combining) {
            line.push(accent);
            return true;
        }
        if line.ends_with(text) && (next.left - last.left).abs() < 0.1 * em {
            return true;
        }
    }
    // A note's mark is no part of the word beside it, but "2nd" is one word.
    let rise = (last.baseline - next.baseline) / em;
    let is_note = (rise > 0.2 && next.size < last.size && !before.is_numeric())
        || (rise < -0.2 && last.size < next.size && after.is_some_and(char::is_alphabetic));
    if before != ' ' && (gap > WORD_GAP || is_note) {
        line.push(' ');
    }
    false
}

fn combining(accent: char) -> Option<char> {
    let at = "`´ˆ˜¯˘˙¨˚˝ˇ¸˛".chars().position(|known| known == accent)?;
    "\u{300}\u{301}\u{302}\u{303}\u{304}\u{306}\u{307}\u{308}\u{30a}\u{30b}\u{30c}\u{327}\u{328}"
        .chars()
        .nth(at)
}

/// Some programs draw two columns of prose row by row. A table's cells are shorter.
fn in_columns(lines: Vec<Line>) -> Vec<Line> {
    const ROWS: usize = 3;
    const WORDS: usize = 4;
    let mut order = Vec::with_capacity(lines.len());
    while let rest @ [_, ..] = &lines[order.len()..] {
        let is_row = |[a, b]: &&[Line; 2]| {
            a.is_level_with(b) && a.right < b.left && (b.left - rest[1].left).abs() < 3.0 * b.size
        };
        let rows = rest.as_chunks().0.iter().take_while(is_row).count();
        let column = |side: usize| (side..2 * rows).step_by(2);
        let words = |side| column(side).map(|at| rest[at].text.split(' ').count()).sum::<usize>();
        let start = order.len();
        if rows >= ROWS && words(0).min(words(1)) >= WORDS * rows {
            order.extend(column(0).chain(column(1)).map(|at| start + at));
        } else {
            order.extend(start..start + (2 * rows).max(1));
        }
    }
    let mut lines: Vec<_> = lines.into_iter().map(Some).collect();
    order.into_iter().filter_map(|at| lines[at].take()).collect()
}
