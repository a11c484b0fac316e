//! The exact chance that a swing wounds, from the matrix, the location table, the armour and the injury table.

use super::{
    Choice, Contact, Form, Scene, modifiers::Bout, read_injury, results::BARE_BLOCK_DICE, strike::Force,
};
use crate::{
    character::{Facing, Layer, Severity},
    dice::Dice,
    encounter::{Attack, Defence, Id, Manner},
    odds::{self, Outcomes},
    rules::{Aspect, Location, Outcome, Part, Party, Side, Zone},
    sequence::Blow,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WoundOdds {
    /// What the foe is taken to do, which is their default.
    pub against: Defence,
    pub wound: f64,
    /// Serious or grievous.
    pub serious: f64,
}

impl Scene<'_> {
    /// Nothing, for an attack that is not meant to wound.
    pub fn wound_odds(self, form: &Form, draft: Attack) -> Option<WoundOdds> {
        let Attack { target: victim, swing } = draft;
        if !matches!(
            swing.manner,
            Manner::Strike | Manner::DropKick | Manner::StepIn | Manner::Lunge | Manner::Heavy(_)
        ) {
            return None;
        }
        let (bout, party) = match form.answering {
            Some(attack) => (
                Bout { defence: Defence::Counterstrike(swing), ..self.bout(victim, attack) },
                Party::Defender,
            ),
            None => {
                let bout = self.bout(form.attacker, draft);
                let guard =
                    if let Some(Choice::Guard(guard)) = self.usual_guard(&bout) { Some(guard) } else { None };
                (
                    Bout {
                        defence: guard.map_or(Defence::Ignore, |guard| self.defence(&bout, guard)),
                        ..bout
                    },
                    Party::Attacker,
                )
            }
        };
        let eml = self.defence_target(&bout).map(|target| target.eml());
        let outcomes =
            Outcomes::of(self.tables, bout.matrix, self.attack_target(&bout).eml(), bout.defence.kind(), eml);

        let blow = |dice: u8| self.blow(form.attacker, victim, swing, dice);
        let (mut blows, mut tramples, mut blocked) = (Vec::new(), Vec::new(), Vec::new());
        for (outcome, chance) in outcomes.iter() {
            match (outcome, bout.defence) {
                (Outcome::Strike(by, dice), _) if by.includes(party) => {
                    blows.push((blow(dice.saturating_add(self.speed_dice(&bout))), chance.share()))
                }
                (Outcome::Trample(by, dice), _) if by.includes(party) => {
                    let foe = if party == Party::Attacker { bout.defender } else { bout.attacker };
                    let hooves =
                        self.trample(form.attacker, foe, dice.saturating_add(self.speed_dice(&bout)));
                    tramples.extend(hooves.map(|blow| (blow, chance.share())));
                }
                (Outcome::Block, Defence::Block(means)) => {
                    let dice = self.bare_block_dice(&bout, means, BARE_BLOCK_DICE);
                    blocked.extend(self.bare_spot(bout.defender, means, true).zip(dice).map(
                        |(spot, dice)| (spot, Blow { victim: bout.defender, ..blow(dice) }, chance.share()),
                    ));
                }
                _ => {}
            }
        }
        let mut odds = WoundOdds { against: bout.defence, wound: 0.0, serious: 0.0 };
        self.reckon(&mut odds, &blows, &self.spots(victim, swing.zone));
        if let Some((first, _)) = tramples.first() {
            self.reckon(&mut odds, &tramples, &self.spots(first.victim, Zone::Mid));
        }
        for (spot, blow, chance) in blocked {
            self.reckon(&mut odds, &[(blow, chance)], &[(spot, Facing::Front, 1.0)]);
        }
        Some(odds)
    }

    /// Adds what those blows do, which differ only in their dice.
    fn reckon(self, odds: &mut WoundOdds, blows: &[(Blow, f64)], spots: &[(Location, Facing, f64)]) {
        let Some(&(Blow { victim, aspect, weapon, flat, ethereal, .. }, _)) = blows.first() else { return };
        let dice = |blow: &Blow| if let Force::Dice(dice) = blow.force { dice } else { Dice::d6(0) };
        let totals = odds::mixed(blows.iter().map(|(blow, chance)| (dice(blow), *chance)));
        // Most spots have the same armour as some other, and the severity depends on nothing else.
        let mut known: Vec<(_, (f64, f64))> = Vec::new();
        for &(location, facing, chance) in spots {
            let layers = |aspect| {
                if ethereal { Vec::new() } else { self.layers(victim, location, aspect, facing, |_| false) }
            };
            let (layers, padding) = (layers(aspect), Layer::total(&layers(Aspect::Blunt)));
            let key = (Layer::total(&layers), padding, layers.is_empty());
            let (wound, serious) =
                known.iter().find(|(other, _)| *other == key).map(|(_, harm)| *harm).unwrap_or_else(|| {
                    let mut contact =
                        Contact { part: location.part, aspect, impact: 0, layers, through_if_blunt: 0 };
                    let mut harm = (0.0, 0.0);
                    for (rolled, chance) in (0..).zip(&totals) {
                        (contact.impact, contact.through_if_blunt) =
                            (rolled + i32::from(weapon), rolled + i32::from(flat) - i32::from(padding));
                        if let Some(injury) = read_injury(&contact, &self.options, self.tables) {
                            harm = (
                                harm.0 + chance,
                                harm.1 + if injury.severity > Severity::Minor { *chance } else { 0.0 },
                            );
                        }
                    }
                    known.push((key, harm));
                    harm
                });
            (odds.wound, odds.serious) = (odds.wound + chance * wound, odds.serious + chance * serious);
        }
    }

    /// Every place on the victim that a blow at that zone can find, with its chance. One on a steed or a rider
    /// is not on the victim, and a part that they lack is rolled again.
    fn spots(self, victim: Id, zone: Zone) -> Vec<(Location, Facing, f64)> {
        let (sheet, locations) = (&self[victim].sheet, &self.tables.locations);
        let width = |(lowest, highest): (u8, u8), side| {
            (lowest..=highest).filter(|&roll| Side::of_roll(roll.into()) == side).count() as f64
        };
        let (mut spots, mut rolls) = (Vec::new(), 0.0);
        for (range, part) in locations.column(sheet.body, zone).parts.entries() {
            let is_own = sheet.has(part, self.tables);
            let is_teams = (part == Part::Steed && self[victim].mount.is_some())
                || (part == Part::Rider && self[victim].rider.is_some());
            for side in [Side::Left, Side::Right].into_iter().filter(|_| is_own || is_teams) {
                rolls += width(range, side);
                match locations.details(part) {
                    _ if !is_own => {}
                    None => spots.push((self.on_body(victim, Location::new(part, side)), width(range, side))),
                    Some(details) => spots.extend(details.entries().map(|((lowest, highest), detail)| {
                        (
                            Location::detailed(detail, side),
                            width(range, side) * f64::from(highest - lowest + 1) / 100.0,
                        )
                    })),
                }
            }
        }
        let front = (1..=100).filter(|&roll| locations.is_front(roll)).count() as f64 / 100.0;
        let facings = |(location, weight): (Location, f64)| {
            let front =
                if self.options.facing.on() && sheet.is_lopsided(location.part) { front } else { 1.0 };
            [
                (location, Facing::Front, front * weight / rolls),
                (location, Facing::Back, (1.0 - front) * weight / rolls),
            ]
        };
        spots.into_iter().flat_map(facings).filter(|&(.., chance)| chance > 0.0).collect()
    }
}
