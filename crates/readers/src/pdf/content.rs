//! Follows the text operators of a page (ISO 32000, section 9.4), and no others.

use std::collections::HashSet;
use std::rc::Rc;

use encoding_rs::WINDOWS_1252;
use hayro_font::hayro_syntax::content::TypedIter;
use hayro_font::hayro_syntax::content::ops::TypedInstruction as Op;
use hayro_font::hayro_syntax::object::{self, Array, Dict, Name, Object, ObjectIdentifier, Stream};
use hayro_font::hayro_syntax::page::{Page, Resources};
use hayro_font::kurbo::{Affine, Point, Vec2};

use super::fonts::{Face, Fonts, Letter, UNKNOWN};
use super::streams::{Broken, is_picture};
use crate::budget::Budget;
use crate::{Fault, MAX_PAGE_CHARACTERS};

/// How deep forms may be drawn within forms, and states saved within states.
const MAX_FORM_DEPTH: usize = 16;
const MAX_SAVED: usize = 10_000;

/// Letters that are spaced further apart than this, in ems, are separate words.
const MAX_TRACKING: f64 = 0.2;

/// In points, from the page's top left corner.
pub struct Glyph {
    pub text: Rc<str>,
    pub origin: Point,
    /// Of length 1, along the baseline.
    pub direction: Vec2,
    pub width: f64,
    pub size: f64,
}

/// More curves than a frame or an ornament has are a drawing, or letters that were made outlines.
const MAX_ORNAMENT_CURVES: usize = 200;

#[derive(Default)]
pub struct Drawn {
    pub glyphs: Vec<Glyph>,
    pub has_picture: bool,
    curves: usize,
}

#[derive(Clone, Default)]
struct State<'a> {
    to_page: Affine,
    face: Option<Rc<Face<'a>>>,
    size: f64,
    letter_spacing: f64,
    word_spacing: f64,
    stretch: f64,
    leading: f64,
    rise: f64,
    line_start: Affine,
    pen: Affine,
}

impl State<'_> {
    fn start_line(&mut self, start: Affine) {
        (self.line_start, self.pen) = (start, start);
    }

    fn move_line(&mut self, across: f64, up: f64) {
        self.start_line(self.line_start * Affine::translate((across, up)));
    }

    fn advance(&mut self, distance: f64) {
        self.pen *= Affine::translate((distance * self.stretch, 0.0));
    }
}

/// Marked content that says something else than its glyphs do.
struct Replacement {
    depth: usize,
    text: Rc<str>,
}

pub struct Interpreter<'a> {
    fonts: Fonts<'a>,
    broken: Broken,
    /// Spent each time that a stream is drawn.
    budget: Budget,
    /// Forms that proved to have no text, which need not be drawn again.
    wordless: HashSet<ObjectIdentifier>,
    drawn: Drawn,
    marks_open: usize,
    replacement: Option<Replacement>,
}

impl<'a> Interpreter<'a> {
    pub fn new(broken: Broken) -> Self {
        Self {
            fonts: Fonts::new(),
            broken,
            budget: Budget::new(),
            wordless: HashSet::new(),
            drawn: Drawn::default(),
            marks_open: 0,
            replacement: None,
        }
    }

    pub fn draw(&mut self, page: &Page<'a>, number: u32) -> Result<Drawn, Fault> {
        let streams = match page.raw().get::<Object>("Contents") {
            Some(Object::Array(parts)) => parts.iter::<Stream>().collect(),
            Some(Object::Stream(whole)) => vec![whole],
            _ => Vec::new(),
        };
        let mut content = Vec::new();
        for stream in streams {
            let unreadable = || Fault::damaged(format!("page {number} cannot be unpacked"));
            content.extend(self.unpack(&stream)?.ok_or_else(unreadable)?);
            content.push(b'\n');
        }
        let to_page = Affine::new(page.initial_transform(true).as_coeffs());
        (self.marks_open, self.replacement) = (0, None);
        self.run(
            &content,
            page.resources(),
            State { to_page, stretch: 1.0, ..State::default() },
            0,
        )?;
        Ok(std::mem::take(&mut self.drawn))
    }

    fn unpack(&mut self, stream: &Stream) -> Result<Option<Vec<u8>>, Fault> {
        if is_picture(stream) || self.broken.contains(&stream.obj_id()) {
            return Ok(None);
        }
        let Ok(content) = stream.decoded_data() else { return Ok(None) };
        self.budget.spend(content.len())?;
        Ok(Some(content.into()))
    }

    fn run(
        &mut self,
        content: &[u8],
        resources: &Resources<'a>,
        mut state: State<'a>,
        depth: usize,
    ) -> Result<(), Fault> {
        let (mut operators, mut saved) = (TypedIter::new(content), Vec::new());
        while let Some(operator) = operators.next() {
            match operator {
                Op::SaveState(_) if saved.len() < MAX_SAVED => saved.push(state.clone()),
                Op::RestoreState(_) => state = saved.pop().unwrap_or(state),
                Op::Transform(m) => state.to_page *= matrix([m.0, m.1, m.2, m.3, m.4, m.5]),
                Op::BeginText(_) => state.start_line(Affine::IDENTITY),
                Op::SetTextMatrix(m) => state.start_line(matrix([m.0, m.1, m.2, m.3, m.4, m.5])),
                Op::TextFont(font) => {
                    state.face = self.fonts.face(resources.get_font(font.0));
                    state.size = font.1.as_f64();
                }
                Op::CharacterSpacing(it) => state.letter_spacing = it.0.as_f64(),
                Op::WordSpacing(it) => state.word_spacing = it.0.as_f64(),
                Op::HorizontalScaling(percent) => state.stretch = percent.0.as_f64() / 100.0,
                Op::TextLeading(it) => state.leading = it.0.as_f64(),
                Op::TextRise(it) => state.rise = it.0.as_f64(),
                Op::NextLine(by) => state.move_line(by.0.as_f64(), by.1.as_f64()),
                Op::NextLineAndSetLeading(by) => {
                    state.leading = -by.1.as_f64();
                    state.move_line(by.0.as_f64(), by.1.as_f64());
                }
                Op::NextLineUsingLeading(_) => state.move_line(0.0, -state.leading),
                Op::ShowText(it) => self.show(it.0.as_bytes(), &mut state)?,
                Op::ShowTexts(it) => self.show_kerned(it.0, &mut state)?,
                Op::NextLineAndShowText(it) => {
                    state.move_line(0.0, -state.leading);
                    self.show(it.0.as_bytes(), &mut state)?;
                }
                Op::ShowTextWithParameters(it) => {
                    (state.word_spacing, state.letter_spacing) = (it.0.as_f64(), it.1.as_f64());
                    state.move_line(0.0, -state.leading);
                    self.show(it.2.as_bytes(), &mut state)?;
                }
                Op::BeginMarkedContent(_) => self.marks_open += 1,
                Op::BeginMarkedContentWithProperties(mark) => self.begin_mark(mark.1),
                Op::EndMarkedContent(_) => {
                    self.replacement.take_if(|replacement| replacement.depth == self.marks_open);
                    self.marks_open = self.marks_open.saturating_sub(1);
                }
                Op::CubicTo(_) | Op::CubicStartTo(_) | Op::CubicEndTo(_) => {
                    self.drawn.curves += 1;
                    self.drawn.has_picture |= self.drawn.curves > MAX_ORNAMENT_CURVES;
                }
                Op::InlineImage(_) => self.drawn.has_picture = true,
                Op::XObject(name) => match resources.get_x_object(name.0) {
                    Some(object) if is_picture(&object) => self.drawn.has_picture = true,
                    Some(form) => self.draw_form(&form, resources, state.clone(), depth + 1)?,
                    None => {}
                },
                _ => {}
            }
        }
        Ok(())
    }

    fn draw_form(
        &mut self,
        form: &Stream<'a>,
        outer: &Resources<'a>,
        mut state: State<'a>,
        depth: usize,
    ) -> Result<(), Fault> {
        if depth > MAX_FORM_DEPTH || self.wordless.contains(&form.obj_id()) {
            return Ok(());
        }
        let own = form.dict().get::<Dict>("Resources").map(Resources::new);
        state.to_page *=
            form.dict().get::<[f64; 6]>("Matrix").map_or(Affine::IDENTITY, Affine::new);
        let (content, before) = (self.unpack(form)?.unwrap_or_default(), self.drawn.glyphs.len());
        self.run(&content, own.as_ref().unwrap_or(outer), state, depth)?;
        if self.drawn.glyphs.len() == before {
            self.wordless.insert(form.obj_id());
        }
        Ok(())
    }

    /// A tagged PDF says what is page furniture, and spells out glyphs such as ligatures.
    fn begin_mark(&mut self, properties: &Object) {
        self.marks_open += 1;
        let (Object::Dict(properties), None) = (properties, &self.replacement) else { return };
        let is_furniture = properties.get::<Name>("Type").is_some_and(|it| &*it == b"Pagination");
        let actual = properties.get::<object::String>("ActualText");
        let actual = actual.map(|text| WINDOWS_1252.decode(text.as_bytes()).0.into());
        let text = if is_furniture { Some("".into()) } else { actual };
        self.replacement = text.map(|text| Replacement { depth: self.marks_open, text });
    }

    fn show_kerned(&mut self, pieces: &Array, state: &mut State) -> Result<(), Fault> {
        for piece in pieces.iter::<Object>() {
            match piece {
                Object::String(codes) => self.show(codes.as_bytes(), state)?,
                Object::Number(kern) => state.advance(-kern.as_f64() / 1000.0 * state.size),
                _ => {}
            }
        }
        Ok(())
    }

    fn show(&mut self, mut codes: &[u8], state: &mut State) -> Result<(), Fault> {
        while !codes.is_empty() {
            if self.drawn.glyphs.len() == MAX_PAGE_CHARACTERS {
                return Err(Fault::CrowdedPage);
            }
            let letter;
            (letter, codes) = match &state.face {
                Some(face) => face.next(codes),
                None => {
                    let text = UNKNOWN.to_string().into();
                    (Letter { text, width: 0.5, is_space: false }, &codes[1..])
                }
            };
            self.place(letter, state)?;
        }
        Ok(())
    }

    fn place(&mut self, letter: Letter, state: &mut State) -> Result<(), Fault> {
        let to_page = state.to_page * state.pen;
        let [a, b, ..] = to_page.as_coeffs();
        let along = Vec2::new(a, b) * state.stretch * state.size.signum();
        let em = state.size.abs() * state.face.as_ref().map_or(1.0, |face| face.em);
        let is_tracking = state.letter_spacing < MAX_TRACKING * em;
        let tracking = if is_tracking { state.letter_spacing } else { 0.0 };
        let text = match &mut self.replacement {
            Some(replacement) => std::mem::take(&mut replacement.text),
            None => letter.text,
        };
        // One code may stand for a long text.
        self.budget.spend(text.len().saturating_sub(1))?;
        self.drawn.glyphs.push(Glyph {
            text,
            origin: to_page * Point::new(0.0, state.rise),
            direction: along.normalize(),
            width: (letter.width * state.size.abs() + tracking) * along.length(),
            size: em * to_page.determinant().abs() / a.hypot(b),
        });
        let word_spacing = if letter.is_space { state.word_spacing } else { 0.0 };
        state.advance(letter.width * state.size + state.letter_spacing + word_spacing);
        Ok(())
    }
}

fn matrix(numbers: [object::Number; 6]) -> Affine {
    Affine::new(numbers.map(|number| number.as_f64()))
}
