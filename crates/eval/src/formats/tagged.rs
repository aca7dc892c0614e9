//! Text whose words are tagged with their senses, such as Senseval's, as JSON Lines.

use polyseme_input::{Error, Problem, TaggedText, excerpt};

use super::{Source, marked};

/// A word in its sentence, and what it means there.
#[derive(Debug, Clone, PartialEq)]
pub struct Tag {
    pub line: u64,
    pub word: String,
    /// With the word marked.
    pub text: String,
    /// Any of them is right.
    pub keys: Vec<String>,
}

/// The tags of one word. Those of a phrase, such as "look away", are left out.
pub fn read(source: Source) -> Result<Vec<Tag>, Error> {
    let mut found = Vec::new();
    for TaggedText { line, text, tags, .. } in TaggedText::read(source.path, source.encoding)? {
        for (span, keys) in tags {
            let word = text[span.clone()].to_owned();
            if word.trim() != word {
                let problem = format!("the tag of {} is out of place", excerpt(&word));
                return Err(source.invalid(line, problem + "; offsets count code points"));
            }
            if !word.contains(char::is_whitespace) {
                found.push(Tag { line, word, text: marked(&text, span), keys });
            }
        }
    }
    if found.is_empty() {
        return Err(Problem::Invalid("it has no tag of one word".into()).in_file(source.path));
    }
    Ok(found)
}
