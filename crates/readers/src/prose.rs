//! Pieces of text to tidy paragraphs, one on each line.

/// Text with single spaces, no empty lines, and letters in place of ligatures.
#[derive(Default)]
pub struct Prose {
    text: String,
    /// What must come before the next character.
    gap: Gap,
}

#[derive(Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    #[default]
    None,
    Space,
    Paragraph,
}

impl Prose {
    pub fn push(&mut self, text: &str) {
        for character in text.chars() {
            if character.is_whitespace() {
                self.gap = self.gap.max(Gap::Space);
            } else if !character.is_control() && !matches!(character, SOFT_HYPHEN | '\u{feff}') {
                match std::mem::take(&mut self.gap) {
                    Gap::Space if !self.text.is_empty() => self.text.push(' '),
                    Gap::Paragraph if !self.text.is_empty() => self.text.push('\n'),
                    _ => {}
                }
                push_letters(&mut self.text, character);
            }
        }
    }

    /// Raised digits are a note's number, and no part of the word before them.
    pub fn push_raised(&mut self, text: &str) {
        if text.starts_with(|first: char| first.is_ascii_digit()) {
            self.push(" ");
        }
        self.push(text);
    }

    pub fn end_paragraph(&mut self) {
        self.gap = Gap::Paragraph;
    }

    pub fn into_text(self) -> String {
        self.text
    }
}

pub const SOFT_HYPHEN: char = '\u{ad}';

/// Appends a character or, for a ligature, its letters.
pub fn push_letters(text: &mut String, character: char) {
    const LIGATURES: [&str; 7] = ["ff", "fi", "fl", "ffi", "ffl", "st", "st"];
    match character {
        '\u{fb00}'..='\u{fb06}' => text.push_str(LIGATURES[character as usize - 0xfb00]),
        _ => text.push(character),
    }
}
