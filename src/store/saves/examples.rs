//! The encounters that are built into the program.

use std::{fs, path::Path};

use crate::store::file::heading;

#[derive(Debug)]
pub struct Example {
    pub title: &'static str,
    pub blurb: &'static str,
    pub(super) stem: &'static str,
    pub(super) text: &'static str,
}

macro_rules! example {
    ($stem:literal, $title:literal, $blurb:literal) => {
        Example {
            stem: $stem,
            title: $title,
            blurb: $blurb,
            text: include_str!(concat!("../../../saves/", $stem, ".ron")),
        }
    };
}

impl Example {
    pub const ALL: &[Example] = &[
        example!(
            "duel-at-dawn",
            "Duel at dawn",
            "One against one: the place to start"
        ),
        example!(
            "ambush-at-the-ford",
            "Ambush at the ford",
            "Four player characters against seven gargun"
        ),
        example!(
            "wolves-at-the-fold",
            "Wolves at the fold",
            "Beasts, hides and a surprised side"
        ),
        example!(
            "arrows-on-the-road",
            "Arrows on the road",
            "Archers waylay a party"
        ),
        example!(
            "knight-and-spears",
            "Knight and spears",
            "One rider against three spearmen"
        ),
        example!(
            "brawl-at-the-inn",
            "Brawl at the inn",
            "Fists, tankards, holds and throws"
        ),
        example!(
            "joust-at-olokand",
            "Joust at Olokand",
            "Two knights in the lists"
        ),
        example!(
            "skirmish-on-the-heath",
            "Skirmish on the heath",
            "Thirty, with quick combat and morale"
        ),
        example!(
            "toll-bridge",
            "Toll bridge",
            "A fight already under way, in mid-blow"
        ),
        example!(
            "cutthroats-in-the-mill",
            "Cutthroats in the mill",
            "On a map: rooms, doors and a window"
        ),
        example!(
            "pikes-at-the-crossing",
            "Pikes at the crossing",
            "On a map: spears hold a bridge against riders"
        ),
        example!(
            "greenwood-volley",
            "Greenwood volley",
            "On a map: archers in cover"
        ),
    ];
}

impl Example {
    /// The example that is a save, if this file is it, letter for letter.
    pub(super) fn in_file(path: &Path) -> Option<&'static Self> {
        let length = fs::metadata(path).ok()?.len();
        let mut alike = Self::ALL.iter().filter(|example| {
            example.text.len() as u64 == length && example.text.starts_with(heading::SAVE)
        });
        alike.find(|example| fs::read(path).is_ok_and(|bytes| bytes == example.text.as_bytes()))
    }
}
