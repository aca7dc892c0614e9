//! Emoji, which no model has a vector for.

use super::boundaries::segments;

/// Each emoji in `text`, whole: a flag or a family is one. None of them counts in any result.
///
/// ```
/// assert_eq!(polyseme_core::emoji("I ❤️ it 👍🏽! ©").collect::<Vec<_>>(), ["❤️", "👍🏽"]);
/// ```
pub fn emoji(text: &str) -> impl Iterator<Item = &str> {
    let searched = if text.is_ascii() { "" } else { text };
    segments(searched).map(|(_, segment)| segment).filter(|segment| is_emoji(segment))
}

#[cold]
fn is_emoji(segment: &str) -> bool {
    match segment.chars().next() {
        // The letters of a flag.
        Some('\u{1f1e6}'..='\u{1f1ff}') => true,
        Some(first) if first.is_ascii() || first.is_alphanumeric() => false,
        // Signs such as © and ™ are text, unless a selector asks for the picture.
        Some(..'\u{2300}') => segment.contains('\u{fe0f}'),
        first => first.is_some_and(is_pictographic),
    }
}

/// Unicode's Extended_Pictographic, which the segmenter has a table of but does not offer: only
/// such a character, or a combining one, stays with a zero-width joiner before it.
fn is_pictographic(character: char) -> bool {
    let stays_with = |before| segments(&String::from_iter([before, character])).count() == 1;
    stays_with('\u{200d}') && !stays_with('!')
}
