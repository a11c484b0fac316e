//! Each combatant at a glance: how hurt, in what state, and whom they face.

use std::collections::HashSet;

use super::{Weight, states};
use crate::{
    character::Facing,
    encounter::{Combatant, Encounter, Id, Place, Position, SideId, State, Timed},
    rules::{Aspect, Attribute, Part},
    sequence::Scene,
    words::{Name, ascii, signed},
};

/// A short label for each combatant, such as "Al" or "G2". No two are alike.
#[derive(Debug, Default)]
pub struct Labels {
    names: Vec<Name>,
    labels: Vec<String>,
    width: Option<usize>,
}

impl Labels {
    pub fn of(fight: &Encounter) -> Self {
        let mut labels = Self::default();
        labels.follow(fight);
        labels
    }

    /// Works them out again if anyone has joined or been renamed.
    pub fn follow(&mut self, fight: &Encounter) {
        if fight.all().map(Combatant::name).eq(&self.names) {
            return;
        }
        self.names = fight.all().map(|each| *each.name()).collect();
        let mut taken = HashSet::new();
        let label = |name: &Name| {
            let free = candidates(name).find(|label| taken.insert(label.to_lowercase()));
            free.unwrap_or_default()
        };
        self.labels = self.names.iter().map(label).collect();
        self.width = self.labels.iter().map(String::len).max();
    }

    pub fn get(&self, who: Id) -> &str {
        self.labels
            .get(usize::from(who.0))
            .map_or("", String::as_str)
    }

    /// The cells that the longest takes.
    pub fn width(&self) -> usize {
        self.width.unwrap_or(2)
    }
}

/// The best first. The last word is the name in "Sir Aldric", and a number goes with an initial.
fn candidates(name: &str) -> impl Iterator<Item = String> {
    let spelt = ascii(name);
    let mut words: Vec<&str> = spelt
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let number =
        words.pop_if(|last| last.len() <= 3 && last.bytes().all(|byte| byte.is_ascii_digit()));
    let letters: Vec<char> = words.last().map_or("X", |word| word).chars().collect();
    let initial = letters[0].to_ascii_uppercase();
    let best: Vec<String> = match number {
        Some(number) => words
            .iter()
            .rev()
            .flat_map(|word| word.chars())
            .map(|letter| format!("{}{number}", letter.to_ascii_uppercase()))
            .collect(),
        None => letters[1..]
            .iter()
            .map(|letter| format!("{initial}{}", letter.to_ascii_lowercase()))
            .collect(),
    };
    let lettered = ('a'..='z').map(move |letter| format!("{initial}{letter}"));
    best.into_iter()
        .chain(lettered)
        .chain((1..).map(move |number| format!("{initial}{number}")))
}

/// Each as a share of what would put someone out: their Condition, or twice their Endurance in blood.
pub struct Hurt {
    pub fatigue: f32,
    pub injury: f32,
    pub bloodloss: f32,
}

pub fn hurt(now: Scene, who: Id) -> Hurt {
    let one = &now[who];
    let share = |points: i32, whole: i32| points.max(0) as f32 / whole.max(1) as f32;
    let condition = now.abilities(who).hardiness.base();
    Hurt {
        fatigue: share(one.fatigue.into(), condition),
        injury: share(one.injury(), condition),
        bloodloss: share(one.bloodloss.into(), 2 * one.score(Attribute::Endurance)),
    }
}

pub enum Faces {
    Nobody,
    /// The foes beside them who can still fight.
    Foes(Vec<Id>),
    /// Whom they are shooting at or making for, and how many hexes off.
    Mark(Id, Option<u16>),
}

pub fn faces(now: Scene, who: Id) -> Faces {
    let one = &now[who];
    if !one.is_present() || now.verdict.is_some() {
        return Faces::Nobody;
    }
    let beside: Vec<Id> = now
        .foes_beside(who)
        .filter(|foe| foe.is_able())
        .map(|foe| foe.id)
        .collect();
    if !beside.is_empty() {
        return Faces::Foes(beside);
    }
    let intended = [
        one.orders.task.and_then(|task| task.target()),
        one.habits.shot.map(|shot| shot.target),
    ];
    let mut marks = intended
        .into_iter()
        .flatten()
        .chain(now.within(who, Position::REACTION_ZONE));
    match marks.find(|&mark| one.is_able() && now[mark].is_able() && now.are_foes(who, mark)) {
        Some(mark) => Faces::Mark(mark, now.range(who, mark)),
        None => Faces::Nobody,
    }
}

impl Faces {
    pub fn first(&self) -> Option<Id> {
        match self {
            Self::Nobody => None,
            Self::Foes(foes) => foes.first().copied(),
            Self::Mark(mark, _) => Some(*mark),
        }
    }
}

/// What is so of someone, in whole words, the most pressing first. What is running out has its rounds.
pub fn tags(now: Scene, one: &Combatant) -> Vec<(String, Weight)> {
    let rounds_left = |wanted: State| {
        now.countdowns(one.id)
            .find(|each| matches!(each.of, Timed::State(state) if state == wanted))
            .map(|each| each.rounds)
    };
    let tag = |state: State| match rounds_left(state) {
        Some(rounds) => (format!("{state} {rounds}"), Weight::of_state(state)),
        None if state >= State::Close => (state.to_string(), Weight::Slight),
        None => (state.to_string(), Weight::of_state(state)),
    };
    let (grave, lesser): (Vec<State>, Vec<State>) = states(one)
        .into_iter()
        .partition(|&state| state < State::Close);
    let mut tags: Vec<(String, Weight)> = grave.into_iter().map(tag).collect();
    let mut add_if =
        |is_so: bool, word: &str, weight| tags.extend(is_so.then(|| (word.to_owned(), weight)));
    let is_fighting = one.is_able() && now.verdict.is_none();
    let has_dropped = one.weapons().any(|(.., place)| place == Place::Ground);
    add_if(
        one.is_present() && one.bleeding() > 0,
        "bleeding",
        Weight::Serious,
    );
    add_if(one.burning.is_some(), "burning", Weight::Serious);
    add_if(
        now.holds.iter().any(|hold| hold.held == one.id),
        "held",
        Weight::Notable,
    );
    add_if(
        is_fighting && has_dropped && !now.is_armed(one.id),
        "disarmed",
        Weight::Notable,
    );
    add_if(one.hidden, "hidden", Weight::Slight);
    for each in now.countdowns(one.id) {
        if let Timed::Special(special) = each.of {
            tags.push((format!("{} {}", special.name, each.rounds), Weight::Notable));
        }
    }
    let lasting = one
        .specials
        .iter()
        .filter(|special| special.until.is_none());
    tags.extend(lasting.map(|special| {
        (
            format!("{} {}", special.name, signed(special.amount)),
            Weight::Notable,
        )
    }));
    tags.extend(one.mount.map(|_| ("mounted".to_owned(), Weight::Slight)));
    tags.extend(lesser.into_iter().map(tag));
    tags
}

/// How many of a side can fight, and of how many. Steeds are not counted, nor those who have yet to arrive.
pub fn numbers(fight: &Encounter, side: SideId) -> (usize, usize) {
    let members = fight
        .everyone()
        .filter(|each| each.side == side && !each.is_steed() && !each.is_waiting());
    members.fold((0, 0), |(able, all), each| {
        (able + usize::from(each.is_able()), all + 1)
    })
}

/// What someone fights with first, and at what EML.
pub fn first_arm(now: Scene, who: Id) -> Option<(String, i32)> {
    if let Some(bow) = now.launcher(who) {
        return Some((
            super::means(now, who, bow),
            now.skill_target(who, &now.weapon(who, bow).skill).eml(),
        ));
    }
    let means = now.first_arm(who)?;
    Some((
        super::means(now, who, means),
        now.weapon_target(who, means).eml(),
    ))
}

/// "B7 E8 P7".
pub fn thorax_armour(now: Scene, who: Id) -> String {
    let [blunt, edge, point] = [Aspect::Blunt, Aspect::Edge, Aspect::Point]
        .map(|aspect| now.protection(who, Part::Thorax, aspect, Facing::Front));
    format!("B{blunt} E{edge} P{point}")
}

/// "mean EML 73, armour 5", of their first weapons and against an edge at the thorax.
pub fn strength(now: Scene, side: SideId) -> Option<String> {
    let fighters: Vec<Id> = now
        .everyone()
        .filter(|each| each.side == side && !each.is_steed() && !each.is_gone())
        .map(|each| each.id)
        .collect();
    let mean = |figure: &dyn Fn(Id) -> i32| {
        fighters
            .iter()
            .map(|&who| figure(who))
            .sum::<i32>()
            .checked_div(fighters.len() as i32)
    };
    let skill = mean(&|who| first_arm(now, who).map_or(0, |(_, eml)| eml))?;
    let armour = mean(&|who| {
        now.protection(who, Part::Thorax, Aspect::Edge, Facing::Front)
            .into()
    })?;
    Some(format!("mean EML {skill}, armour {armour}"))
}
