//! The stored files that guard old saves must leave no kind of event out.

use std::{fs, path::Path};

use serde::de::DeserializeOwned;

use crate::{
    encounter::{Care, Event, Happening, MapEvent, Tactic},
    sequence::{Ruling, Undertaking},
};

fn kinds<T: DeserializeOwned>() -> &'static [&'static str] {
    match ron::from_str::<T>("NoSuchKind")
        .err()
        .map(|error| error.code)
    {
        Some(ron::Error::NoSuchEnumVariant { expected, .. }) => expected,
        other => panic!("{other:?}"),
    }
}

#[test]
fn some_stored_save_has_each_kind_of_event() {
    let versions = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats"))
        .unwrap()
        .flatten();
    let saves = versions.flat_map(|version| {
        fs::read_dir(version.path().join("data/saves"))
            .unwrap()
            .flatten()
    });
    let text: String = saves
        .map(|save| fs::read_to_string(save.path()).unwrap())
        .collect();
    // A ruling's events are wrapped.
    let text = text.replace("Gm(", "Gm(    ");
    let families = [
        ("    ", kinds::<Event>()),
        ("Care(", kinds::<Care>()),
        ("Tactic(", kinds::<Tactic>()),
        ("Map(", kinds::<MapEvent>()),
        ("Campaign(", kinds::<Happening>()),
        ("Campaign(", kinds::<Undertaking>()),
        ("Ruled(", kinds::<Ruling>()),
    ];
    let all = families
        .iter()
        .flat_map(|(start, kinds)| kinds.iter().map(move |kind| format!("{start}{kind}")));
    let missing: Vec<String> = all
        .filter(|kind| {
            !["(", ",", ")"]
                .iter()
                .any(|end| text.contains(&format!("{kind}{end}")))
        })
        .collect();
    assert_eq!(
        missing, [""; 0],
        "add a save that has them, and change none of the others"
    );
}
