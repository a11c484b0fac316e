//! Spells, talents and invocations (Combat 6-7, GlossDex).

use super::{
    Choice, Menu, Need, Offer, Referee, Restriction, Scene, Step, morale,
    movement::ROUNDS_A_MINUTE, shock, supplement,
};
use crate::{
    character::Power,
    dice::{Dice, Level},
    encounter::{
        Because, Boon, Casting, Cause, Event, Id, Incident, Rite, RollKind, SECONDS_A_ROUND,
        Special, State, TargetNumber, Term, Toll, Topic,
    },
    rules::{Attribute, Charm, Miracle, Panic, Skill, Span, Whom},
    words::{Name, Word, fold},
};

/// Combat 7: only what is quicker than this can serve as a defence.
const DEFENCE_SECONDS: u16 = 6;

/// Asks whom a rite is for, if it is for someone, and gives it ready to begin.
pub fn prepare(referee: &mut Referee, who: Id, rite: Rite) -> Step<Option<Casting>> {
    let now = referee.now();
    let (name, seconds, among) = match rite {
        Rite::Power(at) => match now[who].sheet.powers.get(usize::from(at)) {
            Some(power) => (power.name.clone(), power.seconds, None),
            None => return Ok(None),
        },
        Rite::Invocation(at) => match now.tables.rites.invocations.get(usize::from(at)) {
            Some(invocation) => (
                invocation.name.clone(),
                invocation.seconds,
                invocation.subject,
            ),
            None => return Ok(None),
        },
    };
    let mut casting = Casting {
        rite,
        name,
        subject: None,
        turns_left: seconds.div_ceil(SECONDS_A_ROUND as u16).max(1),
    };
    if let Some(among) = among {
        // A blessing is never for oneself.
        let is_blessing = casting.name.starts_with("Blessing");
        let subjects = |now: Scene| {
            Menu::of(
                now.among(who, among, None)
                    .into_iter()
                    .filter(|&id| id != who || !is_blessing)
                    .map(|id| {
                        Offer::new(Choice::Person(id)).unless(
                            (!now.is_within(
                                who,
                                id,
                                now.reach_of(who, rite, Level::MarginalSuccess),
                            ))
                            .then_some(Restriction::TooFar),
                        )
                    }),
            )
        };
        let Some(Choice::Person(subject)) = referee.choose(who, Topic::Subject, subjects)? else {
            return Ok(None);
        };
        casting.subject = Some(subject);
    }
    Ok(Some(casting))
}

/// One turn of it. The test comes with the last.
pub fn cast(referee: &mut Referee, who: Id, casting: Casting) -> Step<()> {
    if casting.turns_left > 1 {
        referee.record(Event::CastingSet(
            who,
            Some(Casting {
                turns_left: casting.turns_left - 1,
                ..casting
            }),
        ));
        return Ok(());
    }
    let test = |referee: &mut Referee| {
        referee.test(who, RollKind::Casting, |now| {
            now.rite_target(who, casting.rite)
        })
    };
    let level = referee
        .during(&[Need::Conscious(who)], test)?
        .unwrap_or(Level::CriticalFailure);
    finish(referee, who, &casting, level)
}

/// GlossDex 33: a stun or a faint makes whatever was being cast fail critically.
pub fn spoil(referee: &mut Referee) -> Step<()> {
    let now = referee.now();
    let spoilt = now
        .all()
        .filter(|caster| caster.is(State::Stunned) || !caster.can_defend());
    for (who, casting) in spoilt
        .filter_map(|caster| Some((caster.id, caster.casting.clone()?)))
        .collect::<Vec<_>>()
    {
        referee.tell(who, Incident::Spoiled);
        finish(referee, who, &casting, Level::CriticalFailure)?;
    }
    Ok(())
}

pub fn finish(referee: &mut Referee, who: Id, casting: &Casting, level: Level) -> Step<()> {
    referee.record(Event::Cast {
        who,
        name: casting.name.clone(),
        level,
    });
    if referee.now()[who].casting.is_some() {
        referee.record(Event::CastingSet(who, None));
    }
    let now = referee.now();
    match casting.rite {
        Rite::Power(at) => {
            let Some(&Power {
                fatigue, talent, ..
            }) = now[who].sheet.powers.get(usize::from(at))
            else {
                return Ok(());
            };
            if fatigue > 0 {
                let change = i16::from(fatigue).saturating_add_unsigned(now.fatigue_index(who));
                referee.record(Event::Fatigue {
                    who,
                    change,
                    toll: Toll::Rite,
                });
            }
            if talent && level == Level::CriticalFailure {
                supplement::misfire(referee, who, fatigue)?;
            }
        }
        Rite::Invocation(at) => {
            let results = now
                .tables
                .rites
                .invocations
                .get(usize::from(at))
                .map(|invocation| invocation.at(level).to_vec());
            let reach = now.reach_of(who, casting.rite, level);
            for (whom, miracle) in results.unwrap_or_default() {
                // The one subject was judged to be in reach when chosen.
                let mut touched = referee.now().among(who, whom, casting.subject);
                touched.retain(|&other| {
                    casting.subject.is_some() || referee.now().is_within(who, other, reach)
                });
                for subject in touched {
                    referee.during(&[Need::Present(subject)], |referee| {
                        work(referee, who, subject, &miracle)
                    })?;
                }
            }
        }
    }
    Ok(())
}

fn work(referee: &mut Referee, invoker: Id, who: Id, miracle: &Miracle) -> Step<()> {
    let will = |referee: &mut Referee, multiple| {
        referee.test(who, RollKind::Will, |now| {
            now.with_gm_modifiers(who, now.multiple(who, Attribute::Will, multiple))
        })
    };
    let is_aware = referee.now()[who].is_able();
    match *miracle {
        Miracle::Awe(penalty, span) if is_aware => bestow(referee, who, Charm::Awe, penalty, span)?,
        Miracle::Battlelust(multiple, span) if is_aware => {
            let is_cowed =
                referee.now()[who].is(State::Broken) || referee.now()[who].is(State::Cautious);
            let mood = match will(referee, multiple)? {
                Level::CriticalSuccess => {
                    let moods = |_: Scene| {
                        Menu::of(
                            [Choice::Nothing]
                                .into_iter()
                                .chain(Panic::ALL.iter().map(|&panic| Choice::Mood(panic)))
                                .map(Offer::new),
                        )
                    };
                    if let Some(Choice::Mood(mood)) = referee.choose(who, Topic::Mood, moods)? {
                        Some(mood)
                    } else {
                        None
                    }
                }
                Level::MarginalSuccess => (!is_cowed).then_some(Panic::Berserk),
                Level::MarginalFailure | Level::CriticalFailure => Some(Panic::Desperate),
            };
            morale::set(referee, who, mood);
            bestow(referee, who, Charm::Battlelust, 0, span)?;
        }
        Miracle::Peace(multiple) if is_aware => {
            if will(referee, multiple)?.succeeded() {
                referee.tell(who, Incident::Resists);
            } else {
                shock::set(referee, who, State::Peaceful, true, Because::Choice);
            }
        }
        Miracle::Awe(..) | Miracle::Battlelust(..) | Miracle::Peace(_) => {}
        Miracle::Luck(amount) => {
            referee.record(Event::ModifierAdded(who, Term(Cause::Luck, amount)))
        }
        Miracle::Piety(_) if referee.now().serve_other_gods(invoker, who) => {}
        Miracle::Piety(dice) => {
            let change = referee.roll(invoker, RollKind::Piety, dice)? as i16;
            referee.record(Event::Piety { who, change });
        }
        Miracle::Fatigue(dice) => {
            let change = referee.roll(invoker, RollKind::Fatigue, dice)? as i16;
            referee.record(Event::Fatigue {
                who,
                change,
                toll: Toll::Rite,
            });
        }
        Miracle::Shock(level) => drop(shock::shock_roll(referee, who, level)?),
        Miracle::Boon(charm, amount, span) => bestow(referee, who, charm, amount, span)?,
        Miracle::Special(ref name, amount, span) => {
            let until = Some(last_round(referee, invoker, span)?);
            referee.record(Event::SpecialAdded(
                who,
                Special {
                    name: name.clone(),
                    amount,
                    until,
                },
            ));
        }
        // Which creatures are a god's own is the GM's to say.
        Miracle::Banish(own_only) => {
            let (creature, cleric) = (
                &referee.now().fight[who].sheet,
                &referee.now().fight[invoker].sheet,
            );
            let is_likely = creature.deity.is_some()
                && creature.piety == 0
                && (!own_only || creature.deity == cleric.deity);
            if referee.agrees(who, Topic::Denizen, is_likely)? {
                referee.record(Event::Became(who, State::Fled, Because::Choice));
            } else {
                referee.tell(who, Incident::Resists);
            }
        }
        Miracle::Told(ref effect) => referee.record(Event::Told(who, effect.clone())),
    }
    Ok(())
}

fn last_round(referee: &mut Referee, who: Id, span: Span) -> Step<u32> {
    let mut rolled = |dice: Dice| {
        referee
            .roll(who, RollKind::Duration, dice)
            .map(i32::unsigned_abs)
    };
    let rounds = match span {
        Span::Rounds(rounds) => rounds.into(),
        Span::Minutes(minutes) => u32::from(minutes) * ROUNDS_A_MINUTE,
        Span::RolledMinutes(dice) => rolled(dice)? * ROUNDS_A_MINUTE,
        Span::RolledHours(dice) => rolled(dice)? * 60 * ROUNDS_A_MINUTE,
    };
    Ok(referee.now().round.saturating_add(rounds))
}

fn bestow(referee: &mut Referee, who: Id, charm: Charm, amount: u8, span: Span) -> Step<()> {
    let until = last_round(referee, who, span)?;
    referee.record(Event::BoonGiven(
        who,
        Boon {
            charm,
            amount,
            until,
        },
    ));
    Ok(())
}

/// Combat 7, Esoteric Defence. Whether a successful power stops the attack is the GM's to say.
pub fn foils(referee: &mut Referee, who: Id, attacker: Id, power: u8) -> Step<bool> {
    let Some(casting) = prepare(referee, who, Rite::Power(power))? else {
        return Ok(false);
    };
    let level = referee.test(who, RollKind::Casting, |now| {
        now.rite_target(who, casting.rite)
    })?;
    finish(referee, who, &casting, level)?;
    let foiled = level.succeeded() && referee.agrees(who, Topic::Foiled, true)?;
    if foiled {
        referee.tell_of(who, Incident::Foils, attacker);
    }
    Ok(foiled)
}

/// GlossDex 29: it takes a test of Will to come up to someone under Protection.
pub fn ward_stops(referee: &mut Referee, who: Id, foe: Id) -> Step<bool> {
    let now = referee.now();
    let Some(multiple) = now[foe]
        .boon(Charm::Ward)
        .filter(|_| !now.position.adjacent(who, foe))
    else {
        return Ok(false);
    };
    let level = referee.test(who, RollKind::Will, |now| {
        now.with_gm_modifiers(who, now.multiple(who, Attribute::Will, multiple as u8))
    })?;
    referee.tell_of(
        who,
        if level.succeeded() {
            Incident::Resists
        } else {
            Incident::WardStops
        },
        foe,
    );
    Ok(!level.succeeded())
}

/// GlossDex 27: any violence ends the Peace.
pub fn break_peace(referee: &mut Referee) {
    let calmed: Vec<Id> = referee
        .now()
        .all()
        .filter(|each| each.is(State::Peaceful))
        .map(|each| each.id)
        .collect();
    calmed
        .into_iter()
        .for_each(|who| referee.record(Event::Ceased(who, State::Peaceful, Because::Choice)));
}

/// GlossDex 3: a shock roll on Spirit, which also blinds the mind.
pub fn aural_shock(referee: &mut Referee, who: Id) -> Step<()> {
    let level = referee.test(who, RollKind::Aural, |now| {
        now.with_gm_modifiers(who, now.with_penalty(who, now.skill(who, Skill::spirit())))
    })?;
    let hours = match shock::take(referee, who, level)? {
        Level::CriticalFailure => 3,
        Level::MarginalFailure => 1,
        Level::MarginalSuccess | Level::CriticalSuccess => return Ok(()),
    };
    bestow(
        referee,
        who,
        Charm::Mindblind,
        0,
        Span::RolledHours(Dice::d6(hours)),
    )
}

impl<'a> Scene<'a> {
    /// Someone with no deity on the sheet is given the benefit of the doubt.
    fn serve_other_gods(self, one: Id, other: Id) -> bool {
        let deities = self[one]
            .sheet
            .deity
            .as_ref()
            .zip(self[other].sheet.deity.as_ref());
        deities.is_some_and(|(one, other)| fold(one) != fold(other))
    }

    pub(super) fn seconds_of(self, who: Id, rite: Rite) -> u16 {
        match rite {
            Rite::Power(at) => self[who]
                .sheet
                .powers
                .get(usize::from(at))
                .map_or(0, |power| power.seconds),
            Rite::Invocation(at) => self
                .tables
                .rites
                .invocations
                .get(usize::from(at))
                .map_or(0, |invocation| invocation.seconds),
        }
    }

    fn reach_of(self, who: Id, rite: Rite, level: Level) -> u16 {
        let Rite::Invocation(at) = rite else {
            return u16::MAX;
        };
        let mastery = self
            .ritual(who)
            .filter(|_| self.options.distant_pain.on())
            .map(|ritual| self.ml(who, ritual));
        self.tables
            .rites
            .invocations
            .get(usize::from(at))
            .map_or(u16::MAX, |invocation| invocation.reach(level, mastery))
    }

    /// Friends are taken to be at hand, and so is a foe whose distance nobody has given.
    fn is_within(self, who: Id, other: Id, hexes: u16) -> bool {
        !self.are_foes(who, other)
            || self
                .position
                .range(who, other)
                .is_none_or(|range| range <= hexes)
    }

    fn among(self, invoker: Id, whom: Whom, subject: Option<Id>) -> Vec<Id> {
        let is_touched = |id: Id| match whom {
            Whom::Invoker => id == invoker,
            Whom::Subject => Some(id) == subject,
            Whom::Friends => !self.are_foes(invoker, id),
            Whom::Foes => self.are_foes(invoker, id),
            Whom::Others => id != invoker,
        };
        self.all()
            .filter(|each| each.is_present() && is_touched(each.id))
            .map(|each| each.id)
            .collect()
    }

    /// The best Ritual skill written on the sheet. Without one, there are no invocations.
    pub fn ritual(self, who: Id) -> Option<&'a Skill> {
        let rituals = self.fight[who]
            .sheet
            .skills
            .iter()
            .filter(|(skill, _)| skill.0.starts_with("Ritual"));
        rituals.max_by_key(|(_, ml)| **ml).map(|(skill, _)| skill)
    }

    /// GlossDex 27: spells and talents bear the physical penalty. Ritual does not.
    pub(super) fn rite_target(self, who: Id, rite: Rite) -> TargetNumber {
        let power = if let Rite::Power(at) = rite {
            self.power_target(who, at)
        } else {
            None
        };
        power.unwrap_or_else(|| self.invoking(who))
    }

    pub(super) fn invoking(self, who: Id) -> TargetNumber {
        self.with_gm_modifiers(
            who,
            self.skill(
                who,
                self.ritual(who).unwrap_or(&Skill(Name::lossy("Ritual"))),
            ),
        )
    }

    pub(super) fn power_target(self, who: Id, at: u8) -> Option<TargetNumber> {
        let power = self[who].sheet.powers.get(usize::from(at))?;
        Some(self.with_gm_modifiers(
            who,
            self.with_penalty(
                who,
                TargetNumber::new(Cause::Power(power.name.clone()), power.ml.get()),
            ),
        ))
    }

    fn powers(self, who: Id) -> impl Iterator<Item = (u8, u16)> {
        let can_cast = self.options.esoterica.on() && self[who].boon(Charm::Mindblind).is_none();
        (0..=u8::MAX)
            .zip(&self.fight[who].sheet.powers)
            .filter(move |_| can_cast)
            .map(|(at, power)| (at, power.seconds))
    }

    pub(super) fn quick_powers(self, who: Id) -> impl Iterator<Item = u8> {
        self.powers(who)
            .filter(|&(_, seconds)| seconds < DEFENCE_SECONDS)
            .map(|(at, _)| at)
    }

    pub(super) fn rites(self, who: Id) -> Menu {
        let invocations = (0..=u8::MAX).take(if self.ritual(who).is_some() {
            self.tables.rites.invocations.len()
        } else {
            0
        });
        let rites = self
            .powers(who)
            .map(|(at, _)| Rite::Power(at))
            .chain(invocations.map(Rite::Invocation));
        let offers = rites.map(|rite| Offer {
            target: Some(self.rite_target(who, rite)),
            ..Offer::new(Choice::Rite(rite))
        });
        // It leads the list so as to be seen, but is the default only when there is nothing else.
        let mut menu = Menu::of(offers);
        if self[who].piety() > 0 {
            menu.offers.insert(0, Offer::new(Choice::Pray));
            menu.default.get_or_insert(Choice::Pray);
        }
        menu
    }
}
