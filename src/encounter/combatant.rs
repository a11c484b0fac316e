//! One of those in a fight, and all that has become of them.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    Action, Boon, Casting, Gait, Guard, Orders, Place, Regimen, Shot, Slot, Special, State, Swing,
    Tactics, Term, TimedState, memo::Memo, state::States,
};
use crate::{
    character::{Ailment, Sheet, Wound, WoundId},
    map::Hex,
    rules::{Attribute, Charm, Part, Rate, Situation, Skill, is_default},
    words::Name,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Id(pub u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SideId(pub u16);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Control {
    /// A player's character: its figures are no secret, and the program never chooses for it.
    #[serde(skip_serializing_if = "is_default")]
    pub player: bool,
    /// Its rolls are asked for, not made at once.
    #[serde(skip_serializing_if = "is_default")]
    pub asked: bool,
}

impl Control {
    pub const PLAYER: Self = Self {
        player: true,
        asked: true,
    };
    pub const NPC: Self = Self {
        player: false,
        asked: false,
    };
}

/// Someone about to join the fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recruit {
    pub side: SideId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub control: Control,
    #[serde(default, skip_serializing_if = "is_default")]
    pub surprised: bool,
    pub sheet: Arc<Sheet>,
}

/// A piece of armour on fire.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Burning {
    pub piece: Name,
    pub covers: Vec<Part>,
    pub dice: u8,
    pub turns_left: u8,
}

/// What a combatant did last, from which the defaults are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Habits {
    pub action: Option<Action>,
    pub guard: Option<Guard>,
    pub target: Option<Id>,
    pub swing: Option<Swing>,
    pub shot: Option<Shot>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Combatant {
    pub id: Id,
    pub side: SideId,
    pub control: Control,
    pub sheet: Arc<Sheet>,
    /// One for each weapon on the sheet.
    pub(super) places: Vec<Place>,
    /// The weapons that they have thrown, each with the one that it lies beside.
    pub(super) thrown: Vec<(Slot, Id)>,
    /// On a map, the hex of each weapon of theirs that is on the ground.
    pub(super) lying: Vec<(Slot, Hex)>,
    pub(super) states: States,
    pub wounds: Vec<Wound>,
    pub(super) wounds_dealt: u16,
    pub fatigue: u16,
    pub bloodloss: u16,
    /// A stun's fatigue, under the option that lets it fade.
    pub daze: u16,
    pub specials: Vec<Special>,
    /// The GM's modifiers for the next test only.
    pub modifiers: Vec<Term>,
    /// The GM's count of foes, in place of ours.
    pub foes_counted: Option<u8>,
    /// Settles a tie in initiative: the higher goes first.
    pub tiebreak: Option<i32>,
    pub has_acted: bool,
    /// Attacked or defended in this round.
    pub exerted: bool,
    pub rounds_fought: u32,
    /// Consecutive turns of rest, and whether the latest turn was one of them.
    pub turns_rested: u32,
    pub(super) resting: bool,
    pub habits: Habits,
    pub shots_fired: u16,
    /// The steed under a rider, and the rider on a steed.
    pub mount: Option<Id>,
    pub rider: Option<Id>,
    /// How fast they have been going since their turn began.
    pub pace: Gait,
    pub situation: Option<Situation>,
    pub casting: Option<Casting>,
    pub boons: Vec<Boon>,
    pub piety_change: i32,
    pub burning: Option<Burning>,
    pub carrying: Option<Id>,
    /// Turns without air.
    pub breathless: u16,
    /// The sheet that they joined with, health and all.
    pub arrived: Arc<Sheet>,
    pub ailments: Vec<Ailment>,
    /// It counts only while they are in shock.
    pub shock_rate: Rate,
    /// Days without enough food.
    pub fasting: u16,
    pub regimen: Regimen,
    /// Whether the Cure lies on their shock and bloodloss.
    pub cured: bool,
    /// Each wound's points as each day ended, before its roll.
    pub charts: BTreeMap<WoundId, Vec<u16>>,
    /// The skills that they have used here, and those that have had a development roll for it.
    pub used: Vec<Skill>,
    pub developed: Vec<Skill>,
    /// Those of them with which they have rolled 05 or 100.
    pub revelations: Vec<Skill>,
    pub tactics: Tactics,
    pub orders: Orders,
    /// The round for which they are held in reserve.
    pub arrives: Option<u32>,
    /// From the players.
    pub hidden: bool,
    /// What the players know them by.
    pub alias: Option<Name>,
    pub timed_states: Vec<TimedState>,
    pub memo: Memo,
}

impl Combatant {
    pub(super) fn new(id: Id, recruit: &Recruit) -> Self {
        let sheet = Arc::clone(&recruit.sheet);
        let mut states = States::default();
        if recruit.surprised {
            states.insert(State::Surprised);
        }
        let mut combatant = Self {
            id,
            side: recruit.side,
            control: recruit.control,
            places: Place::at_the_start(&sheet),
            sheet,
            states,
            thrown: Vec::new(),
            lying: Vec::new(),
            wounds: Vec::new(),
            wounds_dealt: 0,
            fatigue: 0,
            bloodloss: 0,
            daze: 0,
            specials: Vec::new(),
            modifiers: Vec::new(),
            foes_counted: None,
            tiebreak: None,
            has_acted: false,
            exerted: false,
            rounds_fought: 0,
            turns_rested: 0,
            resting: false,
            habits: Habits::default(),
            shots_fired: 0,
            mount: None,
            rider: None,
            pace: Gait::Walk,
            situation: None,
            casting: None,
            boons: Vec::new(),
            piety_change: 0,
            burning: None,
            carrying: None,
            breathless: 0,
            arrived: Arc::clone(&recruit.sheet),
            ailments: Vec::new(),
            shock_rate: Rate::MILD,
            fasting: 0,
            regimen: Regimen::USUAL,
            cured: false,
            charts: BTreeMap::new(),
            used: Vec::new(),
            developed: Vec::new(),
            revelations: Vec::new(),
            tactics: Tactics::default(),
            orders: Orders::default(),
            arrives: None,
            hidden: false,
            alias: None,
            timed_states: Vec::new(),
            memo: Memo::default(),
        };
        combatant.take_in_health();
        combatant
    }

    pub fn name(&self) -> &Name {
        &self.sheet.name
    }

    pub fn score(&self, attribute: Attribute) -> i32 {
        let score = self.sheet.score(attribute).get();
        match attribute {
            Attribute::Will if self.boon(Charm::FaintHeart).is_some() => (score + 1) / 2,
            Attribute::Will => score + self.boon(Charm::Courage).unwrap_or(0),
            _ => score,
        }
    }

    /// The amount of that charm, if it lies on them.
    pub fn boon(&self, charm: Charm) -> Option<i32> {
        self.boons
            .iter()
            .find(|boon| boon.charm == charm)
            .map(|boon| boon.amount.into())
    }

    pub fn ammunition(&self) -> u16 {
        self.sheet.ammunition.saturating_sub(self.shots_fired)
    }

    pub fn piety(&self) -> i32 {
        self.sheet
            .piety
            .saturating_add(self.piety_change)
            .clamp(-Sheet::MOST_PIETY, Sheet::MOST_PIETY)
    }

    #[inline]
    pub fn is_steed(&self) -> bool {
        self.sheet.steed.is_some()
    }

    #[inline]
    pub fn is(&self, state: State) -> bool {
        self.states.contains(state)
    }

    pub fn states(&self) -> impl Iterator<Item = State> + use<> {
        self.states.iter()
    }

    /// Alive and on the field.
    #[inline]
    pub fn is_present(&self) -> bool {
        self.arrives.is_none() && !self.is_gone()
    }

    /// Dead, fled or taken out by the GM.
    pub fn is_gone(&self) -> bool {
        self.is(State::Dead) || self.is(State::Fled) || self.is(State::Removed)
    }

    #[inline]
    pub fn is_conscious(&self) -> bool {
        self.is_present()
            && !(self.is(State::Unconscious) || self.is(State::Comatose) || self.is(State::Down))
    }

    /// Can lift a hand against a blow.
    #[inline]
    pub fn can_defend(&self) -> bool {
        self.is_conscious() && !self.is(State::Shock)
    }

    /// Still in the fight. A steed fights only as its rider bids.
    #[inline]
    pub fn is_able(&self) -> bool {
        self.can_defend()
            && !self.is(State::Surrendered)
            && !self.is(State::Yielded)
            && !self.is_steed()
    }

    /// Combat 4: whether they engage someone of that side who is beside them.
    #[inline]
    pub fn engages(&self, side: SideId) -> bool {
        self.side != side && !self.is(State::Prone) && self.is_able()
    }

    #[inline]
    pub fn injury(&self) -> i32 {
        let points = self
            .wounds
            .iter()
            .map(|wound| wound.points)
            .chain(self.ailments.iter().map(|ailment| ailment.points));
        points.fold(0, |total, points| total.saturating_add(points.into()))
    }

    /// Skills 3: the physical penalty.
    #[inline]
    pub fn penalty(&self) -> i32 {
        self.injury().saturating_add(self.fatigue.into())
    }

    /// Bloodloss points a round, from all wounds.
    pub fn bleeding(&self) -> i32 {
        self.wounds
            .iter()
            .map(|wound| i32::from(wound.bleeding))
            .sum()
    }

    pub fn wound(&self, id: WoundId) -> Option<&Wound> {
        self.wounds.iter().find(|wound| wound.id == id)
    }

    pub fn ailment(&self, name: &Name) -> Option<&Ailment> {
        self.ailments.iter().find(|ailment| ailment.name == *name)
    }

    pub fn next_wound(&self) -> WoundId {
        WoundId(self.wounds_dealt.saturating_add(1))
    }
}
