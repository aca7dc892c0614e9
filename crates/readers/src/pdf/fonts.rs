//! What each code of a font says, and how wide it is.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use hayro_font::hayro_cmap::BfString;
use hayro_font::hayro_syntax::object::Dict;
use hayro_font::{
    CMapResolverFn, Font, FontCache, FontGlyph, FontResolverFn, GlyphId, StandardFont, UNITS_PER_EM,
};

/// Stands for a glyph whose font does not say which character it is.
pub const UNKNOWN: char = char::REPLACEMENT_CHARACTER;

/// hayro wants outlines for a font that is not embedded. None is ever drawn, so this is the
/// smallest CFF font: a header, a name, a pointer to the glyphs, two empty lists, one empty glyph.
const BLANK_FONT: &[u8] = b"\x01\0\x04\x01\
    \0\x01\x01\x01\x02A\
    \0\x01\x01\x01\x03\xa0\x11\
    \0\0\0\0\
    \0\x01\x01\x01\x02\x0e";

pub struct Fonts<'a> {
    cache: FontCache<'a>,
    /// By the address of the font's dictionary in the file.
    faces: HashMap<*const u8, Option<Rc<Face<'a>>>>,
    outlines: FontResolverFn,
    character_maps: CMapResolverFn,
}

impl<'a> Fonts<'a> {
    pub fn new() -> Self {
        Self {
            cache: FontCache::new(),
            faces: HashMap::new(),
            outlines: Arc::new(|_| Some((Arc::new(BLANK_FONT), 0))),
            character_maps: Arc::new(|_| None),
        }
    }

    /// Like a viewer, this puts Helvetica in place of a font that is not there.
    pub fn face(&mut self, dict: Option<Dict<'a>>) -> Option<Rc<Face<'a>>> {
        let address = dict.as_ref().map_or(std::ptr::null(), |dict| dict.data().as_ptr());
        let load = || match &dict {
            Some(dict) => self.cache.font(dict, &self.outlines, &self.character_maps),
            None => self.cache.standard_font(StandardFont::Helvetica, &self.outlines),
        };
        self.faces.entry(address).or_insert_with(|| load().map(Face::new).map(Rc::new)).clone()
    }
}

pub struct Face<'a> {
    font: Font<'a>,
    /// The height of its letters at size 1.
    pub em: f64,
    letters: RefCell<HashMap<u32, Letter>>,
}

#[derive(Clone)]
pub struct Letter {
    pub text: Rc<str>,
    /// At size 1.
    pub width: f64,
    /// Whether the spacing of words applies to it.
    pub is_space: bool,
}

impl<'a> Face<'a> {
    fn new(font: Font<'a>) -> Self {
        let mut face = Self { font, em: 1.0, letters: RefCell::default() };
        // A bitmap font has a scale of its own, but an average letter is half an em wide.
        if matches!(face.font.glyph(GlyphId::NOTDEF, 0), FontGlyph::Type3(_)) {
            let widths: Vec<_> = (0..256).map(|it| face.width(it)).filter(|&it| it > 0.0).collect();
            let em = 2.0 * widths.iter().sum::<f64>() / widths.len() as f64;
            face.em = if em.is_nan() || (0.5..2.0).contains(&em) { 1.0 } else { em };
        }
        face
    }

    /// The letter with which `codes` starts, and the codes after it.
    pub fn next<'c>(&self, codes: &'c [u8]) -> (Letter, &'c [u8]) {
        let (code, length) = self.font.read_code(codes, 0);
        let mut letters = self.letters.borrow_mut();
        let letter = letters.entry(code).or_insert_with(|| Letter {
            text: self.text(code, length).into(),
            width: self.width(code),
            is_space: (code, length) == (32, 1),
        });
        (letter.clone(), codes.get(length.max(1)..).unwrap_or_default())
    }

    fn width(&self, code: u32) -> f64 {
        self.font.code_advance(code).x / f64::from(UNITS_PER_EM)
    }

    fn text(&self, code: u32, length: usize) -> String {
        let (known, is_bitmap) = match self.font.glyph(GlyphId::NOTDEF, code) {
            FontGlyph::Outline(glyph) => (glyph.as_unicode(), false),
            FontGlyph::Type3(glyph) => (glyph.as_unicode(), true),
        };
        match (known, code) {
            (Some(BfString::Char(character)), _) => character.into(),
            (Some(BfString::String(text)), _) => text,
            // TeX's bitmap fonts name no glyph. Its two encodings keep the ligatures here.
            (None, 0x0b..=0x0f | 0x1b..=0x1f) if is_bitmap => {
                ["ff", "fi", "fl", "ffi", "ffl"][code as usize % 16 - 0x0b].into()
            }
            (None, 0x20..0x7f) if length == 1 => char::from(code as u8).into(),
            (None, _) => UNKNOWN.into(),
        }
    }
}
