//! Which column or field holds the text.

use super::fault::{TableFault, excerpt};
use super::row::same_name;

/// The likeliest first. Their plurals come after them all.
pub const TEXT_NAMES: [&str; 8] =
    ["text", "content", "body", "transcript", "essay", "speech", "sentence", "paragraph"];

/// Which column or field holds the text, and what is wanted of the others.
#[derive(Debug, Clone, Default)]
pub struct TextColumn {
    /// Its name, in place of the usual ones.
    pub name: Option<String>,
    /// Without a usual name, take the column with the most words. This suits a front end that
    /// shows the choice and offers the others.
    pub may_guess: bool,
    /// Whether records get their other cells.
    pub keeps_others: bool,
}

impl TextColumn {
    /// Its place among `names`. `words` says how many a column has, as `essay` may be a number.
    pub fn position<S: AsRef<str>>(
        &self,
        names: &[S],
        words: impl Fn(usize) -> usize,
    ) -> Option<usize> {
        let find = |wanted: &str| {
            let exact = names.iter().position(|name| name.as_ref() == wanted);
            exact.or_else(|| names.iter().position(|name| same_name(name.as_ref(), wanted)))
        };
        if let Some(name) = &self.name {
            return find(name);
        }
        let plurals = TEXT_NAMES.into_iter().filter_map(|name| find(&format!("{name}s")));
        let mut named = TEXT_NAMES.into_iter().filter_map(find).chain(plurals);
        let has_words = |at: &usize| words(*at) > 0;
        let wordiest = || (0..names.len()).rev().filter(has_words).max_by_key(|&at| words(at));
        let worded = named.clone().find(has_words);
        worded.or_else(|| if self.may_guess { wordiest() } else { named.next() })
    }

    /// The fault of a table that has only these `names`.
    pub fn missing<S: AsRef<str>>(&self, names: &[S]) -> TableFault {
        let found: Vec<_> = names.iter().take(12).map(|name| excerpt(name.as_ref())).collect();
        let found = if found.is_empty() { "no names".into() } else { found.join(", ") };
        let wanted = self.name.as_deref().unwrap_or(TEXT_NAMES[0]).into();
        TableFault::NoTextColumn { wanted, found }
    }
}
