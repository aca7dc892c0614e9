//! Prints the text that is read from a document: `cargo run --example text paper.pdf`

use std::error::Error;
use std::path::PathBuf;

use polyseme_readers::{Kind, read};

fn main() -> Result<(), Box<dyn Error>> {
    let path = PathBuf::from(std::env::args_os().nth(1).ok_or("name a file")?);
    let kind = path.extension().and_then(|extension| Kind::of_extension(extension.to_str()?));
    let text = read(kind.unwrap_or(Kind::Text), std::fs::read(path)?, None);
    println!("{}", text.map_err(|fault| fault.to_string())?.text);
    Ok(())
}
