//! The map in plain characters, for `play` and for a screen with no colour.

use std::collections::BTreeMap;

use tiny_sort::stable::sort_by_key;

use crate::{
    encounter::{Combatant, Encounter, Id},
    map::{Barrier, Cell, Direction, Ground, Hex, Map, Scale},
    report::{columns, glance::Labels, row},
};

/// What a cell shows of the map itself. An open hex is a dot in its middle.
pub fn glyph(
    map: &Map,
    scale: Scale,
    (x, y): (i32, i32),
    seems: impl Fn(Barrier) -> Barrier,
) -> char {
    match scale.cell(x, y) {
        Cell::Inside(Some(hex)) if map.contains(hex) => match map.ground(hex) {
            Ground::Open if scale.middle(hex) != (x, y) => ' ',
            ground => ground.symbol(),
        },
        Cell::Side(Some(hex), direction, _) => match (seems(map.side(hex, direction)), direction) {
            (Barrier::None, _) => ' ',
            (Barrier::Wall, Direction::South) => '_',
            (Barrier::Wall, Direction::NorthWest) => '/',
            (Barrier::Wall, _) => '\\',
            (Barrier::LowWall, _) => ':',
            (Barrier::Window, _) => 'o',
            (Barrier::Curtain, _) => '"',
            (Barrier::Door, _) => '+',
            (Barrier::OpenDoor, _) => '\'',
            (Barrier::LockedDoor, _) => 'x',
            (Barrier::SecretDoor, _) => 's',
        },
        _ => ' ',
    }
}

/// Whose labels each hex has, the one that matters most first. A rider's is at the steed's head.
pub fn tokens(fight: &Encounter, is_shown: impl Fn(Id) -> bool) -> BTreeMap<Hex, Vec<Id>> {
    let mut everyone: Vec<&Combatant> = fight.all().filter(|each| is_shown(each.id)).collect();
    sort_by_key(&mut everyone, |each| {
        (
            !each.is_conscious(),
            !each.is_present(),
            fight.token(each.id).grappled_from.is_some(),
        )
    });
    let mut tokens = BTreeMap::<Hex, Vec<Id>>::new();
    for each in everyone {
        let head = fight.hex_of(each.id).filter(|_| each.rider.is_none());
        for hex in head.into_iter().chain(fight.tail_of(each.id)) {
            tokens.entry(hex).or_default().push(each.id);
        }
    }
    tokens
}

/// The map with its columns and rows numbered, and then who is where.
pub fn map_lines(fight: &Encounter) -> Vec<String> {
    let Some(map) = fight.map() else {
        return vec![
            "This fight has no map. \"map new 20 12\" starts one, and \"map load FILE\" reads one."
                .into(),
        ];
    };
    let scale = Scale::Small;
    let labels = Labels::of(fight);
    let (width, height) = scale.extent(map);
    let mut cells: Vec<Vec<char>> = (0..height)
        .map(|y| {
            (0..width)
                .map(|x| glyph(map, scale, (x, y), |barrier| barrier))
                .collect()
        })
        .collect();
    let mut write = |(x, y): (i32, i32), text: &str| {
        let row = cells[y as usize].iter_mut().skip(x as usize);
        row.zip(text.chars())
            .for_each(|(cell, letter)| *cell = letter);
    };
    for column in (1..=map.columns()).step_by(2) {
        write(
            (scale.middle(map.clamp(column, 1)).0, 0),
            &format!("{column:02}"),
        );
    }
    for (hex, people) in tokens(fight, |_| true)
        .into_iter()
        .filter(|&(hex, _)| map.contains(hex))
    {
        write(scale.middle(hex), labels.get(people[0]));
    }
    let numbered = (0..).zip(cells).map(|(y, cells): (i32, Vec<char>)| {
        let row = (y + 1) / 2;
        let number = if y % 2 == 1 && row <= map.rows() {
            format!("{row:02}")
        } else {
            String::new()
        };
        format!("{number:2}{}", String::from_iter(cells))
            .trim_end()
            .to_owned()
    });
    let placed = fight.in_order().filter_map(|each| {
        Some(row![
            labels.get(each.id),
            each.name(),
            fight.hex_of(each.id)?
        ])
    });
    numbered
        .chain(columns(&placed.collect::<Vec<_>>()))
        .collect()
}
