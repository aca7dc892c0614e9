//! File sizes as people write them.

use std::fmt;
use std::str::FromStr;

/// A number of bytes, such as `10MB` or `2.5 MB`. A megabyte is a million bytes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Size(pub usize);

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "expected a size such as 10MB, 2.5MB or 800kB";
        let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let unit = match unit.trim().to_lowercase().as_str() {
            "" | "b" => 1.0,
            "k" | "kb" => 1e3,
            "m" | "mb" => 1e6,
            "g" | "gb" => 1e9,
            "kib" => 1024.0,
            "mib" => 1024.0 * 1024.0,
            _ => return Err(EXPECTED),
        };
        let bytes = number.trim().parse::<f64>().map_err(|_| EXPECTED)? * unit;
        if bytes >= 1.0 { Ok(Self(bytes.round() as usize)) } else { Err(EXPECTED) }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0..1_000 => write!(formatter, "{} bytes", self.0),
            1_000..1_000_000 => write!(formatter, "{:.1} kB", self.0 as f64 / 1e3),
            _ => write!(formatter, "{:.2} MB", self.0 as f64 / 1e6),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_megabyte_is_a_million_bytes() {
        assert_eq!("10MB".parse(), Ok(Size(10_000_000)));
        assert_eq!("2.5 mb".parse(), Ok(Size(2_500_000)));
        assert_eq!("800kB".parse(), Ok(Size(800_000)));
        assert_eq!("4096".parse(), Ok(Size(4096)));
    }

    #[test]
    fn what_is_no_size_is_refused() {
        for text in ["", "MB", "0", "-1MB", "2,5MB", "NaN", "10 parsecs"] {
            assert!(text.parse::<Size>().is_err(), "{text}");
        }
    }
}
