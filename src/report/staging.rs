//! Orders, reserves, countdowns and ordinary deeds in words.

use crate::{
    encounter::{Action, Combatant, Countdown, Deed, Encounter, Id, Orders, Task, Timed},
    sequence::{Choice, Menu},
    words::{count, list, signed},
};

/// "attack Sir Aldric, flee at 20", as they would be typed.
pub fn orders(fight: &Encounter, orders: Orders) -> String {
    let mut parts = Vec::new();
    parts.extend(orders.task.map(|given| task(fight, given)));
    parts.extend(orders.flee_at.map(|injury| match injury {
        0 => "flee".into(),
        _ => format!("flee at {injury}"),
    }));
    if orders.ask {
        parts.push("ask".into());
    }
    parts.join(", ")
}

pub fn task(fight: &Encounter, task: Task) -> String {
    match task {
        Task::Attack(foe) => format!("attack {}", fight[foe].name()),
        Task::Guard(friend) => format!("guard {}", fight[friend].name()),
        Task::Shoot(Some(foe)) => format!("shoot {}", fight[foe].name()),
        Task::Shoot(None) => "shoot".into(),
        Task::Hold => "hold".into(),
    }
}

/// "mud −10, 2 more rounds", for each thing that is running out.
pub fn countdowns(fight: &Encounter, who: Id) -> Vec<String> {
    let in_words = |Countdown { of, rounds }| {
        let what = match of {
            Timed::State(state) => state.to_string(),
            Timed::Special(special) => format!("{} {}", special.name, signed(special.amount)),
            Timed::Boon(charm) => charm.to_string(),
        };
        match rounds {
            0 => format!("{what}, ends this round"),
            _ => format!("{what}, {}", count(rounds, "more round")),
        }
    };
    fight.countdowns(who).map(in_words).collect()
}

/// Who else a shot could hit, if its target is in a melee.
pub fn melee_warning(fight: &Encounter, shooter: Id, target: Id) -> Option<String> {
    let names: Vec<_> = fight
        .bystanders(shooter, target)
        .map(|each| each.name())
        .collect();
    (!names.is_empty()).then(|| format!("may hit {}", list(names, "or")))
}

/// "may hit Edric +3", where there is no room for every name.
pub fn short_melee_warning(fight: &Encounter, shooter: Id, target: Id) -> Option<String> {
    let mut bystanders = fight.bystanders(shooter, target);
    let first = bystanders.next()?.name();
    Some(match bystanders.count() {
        0 => format!("may hit {first}"),
        more => format!("may hit {first} +{more}"),
    })
}

/// What "other" comes to, where it is the default of someone who is to stay put.
pub fn as_ordered(
    fight: &Encounter,
    who: Option<Id>,
    menu: &Menu,
    choice: Choice,
) -> Option<&'static str> {
    let is_usual = choice == Choice::Action(Action::Other) && menu.default == Some(choice);
    let stays_put = matches!(fight[who?].orders.task, Some(Task::Hold | Task::Guard(_)));
    (is_usual && stays_put).then_some("Stand guard")
}

/// What the GM has planned for someone: "arrives in round 9", "hidden", "orders: hold".
pub fn plans(fight: &Encounter, combatant: &Combatant) -> Vec<String> {
    let mut plans = Vec::new();
    plans.extend(
        combatant
            .arrives
            .map(|round| format!("arrives in round {round}")),
    );
    plans.extend(combatant.hidden.then(|| "hidden".into()));
    plans.extend(
        combatant
            .alias
            .as_ref()
            .map(|alias| format!("known as {alias}")),
    );
    plans.extend(
        (!combatant.orders.is_empty())
            .then(|| format!("orders: {}", orders(fight, combatant.orders))),
    );
    plans
}

/// "drag Torvald clear".
pub fn deed(fight: &Encounter, deed: Deed) -> String {
    match deed {
        Deed::Drag(friend) => format!("drag {} clear", fight[friend].name()),
        Deed::Give { to, thing, .. } => format!("hand {thing} to {}", fight[to].name()),
        Deed::Drink(None) => "drink".into(),
        Deed::Drink(Some(draught)) => format!("drink {draught}"),
        Deed::StandGuard(None) => "stand guard".into(),
        Deed::StandGuard(Some(friend)) => format!("stand guard over {}", fight[friend].name()),
        Deed::Described(what) => format!("spend the turn: {what}"),
    }
}
