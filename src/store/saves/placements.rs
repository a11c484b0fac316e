//! Where everyone in a prepared encounter starts on its map.

use std::{mem, sync::Arc};

use crate::{
    character::Profile,
    encounter::{Encounter, Event, Id, MapEvent, Setup, Stand},
    map::{Direction, Map},
    words::{Flaw, Flaws, Word, exactly},
};

struct Layout<'a> {
    /// As if nobody were in reserve, so that two reserves are not given one hex.
    fight: Encounter,
    map: Arc<Map>,
    profiles: &'a [(Id, &'a Profile)],
    events: Vec<Event>,
}

/// Puts the map and everyone's hex before the setup's other facts.
pub fn lay_out(
    map: Option<Map>,
    profiles: &[(Id, &Profile)],
    setup: &mut Setup,
) -> Result<(), Flaw> {
    let Some(map) = map.map(Arc::new) else {
        let placing = profiles
            .iter()
            .find_map(|(_, profile)| profile.at.as_ref().or(profile.facing.as_ref()));
        return placing.map_or(Ok(()), |written| {
            Err(written.flaw("this needs a map, and the encounter has none"))
        });
    };
    let seats = setup
        .facts
        .iter()
        .filter(|fact| matches!(fact, Event::Mounted { .. }));
    let fight = Encounter::new(&Setup {
        facts: seats.cloned().collect(),
        ..setup.clone()
    });
    let mut layout = Layout {
        fight,
        map: Arc::clone(&map),
        profiles,
        events: Vec::new(),
    };
    layout.record(MapEvent::Laid(map));

    // Those who are given a hex have it before any count fills it.
    let mut flaws = Flaws::default();
    for place in [Layout::place_first, Layout::place_copy] {
        for &(who, profile) in profiles {
            flaws.note(place(&mut layout, who, profile));
        }
    }
    flaws.finish()?;
    for &(who, profile) in profiles {
        layout.place_by_default(who, profile, &setup.engaged)?;
    }
    for &(who, profile) in profiles {
        layout.check_engaged(who, profile)?;
    }
    layout.events.extend(mem::take(&mut setup.facts));
    setup.facts = layout.events;
    Ok(())
}

impl Layout<'_> {
    fn record(&mut self, event: MapEvent) {
        let event = Event::Map(event);
        self.fight.apply(&event);
        self.events.push(event);
    }

    /// A rider is put there too, since the facts that seat them come later.
    fn stand(&mut self, who: Id, stand: Stand) {
        for each in self.fight.team_of(who) {
            self.record(MapEvent::Stood(each, stand));
        }
    }

    /// A rider's word will do for the steed.
    fn facing(&self, who: Id) -> Result<Option<Direction>, Flaw> {
        let team = self.fight.team_of(who);
        let mut profiles = self
            .profiles
            .iter()
            .filter(|(id, _)| team.clone().any(|own| own == *id));
        let Some(written) = profiles.find_map(|(_, profile)| profile.facing.as_ref()) else {
            return Ok(None);
        };
        if !team.clone().any(|each| self.fight[each].is_steed()) {
            return Err(written.flaw("only a steed has a facing"));
        }
        written.read(Direction::spelt).map(Some)
    }

    fn is_copy(&self, who: Id, profile: &Profile) -> bool {
        self.profiles
            .iter()
            .any(|&(other, theirs)| other < who && std::ptr::eq(theirs, profile))
    }

    fn place_first(&mut self, who: Id, profile: &Profile) -> Result<(), Flaw> {
        let Some(written) = profile.at.as_ref().filter(|_| !self.is_copy(who, profile)) else {
            return Ok(());
        };
        let at = self.map.read_hex(written)?;
        match (self.fight.hex_of(who), self.fight.vacancies(who)) {
            (Some(hex), _) if hex != at => {
                return Err(written.flaw(format!(
                    "a rider and a steed share a hex, and the other is at {hex}"
                )));
            }
            (None, Some(vacancies)) => self.stand(
                who,
                vacancies
                    .exactly(at, self.facing(who)?)
                    .map_err(|fault| written.flaw(fault))?,
            ),
            _ => {}
        }
        Ok(())
    }

    fn place_copy(&mut self, who: Id, profile: &Profile) -> Result<(), Flaw> {
        let Some(written) = profile.at.as_ref().filter(|_| self.is_copy(who, profile)) else {
            return Ok(());
        };
        // The first of them has been blamed for a bad hex.
        let Ok(at) = self.map.read_hex(written) else {
            return Ok(());
        };
        if let Some(vacancies) = self.fight.vacancies(who) {
            self.stand(
                who,
                vacancies
                    .around(at, self.facing(who)?)
                    .map_err(|fault| written.flaw(fault))?,
            );
        }
        Ok(())
    }

    fn place_by_default(
        &mut self,
        who: Id,
        profile: &Profile,
        engaged: &[(Id, Id)],
    ) -> Result<(), Flaw> {
        let facing = self.facing(who)?;
        let Some(vacancies) = self
            .fight
            .vacancies(who)
            .filter(|_| self.fight.hex_of(who).is_none())
        else {
            return Ok(());
        };
        let vacancies = vacancies.facing(facing);
        let foes = engaged.iter().filter_map(|&(one, other)| {
            (one == who)
                .then_some(other)
                .or((other == who).then_some(one))
        });
        let foes: Vec<Id> = foes
            .filter(|&foe| self.fight.hex_of(foe).is_some())
            .collect();
        let stand = vacancies.beside(&foes).or_else(|| vacancies.by_default());
        self.stand(
            who,
            stand.ok_or_else(|| {
                profile.flaw(format!(
                    "the map has too few free hexes for {}",
                    self.fight[who].name()
                ))
            })?,
        );
        Ok(())
    }

    fn check_engaged(&self, who: Id, profile: &Profile) -> Result<(), Flaw> {
        for written in profile.engaged.iter().chain(&profile.holds) {
            let foe = written.read(|name| {
                exactly(
                    "combatant",
                    name,
                    self.fight.all().map(|each| (each.name(), each.id)),
                )
            })?;
            if !self.fight.adjacent(who, foe) {
                let names = [who, foe].map(|id| self.fight[id].name());
                return Err(written.flaw(format!(
                    "{} and {} are not neighbours on the map",
                    names[0], names[1]
                )));
            }
        }
        Ok(())
    }
}
