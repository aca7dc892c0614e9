//! The pages that show something, but hold no text that can be read.

use super::fonts::UNKNOWN;
use super::lines::Page;
use crate::Fault;

/// Empties such pages and returns their numbers. A file that has no others is refused.
pub fn set_aside(pages: &mut [Page]) -> Result<Vec<u32>, Fault> {
    let (mut unread, mut cause) = (Vec::new(), Fault::Scanned);
    for (page, number) in pages.iter_mut().zip(1..) {
        if is_garbled(page) {
            page.lines.clear();
            unread.push(number);
            cause = Fault::UnknownLetters;
        } else if page.has_picture && page.lines.is_empty() {
            unread.push(number);
        }
    }
    let has_text = pages.iter().any(|page| !page.lines.is_empty());
    if has_text || unread.is_empty() { Ok(unread) } else { Err(cause) }
}

fn is_garbled(page: &Page) -> bool {
    let characters = || page.lines.iter().flat_map(|line| line.text.chars());
    2 * characters().filter(|&it| it == UNKNOWN).count() > characters().count()
}
