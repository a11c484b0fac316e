//! The geometry, by hand and on random maps.

use std::collections::BTreeMap;

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::*;
use crate::words::Word;

pub fn hex(name: &str) -> Hex {
    name.parse().unwrap()
}

fn edge(name: &str) -> Edge {
    name.parse().unwrap()
}

fn names(hexes: impl IntoIterator<Item = Hex>) -> String {
    hexes
        .into_iter()
        .map(|hex| hex.to_string())
        .collect::<Vec<_>>()
        .join(" ")
}

/// Mostly open, with some of every ground and every barrier.
pub fn maps() -> impl Strategy<Value = Map> {
    let changes = prop::collection::vec((any::<[u8; 2]>(), 0..6_i32, 0..40_usize), 0..90);
    (4..16_i64, 4..12_i64, changes).prop_map(|(columns, rows, changes)| {
        let mut map = Map::new(columns, rows).unwrap();
        for ([column, row], sixths, kind) in changes {
            let hex = map.clamp(
                1 + i32::from(column) % map.columns(),
                1 + i32::from(row) % map.rows(),
            );
            let edge = hex
                .step(Direction::North.turned(sixths))
                .and_then(|next| Edge::between(hex, next));
            match (Ground::ALL.get(kind / 2), edge) {
                (Some(&ground), _) => map.set_ground(hex, ground),
                (None, Some(edge)) => {
                    map.set_barrier(edge, Barrier::ALL[kind % Barrier::ALL.len()])
                }
                (None, None) => {}
            }
        }
        map
    })
}

#[test]
fn even_columns_sit_lower() {
    assert_eq!(
        names(hex("1409").neighbours()),
        "1408 1509 1510 1410 1310 1309"
    );
    assert_eq!(
        names(hex("1309").neighbours()),
        "1308 1408 1409 1310 1209 1208"
    );
    assert_eq!(names(hex("0101").neighbours()), "0201 0102");
    assert_eq!(hex("0303").distance(hex("1304")), 10);
    assert_eq!(hex("0101").distance(hex("0310")), 10);
}

#[test]
fn a_name_is_four_digits_and_an_edge_is_of_neighbours() {
    for bad in ["101", "0001", "0100", "+101", "01011", "٠١٠١"] {
        assert!(bad.parse::<Hex>().is_err(), "{bad}");
    }
    assert_eq!(edge("0805-0705").to_string(), "0705-0805");
    assert_eq!(
        "0705-0806".parse::<Edge>().unwrap_err().to_string(),
        "0705 and 0806 are not neighbours"
    );
}

#[test]
fn a_line_along_an_edge_takes_the_better_side() {
    // From 0102 to 0302 runs between 0201 and 0202.
    let mut map = Map::new(3, 3).unwrap();
    map.set_ground(hex("0201"), Ground::Solid);
    assert_eq!(map.sight(hex("0102"), hex("0302")), Some(Sight::Clear));
    map.set_ground(hex("0202"), Ground::Solid);
    assert_eq!(map.sight(hex("0102"), hex("0302")), None);
}

#[test]
fn cover_next_to_the_shooter_is_none() {
    let mut map = Map::new(1, 6).unwrap();
    let both_ways = |map: &Map| {
        [("0101", "0106"), ("0106", "0101")].map(|(from, to)| map.sight(hex(from), hex(to)))
    };
    map.set_ground(hex("0102"), Ground::Heavy);
    assert_eq!(
        both_ways(&map),
        [Some(Sight::Clear), Some(Sight::OverHeavyGround)]
    );
    map.set_barrier(edge("0105-0106"), Barrier::LowWall);
    assert_eq!(
        both_ways(&map),
        [Some(Sight::OverSill), Some(Sight::OverHeavyGround)]
    );
    map.set_barrier(edge("0103-0104"), Barrier::Curtain);
    assert_eq!(both_ways(&map), [None, None]);
}

#[test]
fn doors_that_share_a_corner_are_one() {
    let mut map = Map::new(5, 5).unwrap();
    for door in ["0303-0402", "0303-0403", "0203-0303"] {
        map.set_barrier(edge(door), Barrier::Door);
    }
    assert_eq!(
        map.doorway(edge("0303-0403")),
        [edge("0303-0402"), edge("0303-0403")]
    );
    assert_eq!(map.doors_of(hex("0303")).len(), 2);
}

#[test]
fn each_scale_finds_a_hex_at_its_own_middle() {
    for scale in [Scale::Small, Scale::Large] {
        for hex in Map::new(5, 4).unwrap().hexes() {
            let (x, y) = scale.middle(hex);
            assert_eq!(
                [x, x + 1].map(|x| scale.cell(x, y)),
                [Cell::Inside(Some(hex)); 2]
            );
        }
    }
}

fn cost(map: &Map, hex: Hex) -> u32 {
    1 + map.ground(hex) as u32
}

/// Each hex is relaxed until nothing changes.
fn plain_costs(map: &Map, from: Hex) -> BTreeMap<Hex, u32> {
    let mut costs = BTreeMap::from([(from, 0)]);
    let mut last = BTreeMap::new();
    while costs != last {
        last = costs.clone();
        for (&hex, &so_far) in &last {
            for next in map.exits(hex, Doors::Open) {
                let known = costs.entry(next).or_insert(u32::MAX);
                *known = (so_far + cost(map, next)).min(*known);
            }
        }
    }
    costs
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..Config::default() })]

    #[test]
    fn sight_is_mutual(map in maps()) {
        for (one, other) in map.hexes().flat_map(|one| map.hexes().map(move |other| (one, other))).filter(|(one, other)| one < other) {
            prop_assert_eq!(map.sight(one, other).is_some(), map.sight(other, one).is_some(), "{} and {}", one, other);
        }
    }

    #[test]
    fn a_sealed_room_lets_no_path_step_or_sight_through(mut map in maps()) {
        let block = Block(hex("0202"), hex("0403"));
        map.wall_in(Room { name: None, block });
        for inside in block.hexes() {
            for outside in map.hexes().filter(|&hex| !block.contains(hex)) {
                prop_assert!(!map.connects(inside, outside, Doors::Unlocked));
                prop_assert_eq!(map.steps_within(outside, inside, 3), None);
                prop_assert_eq!(map.sight(outside, inside), None);
            }
        }
    }

    #[test]
    fn a_path_costs_what_a_plain_search_finds(map in maps()) {
        let (map, from) = (&map, hex("0202"));
        let costs = plain_costs(map, from);
        for to in map.hexes() {
            let search = Search {
                steps: |hex| map.exits(hex, Doors::Open).map(|next| (next, cost(map, next))),
                estimate: |hex: Hex| hex.distance(to).into(),
                most: u32::MAX,
            };
            let path = search.cheapest(from, |hex| hex == to);
            prop_assert!(path.iter().flat_map(|path| path.windows(2)).all(|step| map.exits(step[0], Doors::Open).any(|next| next == step[1])));
            prop_assert_eq!(path.map(|path| path[1..].iter().map(|&hex| cost(map, hex)).sum()), costs.get(&to).copied());
        }
    }

    #[test]
    fn a_map_is_read_back_as_it_was_stored(map in maps()) {
        prop_assert_eq!(ron::from_str::<Map>(&ron::to_string(&map).unwrap()).unwrap(), map);
    }

    #[test]
    fn a_closed_outline_never_leaks(corners in prop::collection::vec((1..38_u8, 1..38_u8), 3..9)) {
        // In quarters, so that many corners and walls fall on centres and on the lines between them.
        let point = |&(x, y): &(u8, u8)| Point { x: f64::from(x) / 4.0, y: f64::from(y) / 4.0 };
        let ring: Vec<Point> = corners.iter().chain(corners.first()).map(point).collect();
        let segments = ring.windows(2).map(|ends| Segment { ends: [ends[0], ends[1]], barrier: Barrier::Wall }).collect();
        let map = Picture { size: Point { x: 10.0, y: 10.0 }, segments }.trace().unwrap();
        let is_inside = |hex| {
            let Point { x, y } = tracing::centre(hex);
            let is_crossed = |ends: &&[Point]| (ends[0].y > y) != (ends[1].y > y) && x < ends[0].x + (ends[1].x - ends[0].x) * (y - ends[0].y) / (ends[1].y - ends[0].y);
            ring.windows(2).filter(is_crossed).count() % 2 == 1
        };
        for hex in map.hexes().filter(|&hex| is_inside(hex)) { prop_assert!(!map.connects(hex, Hex::FIRST, Doors::Open), "{}", hex); }
    }
}

#[test]
fn a_legend_is_checked_even_where_there_are_no_rows() {
    let read = |kind: &str| {
        let text = format!(r#"(size: Some((5, 5)), legend: {{"T": "{kind}"}})"#);
        let written: super::WrittenMap = ron::from_str(&text).unwrap();
        written.read(&crate::words::Written::new("")).is_ok()
    };
    assert!(read("heavy"));
    assert!(!read("table"));
}
