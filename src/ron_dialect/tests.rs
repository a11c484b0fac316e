//! ron by itself is the measure of every reading, and of every error.

use std::collections::BTreeMap;

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use serde::Deserialize;

use super::{from_ron, ron_options};

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fight<'a> {
    name: &'a str,
    note: Option<String>,
    seed: u64,
    signed: (i8, i16, i32, i64),
    unsigned: [u16; 2],
    shares: (f32, f64),
    mark: char,
    is_over: bool,
    nothing: ((), Blank),
    round: Round,
    span: Span,
    scores: BTreeMap<String, u8>,
    events: Vec<Event>,
    lenient: Lenient,
    anything: serde_json::Value,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Blank;

#[derive(Debug, PartialEq, Deserialize)]
struct Round(u32);

#[derive(Debug, PartialEq, Deserialize)]
struct Span(u8, u8);

#[derive(Debug, PartialEq, Deserialize)]
struct Lenient {
    #[serde(default)]
    known: Option<Even>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(try_from = "u8")]
struct Even(u8);

impl TryFrom<u8> for Even {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        number
            .is_multiple_of(2)
            .then_some(Self(number))
            .ok_or("it must be even")
    }
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
enum Event {
    Began,
    Ruled(Box<Event>),
    Rolled(u8, u8),
    Struck { who: u16, points: Option<u8> },
}

const WHOLE: &str = r#"Fight(
    name: "Ford", note: "a \"wet\" day", seed: 18446744073709551615, // At its limit.
    signed: (-128, -2, 3, 4), unsigned: (5, 65535), shares: (0.1, 0.25), mark: 'â', is_over: false,
    nothing: ((), Blank), round: Round(7), span: (1, 2), scores: {"str": 14, "end": 9},
    events: [Began, Ruled(Rolled(3, 6)), Struck(who: 1, points: Some(4)), Struck(who: 2, points: None)],
    lenient: (unknown: [1, (a: "b")], known: 8), anything: [true, -1, 'c', {"d": [None]}, ()],
)"#;

/// The value, or the error's words and place.
fn readings(text: &str) -> [Result<Fight<'_>, String>; 2] {
    [from_ron(text), ron_options().from_str(text)]
        .map(|read| read.map_err(|error| error.to_string()))
}

#[test]
fn every_shape_is_read() {
    let fight: Fight = from_ron(WHOLE).unwrap();
    assert_eq!(fight.note.as_deref(), Some("a \"wet\" day"));
    assert_eq!(
        (fight.seed, fight.signed.0, fight.shares.0),
        (u64::MAX, -128, 0.1)
    );
    assert_eq!(fight.events[1], Event::Ruled(Box::new(Event::Rolled(3, 6))));
    assert_eq!(fight.lenient.known, Some(Even(8)));
    let [ours, rons] = readings(WHOLE);
    assert_eq!(ours, rons);
}

#[test]
fn an_error_keeps_its_kind_from_either_side() {
    let kind = |right, wrong| {
        from_ron::<Fight>(&WHOLE.replace(right, wrong))
            .unwrap_err()
            .code
    };
    assert_eq!(kind("14", "256"), ron::Error::IntegerOutOfBounds);
    assert_eq!(kind("\"Ford\"", "Ford"), ron::Error::ExpectedString);
    assert_eq!(
        kind("known: 8", "known: 7"),
        ron::Error::Message("it must be even".into())
    );
    let missing = ron::Error::MissingStructField {
        field: "who",
        outer: Some("Struck".into()),
    };
    assert_eq!(kind("who: 2, ", ""), missing);
}

#[test]
fn nesting_stops_at_rons_limit() {
    let text = "Ruled(".repeat(10_000);
    assert_eq!(
        from_ron::<Event>(&text).unwrap_err().code,
        ron::Error::ExceededRecursionLimit
    );
}

proptest! {
    #![proptest_config(Config { cases: 3_000, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_file_reads_or_fails_as_it_does_in_ron(
        at in 0..WHOLE.chars().count(),
        cut in 0..12_usize,
        typed in r#"|[(),:"\[\]{}a-z0-9-]|Began|None|who: 1,"#,
    ) {
        let before = WHOLE.chars().take(at);
        let text: String = before.chain(typed.chars()).chain(WHOLE.chars().skip(at + cut)).collect();
        let [ours, rons] = readings(&text);
        prop_assert_eq!(ours, rons);
    }
}
