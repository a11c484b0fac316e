//! The exact chance that a swing wounds, from the matrix, the location table, the armour and the injury table.

use std::collections::BTreeSet;

use super::{defence::usual_guard, guards::defence_made};
use crate::{
    character::{Facing, Layer, Severity},
    dice::Dice,
    encounter::{Attack, AttackKind, Defence, Id, Swing},
    odds,
    odds::Outcomes,
    rules::{Aspect, Location, Outcome, Part, Party, Piece, Side, Zone},
    sequence::{
        figures::{BARE_BLOCK_DICE, Bout, Contact, Scene, pinpoint_odds, read_injury},
        question::{Blow, Force, Form},
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WoundOdds {
    /// What the foe is taken to do, which is their default.
    pub against: Defence,
    pub wound: f64,
    /// Serious or grievous.
    pub serious: f64,
}

/// What may come up, each once, with its chance.
type Shares<T> = Vec<(T, f64)>;

fn add<T: PartialEq>(shares: &mut Shares<T>, item: T, chance: f64) {
    match shares.iter_mut().rfind(|(known, _)| *known == item) {
        Some((_, share)) => *share += chance,
        None => shares.extend((chance > 0.0).then_some((item, chance))),
    }
}

/// What a blow has to get through, in its own aspect and as a blunt one.
#[derive(PartialEq)]
struct Cover {
    /// Nothing, on bare skin.
    armour: Option<u16>,
    padding: u16,
}

/// Nothing, for an attack that is not meant to wound.
pub fn wound_odds(now: Scene, form: &Form, draft: Attack) -> Option<WoundOdds> {
    let Attack {
        target: victim,
        swing,
    } = draft;
    if !matches!(
        swing.manner,
        AttackKind::Strike
            | AttackKind::DropKick
            | AttackKind::StepIn
            | AttackKind::Lunge
            | AttackKind::Heavy(_)
    ) {
        return None;
    }
    let (bout, party) = match form.answering {
        Some(attack) => (
            Bout {
                defence: Defence::Counterstrike(swing),
                ..now.bout(victim, attack)
            },
            Party::Defender,
        ),
        None => {
            let bout = now.bout(form.attacker, draft);
            let guard = usual_guard(now, &bout);
            (
                Bout {
                    defence: guard.map_or(Defence::Ignore, |guard| defence_made(now, &bout, guard)),
                    ..bout
                },
                Party::Attacker,
            )
        }
    };
    let eml = now.defence_target(&bout).map(|target| target.eml());
    let outcomes = Outcomes::of(
        now.tables,
        bout.matrix,
        now.attack_target(&bout).eml(),
        bout.defence.kind(),
        eml,
    );

    let speed = now.speed_dice(&bout);
    let mut strikes = Vec::new();
    let mut tramples = Vec::new();
    let mut blocked = 0.0;
    for (outcome, defended, chance) in outcomes.cells() {
        match outcome {
            Outcome::Strike(by, dice) if by.includes(party) => {
                add(&mut strikes, dice.saturating_add(speed), chance.share())
            }
            Outcome::Trample(by, dice) if by.includes(party) => {
                add(&mut tramples, dice.saturating_add(speed), chance.share())
            }
            Outcome::Block if !now.parries(bout.defender, Some(defended)) => {
                blocked += chance.share()
            }
            _ => {}
        }
    }

    let who = form.attacker;
    let mut odds = WoundOdds {
        against: bout.defence,
        wound: 0.0,
        serious: 0.0,
    };
    let spots = spots_in_reach(now, who, victim, swing.zone);
    for (aspect, share) in landing_aspects(now, who, swing) {
        let blow = |&(dice, chance): &(u8, f64)| {
            (
                now.blow(who, victim, Swing { aspect, ..swing }, dice),
                chance * share,
            )
        };
        add_blows(
            now,
            &mut odds,
            &strikes.iter().map(blow).collect::<Vec<_>>(),
            &spots,
        );
    }
    let foe = if party == Party::Attacker {
        bout.defender
    } else {
        bout.attacker
    };
    let hooves: Vec<_> = tramples
        .iter()
        .filter_map(|&(dice, chance)| Some((now.trample(who, foe, dice)?, chance)))
        .collect();
    if !hooves.is_empty() {
        add_blows(
            now,
            &mut odds,
            &hooves,
            &spots_in_reach(now, who, foe, Zone::Mid),
        );
    }
    if let Defence::Block(means) = bout.defence
        && let Some(spot) = now.bare_blocking_spot(bout.defender, means)
        && let Some(dice) = now.bare_block_dice(&bout, means, BARE_BLOCK_DICE)
    {
        add_blows(
            now,
            &mut odds,
            &[(now.blow(who, bout.defender, swing, dice), blocked)],
            &[(spot, 1.0)],
        );
    }
    Some(odds)
}

/// Those that it may land with.
fn landing_aspects(now: Scene, who: Id, swing: Swing) -> Shares<Aspect> {
    if !now.may_turn(who, swing) {
        return vec![(swing.aspect, 1.0)];
    }
    let mut aspects = Vec::new();
    for roll in 1..=6 {
        add(&mut aspects, now.aspect_on(who, swing, roll), 1.0 / 6.0);
    }
    aspects
}

/// Adds what those blows do, which differ only in their dice.
fn add_blows(now: Scene, odds: &mut WoundOdds, blows: &[(Blow, f64)], spots: &[(Location, f64)]) {
    let Some((blow, _)) = blows.first() else {
        return;
    };
    let dice = |blow: &Blow| {
        if let Force::Dice(dice) = blow.force {
            dice
        } else {
            Dice::d6(0)
        }
    };
    let totals = odds::mixed(blows.iter().map(|(blow, chance)| (dice(blow), *chance)));
    // Most spots have the same armour as some other, and the severity depends on nothing else.
    let mut covers = Vec::new();
    for &(location, chance) in spots {
        find_cover(now, blow, location, |cover, share| {
            add(&mut covers, cover, chance * share)
        });
    }
    for (Cover { armour, padding }, share) in covers {
        let mut contact = Contact {
            part: Part::Thorax,
            aspect: blow.aspect,
            impact: 0,
            armour,
            through_if_blunt: 0,
        };
        for (rolled, chance) in (0..).zip(&totals) {
            contact.impact = rolled + i32::from(blow.weapon);
            contact.through_if_blunt = rolled + i32::from(blow.flat) - i32::from(padding);
            if let Some(injury) = read_injury(&contact, &now.options, now.tables) {
                odds.wound += share * chance;
                odds.serious += if injury.severity > Severity::Minor {
                    share * chance
                } else {
                    0.0
                };
            }
        }
    }
}

/// Tells `found` of each thing that the blow may meet there, from either side and through any gap, with its chance.
fn find_cover(
    now: Scene,
    &Blow {
        victim,
        aspect,
        ethereal,
        ..
    }: &Blow,
    location: Location,
    mut found: impl FnMut(Cover, f64),
) {
    let sheet = &now[victim].sheet;
    let front = if now.options.facing.on() && sheet.is_lopsided(location.part) {
        (1..=100)
            .filter(|&roll| now.tables.locations.is_front(roll))
            .count() as f64
            / 100.0
    } else {
        1.0
    };
    let sides = now.gap_die().map_or(1, |die| *die.range().end());
    let holes = |piece: &Piece| {
        if sides > 1 {
            now.holes(piece, location, aspect).min(sides)
        } else {
            0
        }
    };
    for (facing, share) in [(Facing::Front, front), (Facing::Back, 1.0 - front)]
        .into_iter()
        .filter(|&(_, share)| share > 0.0)
    {
        // All the rolls from one piece's holes up to the next's slip through the same pieces.
        let pieces = sheet
            .pieces_over(location, facing)
            .map(|(.., piece)| holes(piece));
        let rolls: BTreeSet<i32> = pieces.filter(|&holes| holes > 0).chain([sides]).collect();
        let mut below = 0;
        for roll in rolls {
            let layers = |against| {
                if ethereal {
                    Vec::new()
                } else {
                    now.layers(victim, location, against, facing, |piece| {
                        roll <= holes(piece)
                    })
                }
            };
            let armour = Layer::worn(&layers(aspect));
            let cover = Cover {
                armour,
                padding: Layer::total(&layers(Aspect::Blunt)),
            };
            found(cover, share * f64::from(roll - below) / f64::from(sides));
            below = roll;
        }
    }
}

/// Every place on the victim that a blow at that zone can find. One on a steed or a rider
/// is not on the victim, and a part that they lack is rolled again.
fn spots_in_reach(now: Scene, by: Id, victim: Id, zone: Zone) -> Shares<Location> {
    let sheet = &now[victim].sheet;
    let locations = &now.tables.locations;
    let (mut parts, mut rolls) = (Vec::new(), 0.0);
    for roll in 1..=100 {
        let (roll, left) = pinpoint_odds(now, Some(by), victim, zone, roll);
        let part = locations.column(sheet.body, zone).parts.at(roll);
        add(&mut parts, (part, Side::Left), left);
        add(&mut parts, (part, Side::Right), 1.0 - left);
    }
    let mut spots = Vec::new();
    for ((part, side), weight) in parts {
        let is_own = sheet.has(part, now.tables);
        let is_teams = (part == Part::Steed && now[victim].mount.is_some())
            || (part == Part::Rider && now[victim].rider.is_some());
        rolls += if is_own || is_teams { weight } else { 0.0 };
        let place = now.on_body(victim, Location::new(part, side));
        match locations.details(part) {
            _ if !is_own => {}
            None => add(&mut spots, place, weight),
            Some(_) => {
                for roll in 1..=100 {
                    add(
                        &mut spots,
                        now.narrowed(Some(by), place, roll),
                        weight / 100.0,
                    );
                }
            }
        }
    }
    spots
        .into_iter()
        .map(|(spot, weight)| (spot, weight / rolls))
        .collect()
}
