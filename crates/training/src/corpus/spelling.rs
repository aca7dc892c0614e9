//! A word as the key of a hash map.

/// Nearly every word is short enough to be held in the map itself, where comparing it follows no
/// pointer. Looking words up is most of the work of reading a corpus.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) enum Spelling {
    /// The bytes, then zeros, and the length in the last byte.
    Short(Packed),
    Long(Box<str>),
}

const PACKED_BYTES: usize = 16;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Packed(u64, u64);

impl Spelling {
    #[inline]
    pub fn new(word: &str) -> Self {
        if word.len() >= PACKED_BYTES {
            return Self::Long(word.into());
        }
        let mut bytes = [0; PACKED_BYTES];
        bytes[..word.len()].copy_from_slice(word.as_bytes());
        bytes[PACKED_BYTES - 1] = word.len() as u8;
        let [low, high] = bytemuck::cast(bytes);
        Self::Short(Packed(low, high))
    }

    pub fn to_text(&self) -> String {
        match self {
            Self::Long(word) => word.to_string(),
            Self::Short(Packed(low, high)) => {
                let bytes: [u8; PACKED_BYTES] = bytemuck::cast([*low, *high]);
                String::from_utf8_lossy(&bytes[..bytes[PACKED_BYTES - 1].into()]).into_owned()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_of_any_length_is_spelt_back() {
        for word in (0..20).flat_map(|length| ["a".repeat(length), "é".repeat(length)]) {
            assert_eq!(Spelling::new(&word).to_text(), word);
        }
    }
}
