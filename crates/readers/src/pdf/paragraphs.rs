//! Lines to paragraphs, with a form feed where a page ends.

use super::lines::{Body, Line, MAX_LEADING};

const BULLETS: [char; 6] = ['•', '◦', '▪', '‣', '●', '■'];

pub fn text(lines: &[Line], body: Body) -> String {
    let lines: Vec<_> = lines.iter().filter(|line| !line.text.is_empty()).collect();
    let (mut text, mut page) = (String::new(), 1);
    for (at, line) in lines.iter().enumerate() {
        match lines[..at] {
            [] => {}
            [.., last] if is_new_paragraph(lines[at.saturating_sub(2)], last, line, body) => {
                text.push('\n');
            }
            [.., last] if last.page == line.page && !last.text.ends_with('—') => text.push(' '),
            _ => {}
        }
        text.extend((page..line.page).map(|_| '\x0c'));
        page = line.page;
        let shown = line.text.chars().filter(|&it| it != crate::prose::SOFT_HYPHEN);
        text.extend(shown.map(|it| if it.is_control() || it.is_whitespace() { ' ' } else { it }));
    }
    text
}

/// Whether `line` starts one, after `earlier` and `last`.
fn is_new_paragraph(earlier: &Line, last: &Line, line: &Line, body: Body) -> bool {
    if line.is_level_with(last) {
        return false;
    }
    let em = line.size.max(last.size);
    let step = (line.baseline - last.baseline) / em;
    let goes_on = line.text.starts_with(char::is_lowercase);
    let has_ended = ends_sentence(&last.text);
    if line.text.starts_with(BULLETS) || (!line.has_size_of(last) && (has_ended || !goes_on)) {
        return true;
    }
    // At the top of a column or a page.
    if line.page != last.page || step < 0.0 {
        return !goes_on && (has_ended || last.right - last.left < 10.0 * em);
    }
    let is_indented = line.left > last.left + 0.8 * em;
    // The next word would have fitted on the last line.
    let word = line.text.split(' ').next().map_or(0, str::len) as f32;
    let above = if (earlier.left - last.left).abs() < 4.0 * em { earlier.right } else { 0.0 };
    let is_short = last.right + (1.0 + 0.6 * word) * em < line.right.max(above);
    // An abstract or a quotation may have more leading than the body.
    let is_set_off = step > if goes_on && !has_ended { MAX_LEADING } else { 1.2 * body.leading };
    is_set_off || (!goes_on && (is_short || (has_ended && is_indented)))
}

fn ends_sentence(text: &str) -> bool {
    text.trim_end_matches(['"', '\'', '”', '’', ')', ']']).ends_with(['.', '?', '!', ':', '…'])
}
