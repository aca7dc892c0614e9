//! Where words start and end: Unicode's boundaries, mended where real text defeats them.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::normal::is_apostrophe;
use super::rules::{Language, WordRules};

type Span = Range<usize>;

/// Each word's bytes.
#[inline]
pub(super) fn spans(rules: WordRules, text: &str) -> impl Iterator<Item = Span> {
    // Underscores, which UAX #29 keeps inside words, mark emphasis in plain text.
    let mut next = 0;
    text.as_bytes().split(|byte| matches!(byte, b' ' | b'_' | b'\n')).flat_map(move |piece| {
        let start = next;
        next += piece.len() + 1;
        let plain = plain_word(piece);
        let others = match plain {
            None => in_piece(rules, &text[start..start + piece.len()]),
            Some(_) => Vec::new(),
        };
        plain.into_iter().chain(others).map(move |span| start + span.start..start + span.end)
    })
}

/// Most pieces are one ASCII word, with at most some punctuation around it.
#[inline]
fn plain_word(piece: &[u8]) -> Option<Span> {
    let start = piece.iter().position(|byte| !b"(\"".contains(byte))?;
    let end = start + piece[start..].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    let is_all = piece[end..].iter().all(|byte| b".,;:!?\")\r".contains(byte));
    (start < end && is_all).then_some(start..end)
}

/// What lies between Unicode's boundaries, each with its start.
pub(super) fn segments(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut done = 0;
    std::iter::from_fn(move || {
        let (start, segment) = (done, first_segment(&text[done..])?);
        done += segment.len();
        Some((start, segment))
    })
}

/// The segmenter is large, and the wasm has room for one copy.
#[inline(never)]
fn first_segment(text: &str) -> Option<&str> {
    text.split_word_bounds().next()
}

/// The words of a piece of text without spaces.
#[cold]
fn in_piece(rules: WordRules, piece: &str) -> Vec<Span> {
    let mut joined: Vec<Span> = Vec::new();
    for (start, word) in segments(piece).filter(|(_, it)| it.contains(char::is_alphanumeric)) {
        let span = start..start + word.len();
        match joined.last_mut() {
            _ if is_footnote_mark(piece, &span) => {}
            Some(last) if is_one_word(rules, piece, last, &span) => last.end = span.end,
            _ => joined.push(span),
        }
    }
    let mut words = Vec::with_capacity(joined.len());
    for span in joined {
        cut_run_together(piece, span, &mut |mut span| {
            while let Some(length) = elided(rules, &piece[span.start..]) {
                words.push(span.start..span.start + length);
                span.start += length;
                if span.is_empty() {
                    return;
                }
            }
            words.push(span.start..span.end + signs(rules, piece, &span));
        });
    }
    words
}

/// `river¹` and `river[1]`, but not the powers of `10²` and `x²`.
#[cold]
fn is_footnote_mark(piece: &str, span: &Span) -> bool {
    let is_raised = |digit| matches!(digit, '¹' | '²' | '³' | '⁰' | '⁴'..='⁹');
    let (before, word, after) = (&piece[..span.start], &piece[span.clone()], &piece[span.end..]);
    if word.starts_with(is_raised) {
        // Only the nearest characters are looked at, or a long piece would take quadratic time.
        let base = before.chars().rev().take(8).skip_while(|&it| is_raised(it) || it == '⁻');
        let mut base = base.take_while(|it| it.is_alphanumeric());
        return match base.next() {
            Some(last) => !last.is_ascii_digit() && base.next().is_some(),
            None => true,
        };
    }
    let is_attached =
        before.strip_suffix('[').is_some_and(|it| !it.is_empty() && !it.ends_with('['));
    let is_small_number = word.len() <= 3 && word.bytes().all(|byte| byte.is_ascii_digit());
    is_attached && is_small_number && after.starts_with(']')
}

/// Whether Unicode parts what belongs together, as it does at the accent in `don´t`.
#[cold]
fn is_one_word(rules: WordRules, piece: &str, first: &Span, second: &Span) -> bool {
    let mut gap = piece[first.end..second.start].chars();
    let is_joint = match (gap.next(), gap.next()) {
        (None, _) => rules.language == Language::Unspaced,
        (Some(only), None) => is_apostrophe(only),
        _ => false,
    };
    is_joint
        && !piece[first.clone()].ends_with(char::is_numeric)
        && piece[second.clone()].starts_with(char::is_alphabetic)
}

/// Parts what Unicode keeps together: words around a narrow space, or around a full stop that
/// lacks its space.
#[cold]
fn cut_run_together(piece: &str, span: Span, emit: &mut dyn FnMut(Span)) {
    let word = &piece[span.clone()];
    // As in www.Example.com, a later part in lower case shows a name with dots in it.
    let is_address = word
        .split('.')
        .skip(1)
        .any(|part| part.starts_with(char::is_lowercase) && part.chars().nth(1).is_some());
    let mut start = 0;
    let mut end_word = |start: usize, end: usize| {
        if word[start..end].contains(char::is_alphanumeric) {
            emit(span.start + start..span.start + end);
        }
    };
    for (at, mark) in word.char_indices() {
        let (before, after) = (&word[start..at], &word[at + mark.len_utf8()..]);
        let is_digit = |it: char| it.is_ascii_digit();
        let is_gap = match mark {
            // The narrow no-break space also groups the digits of one number.
            '\u{202f}' => !(before.ends_with(is_digit) && after.starts_with(is_digit)),
            '‿' | '⁀' | '＿' => true,
            '.' => !is_address && starts_sentence(before, after),
            // Swedish and Finnish put short endings after a colon: EU:n.
            ':' => starts_sentence(before, after) || first_letters(after).len() > 3,
            _ => false,
        };
        if is_gap {
            end_word(start, at);
            start = at + mark.len_utf8();
        }
    }
    end_word(start, word.len());
}

/// `river.Money` and `it.I`, but not `U.S`, `Ph.D`, `B.Sc` or `file.TXT`.
#[cold]
fn starts_sentence(before: &str, after: &str) -> bool {
    let mut backwards = before.chars().rev();
    let (Some(last), Some(second_last)) = (backwards.next(), backwards.next()) else {
        return false;
    };
    let follows_a_word = last.is_lowercase() && second_last.is_lowercase();
    match first_letters(after)[..] {
        [first, ..] if first.is_lowercase() => false,
        [first] => first.is_uppercase() && follows_a_word,
        // A capital and a small letter, or a script that has no capitals.
        [_, second, ..] if !second.is_uppercase() => true,
        [_, _, _, _] => follows_a_word,
        _ => false,
    }
}

/// Up to four, which tells a word from an ending.
#[cold]
fn first_letters(text: &str) -> Vec<char> {
    text.chars().take_while(|letter| letter.is_alphabetic()).take(4).collect()
}

/// The length of the `l'` that `text` starts with, in a language that elides.
#[cold]
fn elided(rules: WordRules, text: &str) -> Option<usize> {
    let Language::Eliding(words) = rules.language else { return None };
    let length = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    let apostrophe = text[length..].chars().next().filter(|&it| is_apostrophe(it))?;
    let is_listed = words.iter().any(|word| word.eq_ignore_ascii_case(&text[..length]));
    is_listed.then(|| length + apostrophe.len_utf8())
}

/// The length of the signs that belong to a word such as `C++`, `F#` or `A+`.
#[cold]
fn signs(rules: WordRules, piece: &str, span: &Span) -> usize {
    let (word, after) = (&piece[span.clone()], &piece[span.end..]);
    if rules.is_first() || !word.ends_with(|last: char| last.is_ascii_alphabetic()) {
        return 0;
    }
    let possible: &[&str] = if word.len() == 1 { &["++", "+", "#", "♯"] } else { &["++"] };
    let Some(signs) = possible.iter().find(|signs| after.starts_with(*signs)) else { return 0 };
    // In a+b and x+1 it is an operator, but C++11 and C#7 are versions.
    let next = after[signs.len()..].chars().next().unwrap_or(' ');
    let is_operator = next.is_alphabetic() || (*signs == "+" && (next.is_numeric() || next == '('));
    if is_operator { 0 } else { signs.len() }
}

/// Whether two words may be the halves of one that a line's end, or a zero-width space, has broken.
pub(super) fn may_be_one_word(text: &str, first: &Span, second: &Span) -> bool {
    let gap = &text[first.end..second.start];
    if gap == " " {
        return false;
    }
    let (first, second) = (&text[first.clone()], &text[second.clone()]);
    // A soft hyphen is part of the word before it.
    let after_hyphen =
        gap.strip_prefix(['-', '‐', '‑']).or(first.ends_with('\u{ad}').then_some(gap));
    let is_broken = match after_hyphen {
        Some(space) => space.contains(['\n', '\r', '\u{2028}']) && space.trim().is_empty(),
        // Scripts without capitals use it between words.
        None => gap == "\u{200b}" && second.starts_with(char::is_lowercase),
    };
    is_broken && first.starts_with(char::is_alphabetic) && second.starts_with(char::is_alphabetic)
}
