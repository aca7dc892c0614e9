//! Takes out running heads, footers, page numbers and tables of contents.
//!
//! Heads and footers stand in the margin, apart from the text. A height on the page is given over to them if
//! most of what stands there repeats from a page nearby, or counts the pages. Then the rest goes
//! too, such as the running head of a section that has one page.

use std::collections::HashMap;

use super::lines::{Body, Line, Page};

/// The share of a page's height, at each end, in which furniture may stand.
const MARGIN: f32 = 0.2;
const MAX_ROWS: usize = 3;
/// Left and right pages have different heads.
const NEARBY_PAGES: usize = 2;
/// More than an ellipsis and a full stop have.
const MIN_LEADER_DOTS: usize = 5;
/// In points. The lines of a scan wander.
const TOLERANCE: i32 = 4;

/// Lines in a margin that are level with each other.
struct Row {
    lines: Vec<usize>,
    /// In points: from the top of the page, or negative from the bottom.
    height: i32,
    /// Without its numbers, unless it is a heading, such as "Chapter 2".
    wording: String,
    is_heading: bool,
    is_page_number: bool,
    /// Each number that may be the page's, less the page's place in the file.
    offsets: Vec<i64>,
}

pub fn remove(pages: &mut [Page], body: Body) {
    let margins: Vec<_> = pages.iter().map(|page| margin_rows(page, body)).collect();
    let is_evident = |at: usize, row: &Row| {
        let nearby = at.saturating_sub(NEARBY_PAGES)..margins.len().min(at + NEARBY_PAGES + 1);
        let mut others = nearby.filter(|&other| other != at).flat_map(|other| &margins[other]);
        row.is_page_number || others.any(|other| row.is_echoed_by(other))
    };
    // At each height, the rows that are evidently furniture, less the other lines.
    let mut votes: HashMap<i32, i32> = HashMap::new();
    for (at, (page, rows)) in pages.iter().zip(&margins).enumerate() {
        let mut heights: Vec<_> = page.lines.iter().map(|line| height_of(line, page)).collect();
        heights.sort_unstable();
        heights.dedup();
        heights.into_iter().for_each(|height| *votes.entry(height).or_default() -= 1);
        for row in rows.iter().filter(|row| is_evident(at, row)) {
            *votes.entry(row.height).or_default() += 2;
        }
    }
    for (at, (page, rows)) in pages.iter_mut().zip(&margins).enumerate() {
        for row in rows {
            let around = (-TOLERANCE..=TOLERANCE).filter_map(|by| votes.get(&(row.height + by)));
            let is_given_over = around.sum::<i32>() >= 0;
            if row.is_page_number || (is_given_over && (!row.is_heading || is_evident(at, row))) {
                row.lines.iter().for_each(|&line| page.lines[line].text.clear());
            }
        }
        page.lines.retain(|line| !line.text.is_empty() && !is_in_contents(&line.text));
    }
}

/// In a table of contents or an index, a row of dots leads to a page's number.
fn is_in_contents(text: &str) -> bool {
    let Some((entry, number)) = text.rsplit_once('.') else { return false };
    let leader = entry.chars().rev().filter(|&it| it != ' ').take_while(|&it| it == '.');
    leader.count() >= MIN_LEADER_DOTS && is_page_number(number)
}

fn height_of(line: &Line, page: &Page) -> i32 {
    let is_high = line.baseline < page.height / 2.0;
    let height = if is_high { line.baseline.max(0.0) } else { line.baseline - page.height };
    i32::from(height.round() as i16)
}

/// The first and last few rows, if they are in the margin and a gap sets them off.
fn margin_rows(page: &Page, body: Body) -> Vec<Row> {
    let line = |at: usize| &page.lines[at];
    let mut order: Vec<_> = (0..page.lines.len()).collect();
    order.sort_by(|&a, &b| line(a).baseline.total_cmp(&line(b).baseline));
    let mut rows: Vec<_> = order.chunk_by(|&a, &b| line(a).is_level_with(line(b))).collect();
    let mut found = Vec::new();
    let is_in_margin =
        |row: &[usize]| (height_of(line(row[0]), page) as f32).abs() < MARGIN * page.height;
    // On a page that is nearly empty, the text itself is in the margin.
    let is_sparse = rows.iter().all(|row| is_in_margin(row));
    for _ in ["top", "bottom"] {
        let is_set_off = |count: usize| match rows.get(count) {
            Some(next) => {
                let gap = (line(next[0]).baseline - line(rows[count - 1][0]).baseline).abs();
                gap > 1.15 * body.leading * body.size
            }
            // What is alone on a page is its text, unless it is stamped on a picture.
            None => page.has_picture || is_page_number(&line(rows[count - 1][0]).text),
        };
        let outer = rows.iter().take(MAX_ROWS).take_while(|row| is_in_margin(row)).count();
        let mut counts = (1..=outer).filter(|&count| is_set_off(count));
        let count = if is_sparse { counts.next() } else { counts.next_back() }.unwrap_or(0);
        let taken = rows.drain(..count).enumerate();
        found.extend(taken.map(|(depth, lines)| Row::new(lines, depth == 0, page, body)));
        rows.reverse();
    }
    found
}

impl Row {
    fn new(lines: &[usize], is_outermost: bool, page: &Page, body: Body) -> Self {
        let mut lines = lines.to_vec();
        lines.sort_by(|&a, &b| page.lines[a].left.total_cmp(&page.lines[b].left));
        let texts: Vec<_> = lines.iter().map(|&at| page.lines[at].text.as_str()).collect();
        let (text, first) = (texts.join(" "), &page.lines[lines[0]]);
        let (height, is_heading) = (height_of(first, page), first.size > 1.25 * body.size);
        let is_kept = |it: &char| it.is_alphabetic() || (is_heading && it.is_numeric());
        // At the foot, a number that runs into its text is a note's.
        let opening = if height >= 0 { text.split(' ').next() } else { Some(texts[0]) };
        let numbers = [opening, text.rsplit(' ').next()].into_iter().flatten();
        let numbers = numbers.filter_map(|word| word.parse::<u32>().ok()).filter(|_| !is_heading);
        Self {
            height,
            wording: text.chars().filter(is_kept).collect(),
            is_heading,
            is_page_number: is_outermost && !is_heading && is_page_number(&text),
            offsets: numbers.map(|number| i64::from(number) - i64::from(first.page)).collect(),
            lines,
        }
    }

    fn is_echoed_by(&self, other: &Self) -> bool {
        (self.height - other.height).abs() <= TOLERANCE
            && (self.wording == other.wording
                || self.offsets.iter().any(|offset| other.offsets.contains(offset)))
    }
}

/// Such as "12", "- xii -" and "Page 3 of 10".
fn is_page_number(text: &str) -> bool {
    let is_number = |word: &str| {
        word.bytes().all(|byte| byte.is_ascii_digit())
            || word.bytes().all(|it| b"ivx".contains(&it))
    };
    let words = || text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_filler = |word: &str| ["page", "of"].iter().any(|it| it.eq_ignore_ascii_case(word));
    (1..=2).contains(&words().filter(|word| is_number(word)).count())
        && words().all(|word| is_number(word) || is_filler(word))
}
