//! An encounter as a GM writes one by hand.

use std::{num::NonZeroU16, str::FromStr, sync::Arc};

use serde::Deserialize;

use super::placements;
use crate::{
    character::{Profile, Sheet},
    encounter::{
        Because, Ends, Event, Expiry, Grab, Hold, Id, MOST_COMBATANTS, Orders, Position, Recruit,
        Reminder, Setup, SideId, Staging, State, Tactic, TimedState,
    },
    map::{Map, WrittenMap},
    rules::{ConditionKind, Handhold, Options, Switch},
    store::{
        data_folder::DataFolder,
        file::{FileError, Source},
    },
    words::{Flaw, Flaws, Name, NoMatch, Pairs, Word, Written, exactly, find, fold, plain},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Encounter {
    name: Name,
    #[serde(default)]
    rules: Option<Written>,
    #[serde(default)]
    options: Pairs<Written>,
    #[serde(default)]
    range: Option<NonZeroU16>,
    #[serde(default)]
    conditions: Pairs<Written>,
    /// By the round in which each is given.
    #[serde(default)]
    reminders: Vec<(u32, Written)>,
    #[serde(default)]
    map: Option<WrittenMap>,
    sides: Vec<Side>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Side {
    name: Written,
    #[serde(default)]
    players: bool,
    #[serde(default)]
    surprised: bool,
    combatants: Vec<Profile>,
}

pub fn read(source: &Source, data: &DataFolder) -> Result<(Name, Setup), FileError> {
    let encounter: Encounter = source.parse()?;
    let setup = encounter
        .setup(source, data)
        .map_err(|flaw| source.blame(&flaw))?;
    Ok((encounter.name, setup))
}

#[cfg(test)]
impl DataFolder {
    pub fn read_prepared(&self, text: &str) -> Result<(Name, Setup), FileError> {
        let source = Source {
            path: "prepared.ron".into(),
            text: text.into(),
        };
        read(&source, self)
    }
}

impl Encounter {
    fn setup(&self, source: &Source, data: &DataFolder) -> Result<Setup, Flaw> {
        let profiles = || self.sides.iter().flat_map(|side| &side.combatants);
        let mut total = 0_usize;
        for profile in profiles() {
            total = total.saturating_add(profile.count.unwrap_or(1) as usize);
            if profile.count == Some(0) {
                return Err(profile.flaw("a count must be at least 1"));
            } else if total > MOST_COMBATANTS {
                return Err(profile.flaw(format!(
                    "a fight can have at most {MOST_COMBATANTS} combatants"
                )));
            }
        }
        if self.sides.len() > MOST_COMBATANTS {
            return Err(Flaw::general(format!(
                "a fight can have at most {MOST_COMBATANTS} sides"
            )));
        }

        let mut flaws = Flaws::default();
        let mut setup = Setup {
            options: flaws.note(self.options(data)).unwrap_or_default(),
            range: self.range.map(NonZeroU16::get),
            ..Setup::default()
        };
        for (kind, value) in flaws
            .note(self.conditions.read(ConditionKind::spelt))
            .unwrap_or_default()
        {
            let condition = flaws.note(value.read(|value| kind.with(value)));
            setup.facts.extend(
                condition.map(|condition| Event::Tactic(Tactic::Condition(None, condition))),
            );
        }
        let mut placed = Vec::new();
        for (index, side) in (0..).zip(&self.sides) {
            let name = side.name.read(Name::from_str)?;
            if setup.sides.iter().any(|other| fold(other) == fold(&name)) {
                return Err(side
                    .name
                    .flaw(format!("there are two sides called \"{name}\"")));
            }
            setup.sides.push(name);
            for profile in &side.combatants {
                let control = if profile.player.unwrap_or(side.players) {
                    data.settings.rolls.for_player()
                } else {
                    data.settings.rolls.for_npc()
                };
                // Whoever is at fault keeps their name, so that those who name them are not blamed too.
                let stand_in = || {
                    profile
                        .name
                        .iter()
                        .map(|name| Arc::new(Sheet::new(Name::lossy(&name.text))))
                        .collect()
                };
                for sheet in flaws
                    .note(sheets(profile, &setup, data))
                    .unwrap_or_else(stand_in)
                {
                    let id = Id(setup.combatants.len() as u16);
                    placed.push((id, profile));
                    setup.combatants.push(Recruit {
                        side: SideId(index),
                        control,
                        surprised: side.surprised,
                        sheet,
                    });
                }
            }
        }
        for &(id, profile) in &placed {
            flaws.note(place(id, profile, &mut setup));
        }
        for &(id, profile) in &placed {
            flaws.note(stage(id, profile, &mut setup));
        }
        for (round, text) in &self.reminders {
            let reminder = Reminder {
                round: *round,
                text: plain(&text.text),
            };
            setup
                .facts
                .push(Event::Staging(Staging::ReminderSet(reminder)));
        }
        let map = flaws.note(self.map(source));
        flaws.finish()?;
        placements::lay_out(map.flatten(), &placed, &mut setup)?;
        set_short_range(&mut setup);
        Ok(setup)
    }

    fn map(&self, source: &Source) -> Result<Option<Map>, Flaw> {
        let Some(written) = &self.map else {
            return Ok(None);
        };
        if self.range.is_some() {
            return Err(Written::field("range", &source.text).flaw(
                "with a map, ranges are measured; give each side a hex with \"at\" instead",
            ));
        }
        written.read(&Written::field("map", &source.text)).map(Some)
    }

    fn options(&self, data: &DataFolder) -> Result<Options, Flaw> {
        let preset = self
            .rules
            .clone()
            .unwrap_or_else(|| Written::new(data.settings.preset()));
        let mut options = preset.read(|name| data.tables().preset(name))?.options;
        for (name, value) in self
            .options
            .read(|name| Switch::spelt(name).map(Switch::name))?
        {
            value.read(|value| (Switch::spelt(&name)?.set)(&mut options, value))?;
        }
        Ok(options)
    }
}

/// A warning of the first who is only a name, which is most often a slip for one in the roster.
pub fn blank_sheet(setup: &Setup, data: &DataFolder) -> Option<String> {
    let name = &setup
        .combatants
        .iter()
        .find(|recruit| recruit.sheet.is_blank())?
        .sheet
        .name;
    let meant = match find(
        "character",
        name,
        data.characters().map(|sheet| (&sheet.name, &sheet.name)),
    ) {
        Ok(meant) => Some(meant.to_string()).filter(|_| meant != name),
        Err(NoMatch::Unknown { nearest, .. }) => nearest,
        Err(_) => None,
    };
    let hint = meant
        .map(|meant| format!(" (did you mean \"{meant}\"?)"))
        .unwrap_or_default();
    Some(format!("{name} has no attributes, skills or gear{hint}"))
}

/// How someone stands at the start: beside whom, on what, holding whom, and in what state.
fn place(who: Id, profile: &Profile, setup: &mut Setup) -> Result<(), Flaw> {
    let recruit = |id: Id| &setup.combatants[usize::from(id.0)];
    let named = |written: &Written| {
        let names = (0..)
            .map(Id)
            .zip(&setup.combatants)
            .map(|(id, recruit)| (&recruit.sheet.name, id));
        written.read(|name| exactly("combatant", name, names))
    };
    for written in profile.engaged.iter().chain(&profile.holds) {
        let foe = named(written)?;
        if recruit(who).side == recruit(foe).side {
            return Err(written.flaw("only foes can be engaged, and these two are on one side"));
        }
        setup.engaged.push((who, foe));
    }
    if let Some(written) = &profile.holds {
        let grab = Grab {
            on: Handhold::Body,
            both_hands: true,
        };
        setup.facts.push(Event::Seized(Hold {
            holder: who,
            held: named(written)?,
            grab,
        }));
    }
    if let Some(written) = &profile.rides {
        let steed = named(written)?;
        let is_taken = setup
            .facts
            .iter()
            .any(|fact| matches!(fact, Event::Mounted { steed: taken, .. } if *taken == steed));
        if recruit(steed).sheet.steed.is_none() || recruit(who).sheet.steed.is_some() || is_taken {
            return Err(written.flaw("a rider needs a steed that nobody else rides"));
        }
        setup.facts.push(Event::Mounted { who, steed });
    }
    for written in &profile.states {
        let (state, rounds) = written.read(state_for_rounds)?;
        setup
            .facts
            .push(Event::Became(who, state, Because::Consequence));
        if let Some(round) = rounds {
            let expiry = Expiry {
                round,
                ends: Ends::WithTurn,
            };
            setup.facts.push(Event::Staging(Staging::Timed(
                who,
                TimedState { state, expiry },
            )));
        }
    }
    Ok(())
}

/// "prone", or "stunned for 2 rounds".
fn state_for_rounds(text: &str) -> Result<(State, Option<u32>), String> {
    let (state, span) = text
        .split_once(" for ")
        .map_or((text, None), |(state, span)| (state, Some(span)));
    let rounds = |span: &str| {
        let number = span
            .trim_end_matches(char::is_alphabetic)
            .trim()
            .parse()
            .ok();
        let number = number.filter(|rounds| (1..=Expiry::MOST_ROUNDS).contains(rounds));
        number.ok_or_else(|| format!("expected a number of rounds, not \"{}\"", plain(span)))
    };
    let state = State::spelt(state).map_err(|unknown| unknown.to_string())?;
    Ok((state, span.map(rounds).transpose()?))
}

/// The GM's plans for someone. A steed waits and hides with its rider.
fn stage(who: Id, profile: &Profile, setup: &mut Setup) -> Result<(), Flaw> {
    let mut plans = Vec::new();
    if let Some(written) = &profile.orders {
        let names = || {
            (0..)
                .map(Id)
                .zip(&setup.combatants)
                .map(|(id, recruit)| (&recruit.sheet.name, id))
        };
        let named = |name: &str| exactly("combatant", name, names());
        plans.push(Staging::Ordered(
            who,
            written.read(|text| Orders::default().amended(text, named))?,
        ));
    }
    if let Some(alias) = &profile.alias {
        plans.push(Staging::Aliased(who, Some(*alias)));
    }
    let steed = setup.facts.iter().find_map(|fact| match *fact {
        Event::Mounted { who: rider, steed } if rider == who => Some(steed),
        _ => None,
    });
    for who in [who].into_iter().chain(steed) {
        match profile.arrives {
            None | Some(1) => {}
            Some(round @ 2..=Expiry::MOST_ROUNDS) => plans.push(Staging::Reserved { who, round }),
            Some(_) => {
                return Err(profile.flaw(format!(
                    "\"arrives\" is a round from 1 to {}",
                    Expiry::MOST_ROUNDS
                )));
            }
        }
        plans.extend(profile.hidden.then_some(Staging::Hidden(who)));
    }
    setup.facts.extend(plans.into_iter().map(Event::Staging));
    Ok(())
}

fn sheets(profile: &Profile, setup: &Setup, data: &DataFolder) -> Result<Vec<Arc<Sheet>>, Flaw> {
    let base = profile
        .from
        .as_ref()
        .map(|from| from.read(|name| data.exactly(name)))
        .transpose()?;
    // A bare name is far likelier to mean the character of that name than an unarmed stranger.
    let base = base.or_else(|| data.exactly(&profile.bare_name()?).ok());
    let sheet = profile.sheet(base.as_deref(), data.tables())?;
    let taken = || setup.combatants.iter().map(|recruit| &recruit.sheet.name);
    if profile.count.is_none()
        && profile.name.is_some()
        && taken().any(|name| fold(name) == fold(&sheet.name))
    {
        return Err(profile.flaw(format!(
            "there are two combatants called \"{}\"; rename one, or use count",
            sheet.name
        )));
    }
    let names = sheet
        .name
        .for_newcomers(profile.count.unwrap_or(1) as usize, taken());
    let copy = |name| {
        if profile.gives_health() {
            Sheet {
                name,
                ..sheet.clone()
            }
        } else {
            sheet.called(name)
        }
    };
    Ok(names.into_iter().map(copy).map(Arc::new).collect())
}

/// A distance that is only reckoned is never under four hexes, so a shorter one is given pair by pair.
fn set_short_range(setup: &mut Setup) {
    let Some(hexes @ ..=Position::REACTION_ZONE) = setup.range else {
        return;
    };
    let everyone = || (0..).map(Id).zip(&setup.combatants);
    for (who, one) in everyone() {
        for (other, foe) in everyone() {
            let is_engaged =
                setup.engaged.contains(&(who, other)) || setup.engaged.contains(&(other, who));
            if one.side < foe.side && !is_engaged {
                setup.facts.push(Event::Ranged { who, other, hexes });
            }
        }
    }
}
