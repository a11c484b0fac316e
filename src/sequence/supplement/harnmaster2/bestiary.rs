//! The Bestiary: what each creature's trait does.

use crate::{
    character::{Ailment, AilmentKind, Severity, Wound},
    dice::{Dice, Level},
    encounter::{
        Advantage, Armament, Because, Care, Cause, Event, Hit, Id, Incident, Progress, RollKind,
        State, Swing, Tactic, TargetNumber, Toll, Topic, Trial,
    },
    rules::{Aspect, Attribute, Condition, Light, Minutes, Panic, Part, Rate, Trait, Zone},
    sequence::{
        defaults,
        figures::{Injury, Scene},
        harm::{shock, strike},
        mind::morale,
        question::{Aim, Blow, Choice, Force, Manoeuvre, Menu, Offer},
        referee::{Referee, Step},
    },
    words::Name,
};

const BREATH_FATIGUE: i16 = 5;
/// The points by which a failed check against the Shadow is possession.
const POSSESSION: i32 = 4;
/// What the sun takes off the Shadow's roll.
const SUNLIT: i32 = 6;
/// The chance in 100 that an adder's venom kills, when it comes to H0.
const ADDER_FATALITY: u8 = 10;

/// Amorvrin & Gulmorvrin: a mortal who comes within the Shadow rolls against Will, once for each of them.
#[inline]
pub fn face_shadow(referee: &mut Referee, who: Id) -> Step<()> {
    let now = referee.now();
    if now.options.undead.on() && !now.is_undead(who) && now[who].is_able() {
        withstand_each(referee, who)?;
    }
    Ok(())
}

#[cold]
fn withstand_each(referee: &mut Referee, who: Id) -> Step<()> {
    let now = referee.now();
    let shadows = now.foes_of(who).filter(|foe| {
        now.is_undead(foe.id) && !now[who].tactics.trials.contains(&Trial::Shadow(foe.id))
    });
    // The Shadow's reach in hexes, and the last of its four dice.
    let shadows = shadows.map(|foe| {
        if now.has_trait(foe.id, Trait::Amorvrin) {
            (foe.id, 9, 6)
        } else {
            (foe.id, 3, 4)
        }
    });
    let near =
        shadows.filter(|&(foe, hexes, _)| now.range(who, foe).is_some_and(|range| range <= hexes));
    for (foe, _, sides) in near.collect::<Vec<_>>() {
        if referee.now()[who].is_conscious() {
            withstand(referee, who, foe, sides)?;
        }
    }
    Ok(())
}

fn withstand(referee: &mut Referee, who: Id, foe: Id, sides: u16) -> Step<()> {
    referee.record_tactic(Tactic::Tried(who, Trial::Shadow(foe)));
    let dice = match sides {
        6 => Dice::d6(4),
        _ => Dice::d6(3).plus(referee.roll(None, RollKind::Shadow, Dice::one(sides))? as i16),
    };
    let limit = |now: Scene| {
        let is_sunlit = now
            .conditions_of(foe)
            .any(|condition| condition == Condition::Light(Light::Sun));
        now[who].score(Attribute::Will) + if is_sunlit { SUNLIT } else { 0 }
    };
    match referee.roll_against(who, RollKind::Shadow, dice, limit)? {
        ..=0 => referee.tell_of(who, Incident::WithstandsShadow, foe),
        1..POSSESSION => {
            referee.tell_of(who, Incident::FleesShadow, foe);
            morale::set(referee, who, Some(Panic::Broken));
        }
        _ => {
            referee.tell_of(who, Incident::Possessed, foe);
            shock::faint(referee, who, Because::Consequence);
            for state in [State::Comatose, State::Shock] {
                referee.enter(who, state, Because::Consequence);
            }
        }
    }
    Ok(())
}

/// Gargun: half go berserk once they are in a melee, and nine in ten of a swarm.
#[inline]
pub fn rage(referee: &mut Referee, who: Id) -> Step<()> {
    let now = referee.now();
    if now.has_trait(who, Trait::Gargun)
        && now[who].is_able()
        && !now[who].tactics.trials.contains(&Trial::Fury)
        && now.is_engaged(who)
    {
        let chance = if now.has_trait(who, Trait::Swarming) {
            90
        } else {
            50
        };
        referee.record_tactic(Tactic::Tried(who, Trial::Fury));
        if referee.roll(who, RollKind::Fury, Dice::PERCENTILE)? <= chance {
            morale::set(referee, who, Some(Panic::Berserk));
        }
    }
    Ok(())
}

/// A vlasta takes the eye that it wounds. The undead do not bleed, and nothing kills a gulmorvrin outright.
pub fn injured(referee: &mut Referee, hit: &Hit, mut injury: Injury) -> Step<Injury> {
    if hit.location.part == Part::Eye
        && hit
            .by
            .is_some_and(|by| referee.now().has_trait(by, Trait::EyeEater))
    {
        let points = referee.roll(hit.by, RollKind::Points, Dice::one(10).plus(20))? as u16;
        injury = Injury {
            aspect: Aspect::Tear,
            points,
            severity: Severity::Grievous,
            effects: Default::default(),
        };
        injury.effects.bleeding = 2;
        injury.effects.shock = Some(5);
    }
    let now = referee.now();
    if now.is_undead(hit.victim) {
        injury.effects.bleeding = 0;
        injury.effects.shock = None;
        injury
            .effects
            .kill
            .take_if(|_| now.has_trait(hit.victim, Trait::Gulmorvrin));
    }
    Ok(injury)
}

/// A V'hir's weapon burns as well, with the same dice. An adder's bite that breaks the skin is an H5 poison.
pub fn follow_blow(referee: &mut Referee, who: Id, swing: Swing, hit: &Hit) -> Step<()> {
    let now = referee.now();
    let victim = hit.victim;
    let is_fiery = now.has_trait(who, Trait::Fiery) && hit.aspect != Aspect::Fire;
    let fire = if is_fiery {
        now.weapon(who, swing.means).impact.get(&Aspect::Fire)
    } else {
        None
    };
    let is_envenomed = now.has_trait(who, Trait::Venomous)
        && hit.read_as.0.penetrates()
        && hit.read_as.1 > 0
        && matches!(swing.means, Armament::Weapon(_));
    match fire {
        _ if !now[victim].is_present() => {}
        Some(&fire) => {
            let blow = Blow::new(
                victim,
                Aspect::Fire,
                Aim::At(hit.location),
                Force::Exactly(hit.rolled.saturating_add(fire.into())),
            );
            strike::deliver(
                referee,
                &[Blow {
                    by: Some(who),
                    ..blow
                }],
            )?;
        }
        None if is_envenomed && !now.is_undead(victim) => {
            let venom = Ailment {
                fatality: Some(ADDER_FATALITY),
                ..Ailment::new(Name::lossy("adder venom"), AilmentKind::Poison, Rate::MILD)
            };
            if now[victim].ailment(&venom.name).is_none() {
                referee.record(Event::Care(Care::Ailment(victim, venom, Progress::Caught)));
            }
        }
        None => {}
    }
    Ok(())
}

/// Fiery Whips & Flaming Swords: a V'hir's wounds fade as fatigue does.
pub fn regenerate(referee: &mut Referee, who: Id, span: Minutes) {
    let now = referee.now();
    let mut spare = if now.has_trait(who, Trait::Fiery) {
        span.0.saturating_mul(now.recovery_rate(who))
    } else {
        return;
    };
    for wound in now[who]
        .wounds
        .clone()
        .into_iter()
        .filter(|wound| wound.points > 0)
    {
        let healed = spare.min(wound.points.into());
        let wound = Wound {
            points: wound.points - healed as u16,
            ..wound
        };
        if healed > 0 {
            referee.record(Event::Care(Care::Wound(
                who,
                wound,
                if wound.points == 0 {
                    Progress::Gone
                } else {
                    Progress::Better
                },
            )));
        }
        spare -= healed;
    }
}

/// Dragon Breath. The GM says who else is in the cone, and each escapes with a dodge as good as the breath.
pub fn breathe(referee: &mut Referee, who: Id, first: Id) -> Step<Vec<Advantage>> {
    let Some(aspect) = referee.now().breath(who) else {
        return Ok(Vec::new());
    };
    let mut victims = vec![first];
    while let Some(Choice::Person(other)) = referee.choose(who, Topic::Cone, |now| {
        let others =
            defaults::marks_for(now, who, Manoeuvre::Breathe).filter(|foe| !victims.contains(foe));
        Menu::of(
            [Choice::Nothing]
                .into_iter()
                .chain(others.map(Choice::Person))
                .map(Offer::new),
        )
    })? {
        victims.push(other);
    }
    let target = |now: Scene| {
        now.physical(
            who,
            TargetNumber::new(
                Cause::Power(Name::lossy("Breath")),
                now.tables.supplements.breath_ml.into(),
            ),
        )
    };
    let level = referee.test(who, RollKind::Casting, target)?;
    referee.record(Event::Cast {
        who,
        name: Name::lossy(&format!("{aspect} breath")),
        level,
    });
    referee.record(Event::Fatigue {
        who,
        change: BREATH_FATIGUE,
        toll: Toll::Rite,
    });

    let mut blows = Vec::new();
    for victim in victims.into_iter().filter(|_| level.succeeded()) {
        if referee.now()[victim].can_defend()
            && referee.test(victim, RollKind::Leap, |now| now.dodge(victim))? >= level
        {
            referee.tell(victim, Incident::LeapsClear);
            continue;
        }
        // With no distance given, it is that of a reaction zone.
        let now = referee.now();
        let hexes = referee.now().range(who, victim).unwrap_or(3);
        blows.extend(
            now.tables
                .supplements
                .breath
                .iter()
                .find(|band| hexes <= band.0)
                .map(|&(_, weapon, dice)| Blow {
                    by: Some(who),
                    weapon,
                    halved: level == Level::MarginalSuccess,
                    ..Blow::new(
                        victim,
                        aspect,
                        Aim::Zone(Zone::Mid),
                        Force::Dice(Dice::d6(dice.max(1))),
                    )
                }),
        );
    }
    strike::deliver(referee, &blows)
}
