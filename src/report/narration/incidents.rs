//! Telling what lies beyond the plain melee: shots, holds, steeds, nerve, rites and broken gear.

use super::{Narrator, Tone, Voice};
use crate::{
    encounter::{Because, Event, Gait, Id, Incident, Landing, Place, RollKind, State},
    report::phrases::{damage, grab, spoken, term},
    rules::Spot,
    words::{count, plain, signed},
};

impl<'a> Narrator<'a> {
    pub(super) fn tell_tale(&mut self, event: &'a Event, ruled: bool) {
        let (name, roll) = (|who| self.name(who), self.untold_roll());
        let sentence = match *event {
            Event::Befell { who, tale, other } => {
                let other = other.map_or("", |other| name(other));
                let words = words(tale).replace('@', other);
                format!(
                    "{}{}{words}{roll}",
                    name(who),
                    if words.starts_with('\'') { "" } else { " " }
                )
            }
            Event::Told(who, ref text) => format!("{}: {}", name(who), plain(text)),
            Event::Ranged { who, other, hexes } if ruled => {
                format!(
                    "{} is {} from {}",
                    name(who),
                    hexes_in_words(hexes),
                    name(other)
                )
            }
            Event::Closed { hexes, .. } if hexes != 0 && self.in_sentence => {
                let way = if hexes > 0 { "nearer" } else { "further off" };
                return self.add(format!(", {} {way}", hexes_in_words(hexes.unsigned_abs())));
            }
            Event::Loosed {
                who,
                shot,
                ref weapon,
                spent,
            } => {
                format!(
                    "{} {} {} at {}{}",
                    name(who),
                    if spent { "shoots the" } else { "throws the" },
                    spoken(weapon),
                    if shot.aim.is_some() {
                        ""
                    } else {
                        "a mark near "
                    },
                    name(shot.target),
                ) + &self.figures(format!(", {}", hexes_in_words(shot.hexes)))
            }
            Event::Tested(ref test)
                if matches!(self.previous(), Some(Event::Loosed { .. }))
                    && test.key.roll_kind() == Some(RollKind::Attack) =>
            {
                return self.add(self.figures(format!("{}, {}", self.against(test), test.level)));
            }
            Event::Landed { spot, landing, .. } => {
                let fate = match landing {
                    Landing::Wide => "misses",
                    Landing::Cover => "strikes the cover",
                    Landing::Shield => "strikes the shield",
                    Landing::Body => "hits",
                };
                let is_charted =
                    Spot::ROWS.contains(&spot.row) && spot.column.abs() <= Spot::WIDEST;
                format!(
                    "it {fate}{}",
                    if is_charted {
                        self.figures(format!(" ({spot})"))
                    } else {
                        " widely".into()
                    }
                )
            }
            Event::Deviated { digit, inches, .. } => {
                let way = match Spot::direction(digit.into()) {
                    (..0, ..0) => "low and left",
                    (..0, 0) => "low",
                    (..0, _) => "low and right",
                    (_, ..0) => "high and left",
                    (_, 0) => "high",
                    _ => "high and right",
                };
                format!("it falls {inches} inches {way} of the mark")
            }
            Event::Seized(hold) => {
                format!(
                    "{} has {} by the {}",
                    name(hold.holder),
                    name(hold.held),
                    grab(hold.grab)
                )
            }
            Event::Released { holder, held } => {
                format!("{} no longer holds {}", name(holder), name(held))
            }
            Event::Mounted { who, steed } => format!("{} mounts {}{roll}", name(who), name(steed)),
            Event::Dismounted { who, thrown: true } => format!("{} is unhorsed{roll}", name(who)),
            Event::Dismounted { who, .. } => format!("{} dismounts{roll}", name(who)),
            Event::Rode { who, gait } if gait != Gait::Walk => {
                format!("{} rides at a {gait}", name(who))
            }
            Event::Scored { who, total } => format!("{} has {}", name(who), count(total, "point")),
            Event::JoustWon(who) => format!("{} wins the joust", name(who)),
            Event::SituationSet(who, situation) if self.voice == Voice::Gm => {
                format!("{}'s situation is {situation}", name(who))
            }
            Event::CastingSet(who, Some(ref casting)) => {
                format!(
                    "{} works at {}, {} to go",
                    name(who),
                    casting.name,
                    count(casting.turns_left, "turn")
                )
            }
            Event::Cast {
                who,
                name: ref rite,
                level,
            } => {
                let deed = if level.succeeded() {
                    "succeeds with"
                } else {
                    "fails with"
                };
                let level = if roll.contains(&level.to_string()) {
                    String::new()
                } else {
                    self.figures(format!(": {level}"))
                };
                format!("{} {deed} {rite}{roll}{level}", name(who))
            }
            Event::BoonGiven(who, ref boon) => {
                format!(
                    "{} is under {}{}",
                    name(who),
                    boon.charm,
                    self.figures(format!(" until round {}", boon.until))
                )
            }
            Event::BoonEnded(who, charm) => format!("{}'s {charm} ends", name(who)),
            Event::Piety { who, change } if change != 0 => {
                format!(
                    "{} {} {} piety",
                    name(who),
                    if change < 0 { "spends" } else { "gains" },
                    change.unsigned_abs()
                )
            }
            Event::BurningSet(who, Some(ref fire)) => {
                format!("{}'s {} is burning", name(who), fire.piece)
            }
            Event::BurningSet(who, None) => format!("the flames on {} are out", name(who)),
            Event::Burnt { who, .. } => format!("{} is burnt", name(who)),
            Event::Breathless {
                who,
                turns: turns @ 1..,
            } => {
                format!(
                    "{} has been {} without air",
                    name(who),
                    count(turns, "turn")
                )
            }
            Event::Fell { who, feet } => format!("{} falls {feet} feet", name(who)),
            Event::MoppedUp { who, minutes } => {
                format!(
                    "{} comes round after {}",
                    name(who),
                    count(minutes, "minute")
                )
            }
            Event::WeaponChanged { .. }
                if matches!(
                    self.next(),
                    Some(Event::Placed {
                        place: Place::Broken,
                        ..
                    })
                ) =>
            {
                return;
            }
            Event::WeaponChanged {
                who, ref weapon, ..
            } => match damage(weapon) {
                Some(damage) => format!(
                    "{}'s {} is damaged{}",
                    name(who),
                    spoken(&weapon.name),
                    self.figures(format!(" ({damage})"))
                ),
                None => return,
            },
            Event::ArmourWorn {
                who,
                name: ref piece,
                ref wear,
                ..
            } if self.voice == Voice::Gm => match self.cause() {
                Some(Event::ArmourWorn { who: same, .. }) if *same == who && self.in_sentence => {
                    return self.add(format!(", {piece} {wear}"));
                }
                _ => format!("damage to {}'s armour: {piece} {wear}", name(who)),
            },
            Event::SpecialAdded(who, ref special) if !ruled => {
                format!(
                    "{} is hampered: {}{}",
                    name(who),
                    special.name,
                    self.figures(format!(" ({})", signed(special.amount)))
                )
            }
            Event::ModifierAdded(who, ref modifier) if !ruled && self.voice == Voice::Gm => {
                format!("{} has {} on the next test", name(who), term(modifier))
            }
            Event::Became(who, state, because) => return self.tell_mood(who, state, because),
            Event::Ceased(who, State::Unstrung, Because::Choice) => {
                format!("{} strings the bow", name(who))
            }
            Event::Ceased(who, State::Slung, Because::Choice) => {
                format!("{} grips the shield", name(who))
            }
            Event::Ceased(who, state, Because::Choice)
                if state.is_mood() || state == State::Reeling =>
            {
                format!("{} is no longer {state}{roll}", name(who))
            }
            _ => return,
        };
        self.say(sentence);
    }

    fn tell_mood(&mut self, who: Id, state: State, because: Because) {
        let name = self.name(who);
        match (state, because) {
            (State::Loaded, Because::Choice) => self.say(format!("{name} loads")),
            (State::Slung, Because::Choice) => self.say(format!("{name} slings the shield")),
            (
                State::Reeling
                | State::Kneeling
                | State::Sitting
                | State::Flustered
                | State::Frozen
                | State::Watching
                | State::Fending,
                Because::Choice,
            ) => self.say(format!("{name} is {state}")),
            (_, Because::Choice) if state.is_mood() => self.say(format!("{name} is {state}")),
            (State::Down, Because::Roll) => {
                self.say(format!("{name} is out of the fight"));
                self.tone(Tone::Grave);
            }
            (_, Because::Hunger) => {
                self.say(format!("{name} is {state} for want of food"));
                self.tone(Tone::Grave);
            }
            (_, Because::Breath) => {
                self.say(format!("{name} is {state} for want of air"));
                self.tone(Tone::Grave);
            }
            _ => {}
        }
    }

    /// The figures of the test just made, where it has no sentence of its own.
    fn untold_roll(&self) -> String {
        match self.previous() {
            Some(Event::Tested(test)) if test.key.roll_kind() > Some(RollKind::Grope) => {
                self.against(test)
            }
            _ => String::new(),
        }
    }
}

pub fn hexes_in_words(hexes: u16) -> String {
    format!("{hexes} {}", if hexes == 1 { "hex" } else { "hexes" })
}

/// What follows the name. `@` is the other party.
fn words(tale: Incident) -> &'static str {
    match tale {
        Incident::ForcedBack => "is forced back",
        Incident::KnockedBack => "is knocked back",
        Incident::LandsProne => "lands prone",
        Incident::PressesNerve => "presses on a nerve of @'s",
        Incident::Crushed => "is caught under the steed",
        Incident::Panics => "panics",
        Incident::Revives => "revives @",
        Incident::Carries => "carries @",
        Incident::RuinedEye => "loses the sight of an eye",
        Incident::Deflects => "deflects the missile",
        Incident::Shields => "blocks the missile",
        Incident::Catches => "catches the missile",
        Incident::CatchesBadly => "catches the missile badly",
        Incident::MissesBlock => "fails to stop the missile",
        Incident::Shatters => "'s missile shatters",
        Incident::StringSnaps => "'s string snaps",
        Incident::StringStretches => "'s string stretches",
        Incident::BowStrained => "'s bow is strained, and loses pull",
        Incident::BowSnaps => "'s bow snaps",
        Incident::Parries => "turns the block into a parry",
        Incident::ParryFails => "fails to parry",
        Incident::ParryBotched => "botches the parry",
        Incident::KeepsHold => "keeps hold of @",
        Incident::FailsToBreak => "cannot break free of @",
        Incident::TugTies => "and @ tug at the weapon, and neither wins it",
        Incident::SwapsPlaces => "slips past @",
        Incident::FailsToMount => "fumbles with the stirrup",
        Incident::SteedRefuses => "'s steed refuses",
        Incident::SteedRebels => "'s steed turns against the order",
        Incident::SteedObeys => "'s steed obeys",
        Incident::KeepsSeat => "stays in the saddle",
        Incident::RidesPast => "rides past @",
        Incident::ClearsJump => "clears the jump",
        Incident::Balks => "balks",
        Incident::SteedFalls => "falls at the jump",
        Incident::SteedStays => "stays put",
        Incident::Wanders => "wanders off",
        Incident::Bolts => "bolts",
        Incident::LanceBreaks => "'s lance breaks",
        Incident::LanceHolds => "'s lance holds",
        Incident::Forfeits => "strikes the steed, and forfeits",
        Incident::Hesitates => "hesitates, and does nothing",
        Incident::Unhurt => "is unhurt",
        Incident::CannotLift => "cannot lift @",
        Incident::SetsDown => "sets @ down",
        Incident::DropsLoad => "drops @",
        Incident::Unstrained => "takes the strain",
        Incident::Swims => "keeps afloat",
        Incident::Sinks => "goes under",
        Incident::FailsToRevive => "fails to revive @",
        Incident::Spoiled => "'s casting is spoiled",
        Incident::Abandons => "gives up the casting",
        Incident::Foils => "foils @'s attack",
        Incident::Resists => "resists",
        Incident::WardStops => "cannot come near @",
        Incident::Granted => "'s prayer is granted",
        Incident::GrantedOnTerms => "'s prayer is granted, on conditions",
        Incident::Thwarted => "has lost the chance",
        Incident::RunsPast => "runs past @",
        Incident::StandsFirm => "stands firm against @",
        Incident::KeepsWeapon => "keeps the weapon from @",
        Incident::StepsBack => "steps back",
        Incident::StillStuck => "cannot free the weapon",
        Incident::WeaponHolds => "'s weapon holds",
        Incident::LetsUp => "lets go of @'s wound, which bleeds again",
        Incident::Lucky => "is lucky",
        Incident::Unlucky => "is unlucky",
        Incident::LosesTalent => "has lost that talent for good",
        Incident::WithstandsShadow => "withstands @'s Shadow",
        Incident::FleesShadow => "quails before @'s Shadow",
        Incident::Possessed => "is taken by @'s Shadow",
        Incident::LeapsClear => "leaps clear",
        Incident::Unheard => "'s prayer goes unanswered",
        Incident::Angers => "'s prayer brings retribution",
    }
}
