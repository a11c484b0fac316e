//! Dice as they are recorded, and the keys that name each question of a turn.

use serde::{Deserialize, Serialize};

use super::{Id, TargetNumber};
use crate::{
    dice::{Dice, Level},
    rules::is_default,
    tape::By,
    words::vocabulary,
};

vocabulary! {
    pub enum RollKind as "roll" {
        Tie = "tie",
        Initiative = "initiative",
        Attack = "attack",
        Defence = "defence" | "defense",
        Stray = "stray",
        Aspect = "aspect",
        Location = "location",
        Detail = "detail",
        Legs = "legs",
        Facing = "facing",
        Impact = "impact",
        Points = "points",
        Amputation = "amputation",
        Kill = "kill",
        Shock = "shock",
        Fatigue = "fatigue",
        Fumble = "fumble",
        Stumble = "stumble",
        Waking = "waking",
        Stanch = "stanch",
        Grope = "grope",
        Direction = "direction",
        Deviation = "deviation",
        Fate = "fate",
        Block = "block",
        Catch = "catch",
        Parry = "parry",
        Damage = "damage",
        Gap = "gap",
        Burn = "burn",
        Tangle = "tangle",
        Hold = "hold",
        Struggle = "struggle",
        Riding = "riding",
        Command = "command",
        Unhorsing = "unhorsing",
        Jump = "jump",
        Wandering = "wandering",
        Joust = "joust",
        Morale = "morale",
        Mopping = "mopping",
        Fall = "fall",
        Strain = "strain",
        Lift = "lift",
        Carry = "carry",
        Swim = "swim",
        Revival = "revival",
        Casting = "casting",
        Will = "will",
        Duration = "duration",
        Aural = "aural",
        Ritual = "ritual",
        Intervention = "intervention",
        Conditions = "conditions",
        Retribution = "retribution",
        Piety = "piety",
        Treatment = "treatment",
        Healing = "healing",
        Infection = "infection",
        Spreading = "spreading",
        Recovery = "recovery",
        Blood = "blood",
        Contagion = "contagion",
        Ailment = "ailment",
        Hunger = "hunger",
        Impairment = "impairment",
        Development = "development",
        Counts = "counts",
        Wrench = "wrench",
        Reeling = "reeling",
        Armour = "armour",
        Layers = "layers",
        Side = "side",
        Luck = "luck",
        Misfire = "misfire",
        Shadow = "shadow",
        Fury = "fury",
        Leap = "leap",
        /// For the hex in which something lands.
        Dropped = "dropped",
        // Between fights. Each word leaves the abbreviations of those above as they were.
        Task = "effort",
        Yield = "yield",
        Decline = "neglect",
        Craft = "quality",
        Haggle = "offer",
        Advancement = "elevation",
        Observance = "observance",
        Trait = "virtue",
        Drink = "excess",
        Exposure = "exposure",
        /// A test that the GM called for.
        Test = "test",
        /// Dice that the GM called for.
        Dice = "dice",
    }
}

impl RollKind {
    /// Skills 4: whether it puts a skill to use, as something merely undergone does not.
    pub fn teaches(self) -> bool {
        use RollKind::*;
        matches!(
            self,
            Attack
                | Defence
                | Block
                | Catch
                | Parry
                | Hold
                | Struggle
                | Riding
                | Command
                | Joust
                | Swim
                | Casting
                | Stanch
                | Treatment
                | Test
                | Task
                | Haggle
        )
    }
}

vocabulary! {
    /// What a choice is about.
    pub enum Topic as "choice" {
        Muster = "muster",
        Action = "action",
        Foe = "foe",
        Gait = "gait",
        Grope = "grope",
        Patient = "patient",
        Declaration = "declaration",
        Guard = "guard",
        Room = "room",
        Friend = "friend",
        Shot = "shot",
        Intercept = "intercept",
        Loose = "loose",
        Heading = "heading",
        Grab = "grab",
        Exploit = "exploit",
        Hard = "hard",
        Parry = "parry",
        Steed = "steed",
        Pass = "pass",
        Opening = "opening",
        Style = "style",
        Tilt = "tilt",
        Judge = "judge",
        Rite = "rite",
        Subject = "subject",
        Foiled = "foiled",
        Denizen = "denizen",
        Standing = "standing",
        Mood = "mood",
        Degree = "degree",
        Aptness = "aptness",
        Piety = "piety",
        Ritual = "ritual",
        Aftermath = "aftermath",
        Span = "span",
        Experience = "experience",
        Repair = "repair",
        Closing = "closing",
        Manoeuvre = "manoeuvre",
        Fend = "fend",
        Cover = "cover",
        Spot = "spot",
        Side = "side",
        Points = "points",
        Bystander = "bystander",
        Cone = "cone",
        Fumble = "fumble",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum About {
    Choice(Topic),
    Roll(RollKind),
}

/// Which part of a turn a question belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scope {
    #[default]
    Turn,
    Advantage(u16),
    Ruling(u16),
}

/// Names a question within its turn, whatever was asked before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Key {
    #[serde(default, skip_serializing_if = "is_default")]
    pub scope: Scope,
    #[serde(default, skip_serializing_if = "is_default")]
    pub who: Option<Id>,
    pub about: About,
    /// How many like it came before.
    #[serde(default, skip_serializing_if = "is_default")]
    pub nth: u16,
}

impl Key {
    /// Whether this asks for the particulars of the choice that `earlier` asked for.
    pub fn follows_from(&self, earlier: Self) -> bool {
        let is_particular = matches!(self.about, About::Choice(topic) if topic != Topic::Action && topic != Topic::Guard);
        is_particular && (self.scope, self.who) == (earlier.scope, earlier.who)
    }

    pub fn roll_kind(&self) -> Option<RollKind> {
        match self.about {
            About::Roll(kind) => Some(kind),
            About::Choice(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roll {
    pub key: Key,
    pub dice: Dice,
    /// Nothing when the GM named the result instead.
    #[serde(default, skip_serializing_if = "is_default")]
    pub total: Option<i32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub by: By,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Test {
    pub key: Key,
    pub target: TargetNumber,
    /// Nothing when only the level was typed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub roll: Option<i32>,
    pub level: Level,
    #[serde(default, skip_serializing_if = "is_default")]
    pub by: By,
}
