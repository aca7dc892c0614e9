//! Where words start and end in real text, and which spellings are one word.

use polyseme_core::infer::Reading;
use polyseme_core::parts::{Parts, Vocabulary};
use polyseme_core::{Error, Method, Model, Options, Tokeniser, emoji};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn by(tokeniser: Tokeniser, text: &str) -> String {
    tokeniser.cut(text).map(|(_, word)| word).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_in_every_version(cases: &[(&str, &str)]) {
    for tokeniser in [Tokeniser::default(), Tokeniser::newest(None)] {
        cases
            .iter()
            .for_each(|(text, words)| assert_eq!(by(tokeniser.clone(), text), *words, "{text:?}"));
    }
}

#[track_caller]
fn assert_when_new(language: Option<&str>, text: &str, words: &str) {
    assert_eq!(by(Tokeniser::newest(language), text), words);
}

fn by_model(parts: &Parts, text: &str) -> String {
    parts.tokenise(text).into_iter().map(|(_, word)| word).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_full_stop_without_its_space_still_ends_a_word() {
    assert_in_every_version(&[
        ("by the river.Money was short", "by the river money was short"),
        ("saw it.I left.NASA came.Then.Again", "saw it i left nasa came then again"),
        ("in the U.S.The end, Mr.Smith", "in the u.s the end mr smith"),
        ("note:money река.Деньги نهر.مال", "note money река деньги نهر مال"),
        ("example.com www.Example.org U.S. 3.14", "example.com www.example.org u.s 3.14"),
        ("Ph.D. B.Sc e.g. Node.js file.TXT ASP.NET", "ph.d b.sc e.g node.js file.txt asp.net"),
    ]);
}

#[test]
fn whatever_stands_for_an_apostrophe_is_one() {
    assert_in_every_version(&[
        ("don´t don`t don′t don＇t DON‛T bank´s", "don't don't don't don't don't bank"),
        ("`river` ``bank'' 5′10", "river bank 5 10"),
    ]);
}

#[test]
fn footnote_marks_are_no_words_but_powers_are() {
    assert_in_every_version(&[
        ("river¹, bank.²³ ⁴loan goal⁽⁵⁾", "river bank loan goal"),
        ("river[1] bank.[12][3] [4] x[[5]]", "river bank 4 x 5"),
        ("10² x³ 10⁻⁶", "10 2 x 3 10 6"),
    ]);
}

#[test]
fn every_kind_of_space_parts_words() {
    for space in (char::MIN..='\u{3000}').filter(|it| it.is_whitespace() && *it != '\u{85}') {
        assert_in_every_version(&[(&format!("{space}river{space}bank{space}!"), "river bank")]);
    }
    assert_in_every_version(&[("10\u{202f}000\u{202f}km river＿bank", "10000 km river bank")]);
}

#[test]
fn invisible_characters_are_dropped_unless_they_are_spelling() {
    assert_in_every_version(&[
        ("\u{2066}river\u{2069} \u{2067}בנק\u{2069} \u{61c}bank\u{200f}", "river בנק bank"),
        ("ri\u{200c}ver ba\u{200d}nk\u{200c} lo\u{34f}an\u{e0020}", "river bank loan"),
        ("می\u{200c}روم روم\u{200c}", "می\u{200c}روم روم"),
        ("क्\u{200d}ष", "क्\u{200d}ष"),
    ]);
}

#[test]
fn a_word_broken_by_a_lines_end_is_joined_if_it_is_known() {
    let model = Model::toy();
    for gap in ["-\n", "-\r\n", "- \n  ", "‐\n", "\u{ad}\n", "\u{200b}"] {
        assert_eq!(by_model(model.parts(), &format!("The Ri{gap}ver's bank")), "the river bank");
        assert_eq!(by_model(model.parts(), &format!("river{gap}bank")), "river bank");
    }
    for gap in ["-", "- ", "\n", " -\n"] {
        assert_eq!(by_model(model.parts(), &format!("ri{gap}ver")), "ri ver");
    }
    assert_eq!(model.marked_word("the [[ri-\nver]]").unwrap().unwrap(), "river");
    assert_eq!(model.marked_word("the [[river-\nbank]]").unwrap().unwrap(), "river-bank");
}

#[test]
fn signs_belong_to_a_word_only_in_a_new_model() {
    let text = "C++, C#. F♯ (A+) g++ C++11 C a+b x+1 bank#2";
    assert_when_new(None, text, "c++ c# f# a+ g++ c++ 11 c a b x 1 bank 2");
    assert_eq!(by(Tokeniser::default(), text), "c c f a g c 11 c a b x 1 bank 2");
}

#[test]
fn marks_that_writers_may_leave_out_do_not_make_another_word() {
    assert_when_new(None, "İstanbul istanbul", "istanbul istanbul");
    assert_when_new(None, "ΟΔΟΣ οδός Ὁδός café", "οδος οδος οδος café");
    assert_when_new(None, "كتـــاب كِتَاب كتاب", "كتاب كتاب كتاب");
    assert_when_new(None, "שָׁלוֹם שלום", "שלום שלום");
}

#[test]
fn a_language_has_its_own_rules() {
    assert_when_new(Some("fr"), "L'eau d’eau eau l'[[eau]]", "l' eau d' eau eau l' eau");
    assert_when_new(Some("fr"), "jusqu'aujourd'hui qu´il", "jusqu' aujourd'hui qu' il");
    assert_when_new(Some("it"), "dell'acqua", "dell' acqua");
    assert_when_new(Some("tr"), "İSTANBUL'da IŞIK KIZ", "istanbul ışık kız");
    assert_when_new(Some("de"), "Straße STRASSE", "strasse strasse");
    assert_when_new(Some("zh"), "河岸 银行，钱", "河岸 银行 钱");
    assert_when_new(Some("th"), "ที่นี่ ธนาคาร", "ที่นี่ ธนาคาร");
    assert_when_new(None, "l'eau KIZ", "l'eau kiz");
}

#[test]
fn a_model_reads_by_the_rules_that_it_records_and_an_old_one_still_finds_its_words() {
    let mut parts = Model::toy().parts().clone();
    let words = ["c", "l'eau", "οδός", "i\u{307}zmir", "istanbul", "كتاب", "a", "b"];
    parts.vocabulary = Vocabulary::new(words.map(|word| (word, 1))).unwrap();
    let text = "C++ l'eau Οδός İzmir İstanbul كتـاب";
    assert_eq!(by_model(&parts, text), words[..6].join(" "));

    parts.metadata.tokeniser = Tokeniser::newest(Some("fr"));
    let reopened = Model::from_bytes(parts.to_bytes().unwrap()).unwrap();
    assert_eq!(by_model(reopened.parts(), text), "c++ l' eau οδος izmir istanbul كتاب");
}

#[test]
fn emoji_are_told_from_other_signs() {
    assert_eq!(Vec::from_iter(emoji("👩‍👩‍👧 🇫🇷 ☕ ‼️")), ["👩‍👩‍👧", "🇫🇷", "☕", "‼️"]);
    assert_eq!(emoji("“café” — © ™ € → 。 ─ 河 \u{fe0f}").count(), 0);
}

#[test]
fn a_hyphenated_word_is_the_sum_of_its_pieces_in_every_call() {
    let (model, options) = (Model::toy(), Options::from(Method::Static));
    let vector = |text| model.embed(text, &options).unwrap().unwrap();
    let (river, loan) = (vector("[[river]]"), vector("[[loan]]"));
    assert_eq!(vector("the [[River-loan]]"), [river[0] + loan[0], river[1] + loan[1]]);

    let beside_fund =
        |method: Method| model.similarity("[[river-loan]]", "[[fund]]", &method.into());
    let [by_senses, by_sum] =
        [Method::AvgSim, Method::Static].map(|it| beside_fund(it).unwrap().unwrap());
    assert!((by_senses - by_sum).abs() < 1e-6);

    let word = model.marked_word("the [[River-loan]]").unwrap().unwrap();
    assert_eq!(word, "river-loan");
    let senses = model.senses(&word, 3).unwrap();
    assert_eq!(
        (senses.word, senses.estimated_from),
        (word.clone(), vec!["river".into(), "loan".into()])
    );
    let map = model.map(&word).unwrap();
    let place = map.locate(&Reading::new(&model, "the [[river-loan]]", &options).unwrap()).unwrap();
    assert_eq!(place, Some(map.points[0].position));
    assert_eq!(model.senses("river loan", 3).unwrap_err(), Error::NotOneWord(2));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 2000,
        ..ProptestConfig::default()
    })]

    #[test]
    fn words_are_in_order_and_apart(
        text in "(\\PC|[ lL_\n.:'´`+#¹\\[\\]1ـ河\u{202f}\u{200c}\u{ad}-]|ri|ver){0,16}",
        language in "fr|tr|zh|en",
    ) {
        let mut parts = Model::toy().parts().clone();
        parts.metadata.tokeniser = Tokeniser::newest(Some(&language));
        let mut done = 0;
        for (span, word) in parts.tokenise(&text) {
            prop_assert!(done <= span.start && text.get(span.clone()).is_some_and(|it| !it.is_empty()));
            prop_assert!(!word.is_empty() && !word.contains(char::is_whitespace));
            done = span.end;
        }
    }
}
