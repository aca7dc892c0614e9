//! Why a document cannot be read.

use crate::{Kind, MAX_EXPANDED_BYTES, MAX_FILE_BYTES, MAX_PAGE_CHARACTERS, MAX_WORKBOOK_BYTES};

/// Why a document cannot be read. Its message gives the cause and, after a semicolon, the remedy.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// There are no words in it.
    #[error("it has no text")]
    Empty,
    /// Its pages are pictures.
    #[error("it is scanned: its pages are pictures, with no text; run it through OCR first")]
    Scanned,
    /// Its glyphs cannot be turned into characters.
    #[error("its fonts do not say which letters they show; run it through OCR first")]
    UnknownLetters,
    /// It does not open without a password.
    #[error("it is encrypted, and needs a password; save a copy without one")]
    Encrypted,
    /// It opens only in its seller's program.
    #[error("it is locked with DRM; use a copy without it")]
    Locked,
    /// It breaks the rules of its format.
    #[error("it is damaged: {0}; download or save it again")]
    Damaged(String),
    /// It can be read, but not as what its name says.
    #[error("this is {}, under another name; end its name in .{}", .0.noun(), .0.extension())]
    Misnamed(Kind),
    /// Its name is that of a kind which it is not.
    #[error("this is not {}, in spite of its name; download or save it again", .0.noun())]
    NotAsNamed(Kind),
    /// It is in a format that is not read.
    #[error("this is {0}, which cannot be read; save its text as .docx, .pdf or .txt")]
    Unsupported(&'static str),
    /// It has zero bytes, which no text has.
    #[error("this is not text; save it as UTF-8 text, .docx or .pdf")]
    NotText,
    /// It is text in an encoding that was not named.
    #[error("this is not UTF-8 text; save it again as UTF-8")]
    NotUtf8,
    /// It is over [`MAX_FILE_BYTES`].
    #[error("it is larger than the limit of {} MB; split it", MAX_FILE_BYTES / 1_000_000)]
    TooLarge,
    /// It expands past [`MAX_EXPANDED_BYTES`].
    #[error("it expands past the limit of {} MB; split it", MAX_EXPANDED_BYTES / 1_000_000)]
    ExpandsTooFar,
    /// It cannot be opened as .xlsx.
    #[error("it is damaged, has a password, or is no workbook; save it again as .xlsx")]
    NoWorkbook,
    /// It expands to these bytes, which is past [`MAX_WORKBOOK_BYTES`].
    #[error(
        "it expands to {:.1} MB, over the limit of {} MB for a workbook",
        *.0 as f64 / 1e6,
        MAX_WORKBOOK_BYTES / 1_000_000
    )]
    LargeWorkbook(u64),
    /// A page has more than [`MAX_PAGE_CHARACTERS`].
    #[error("a page has more than the limit of {MAX_PAGE_CHARACTERS} characters")]
    CrowdedPage,
}

impl Fault {
    /// The cause, for a program.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::Scanned | Self::UnknownLetters => "scanned",
            Self::Encrypted | Self::Locked => "encrypted",
            Self::Damaged(_) | Self::NoWorkbook => "damaged",
            Self::Misnamed(_) | Self::NotAsNamed(_) => "misnamed",
            Self::Unsupported(_) | Self::NotText => "unsupported",
            Self::NotUtf8 => "not-utf8",
            Self::TooLarge | Self::ExpandsTooFar | Self::LargeWorkbook(_) | Self::CrowdedPage => {
                "over-limit"
            }
        }
    }

    pub(crate) fn damaged(how: impl Into<String>) -> Self {
        Self::Damaged(how.into())
    }
}
