//! Why each die is rolled.

use crate::encounter::{Event, Key, RollKind, Scope};

/// ", as the injury table says". `before` is what led up to the roll. An attack and a defence are their own reason.
pub fn reason(key: Key, before: &[Event]) -> String {
    use RollKind::*;
    let Some(kind) = key.roll_kind() else {
        return String::new();
    };
    let reason = match kind {
        Attack | Defence => return String::new(),
        Test | Dice => "as the GM asked",
        Impact => "for the force of the blow",
        Amputation | Kill | Shock | Fumble | Stumble => called_for_by(key, before),
        Tie => "for the order among equals",
        Initiative => "for the advantage of closing",
        Stray => "for whether a friend is in the way",
        Aspect => "for how the missile lands",
        Location if matches!(before.last().map(Event::fact), Some(Event::Rolled(last)) if last.key.about == key.about) => {
            "again, as the last found no part of this body"
        }
        Location => "for where the blow lands",
        Detail => "since that part has several spots",
        Legs => "since it has four legs",
        Facing => "since the armour there covers only the front",
        Points => "within the severity that the table gives",
        Fatigue => "for what a stun costs",
        Waking => "being unconscious",
        Stanch => "to stop the bleeding",
        Grope => "to get it in hand in time",
        Direction => "for which way the shot strays",
        Deviation => "for how far the shot strays",
        Fate => "for what becomes of the missile or the bow",
        Block => "to stop the missile",
        Catch => "to catch the missile",
        Parry => "to turn the blow with a bare arm",
        Damage => "for whether the weapon stands the shock",
        Gap => "for whether the blow finds a hole in the armour",
        Burn => "for the fire",
        Tangle => "for whether the tangle holds",
        Hold => "for whether the hold is kept",
        Struggle => "for the better of the hold",
        Riding => "for how well the steed is handled",
        Command => "for whether the steed obeys",
        Unhorsing => "to stay in the saddle",
        Jump => "to clear the obstacle",
        Wandering => "for what a loose steed does",
        Joust => "since the lance has held",
        Morale => "for whether their nerve holds",
        Mopping => "for what became of someone who was down",
        Fall => "for the fall",
        Strain => "for whether the effort does harm",
        Lift => "to lift the load",
        Carry => "to carry the load",
        Swim => "to stay afloat",
        Revival => "to bring someone round",
        Casting => "for whether the power works",
        Will => "to resist it",
        Duration => "for how long it lasts",
        Aural => "to withstand the aural shock",
        Ritual => "for whether the ritual is sound",
        Intervention => "for whether the god hears",
        Conditions => "for the terms on which it is granted",
        Retribution => "for the god's anger",
        Piety => "for the piety at stake",
        Treatment => "for the healing rate that the wound gets",
        Healing => "for how the wound mends",
        Infection => "for the course of the infection",
        Spreading => "for whether the infection spreads",
        Recovery => "to come out of shock",
        Blood => "for the blood that is regained",
        Contagion => "for whether it is caught",
        Ailment => "for the course of the ailment",
        Hunger => "for going without food",
        Impairment => "for what lasting harm is left",
        Development => "for whether the skill improves",
        Counts => "for how long it takes",
        Wrench => "since the weapon is stuck",
        Reeling => "being stunned",
        Armour => "for the wear on the armour",
        Layers => "for how many layers are reached",
        Side => "for which side is struck",
        Luck => "for a stroke of luck",
        Task => "for how well it goes",
        Yield => "for how much comes of it",
        Decline => "for whether the skill falls away",
        Craft => "for how well it is made",
        Haggle => "for whether the price comes down",
        Advancement => "for admission to the next circle",
        Observance => "for whether it earns piety",
        Trait => "for which trait prevails",
        Drink => "for holding the drink",
        Exposure => "for what the road does",
        Misfire => "for how the spell goes wrong",
        Shadow => "for facing the Shadow",
        Fury => "for whether the rage takes hold",
        Leap => "to get out of the way",
        Dropped => "for the hex that it falls in",
    };
    format!(", {reason}")
}

fn called_for_by(key: Key, before: &[Event]) -> &'static str {
    let cause = before.iter().rev().find_map(|event| match event.fact() {
        Event::Struck(_) => Some("for the blow that has landed"),
        Event::Resolved(_) => Some("as the matrix says"),
        Event::Fell { .. } => Some("for the fall"),
        Event::Bloodloss { .. } => Some("for the loss of blood"),
        Event::Care(_) => Some("for the pain of the treatment"),
        _ => None,
    });
    cause.unwrap_or(match key.scope {
        Scope::Ruling(_) => "as the GM asked",
        Scope::Turn | Scope::Advantage(_) => "for what has just happened",
    })
}
