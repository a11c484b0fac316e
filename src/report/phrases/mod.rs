//! The small phrases that every report shares.

mod sums;
mod wounds;

pub use sums::{Base, abridge, arithmetic, cause, term};
pub use wounds::{bleeding, injury, kind_of_wound, limb, wound, wound_name, wound_state};

use super::disclosure;
use crate::{
    encounter::{
        Armament, AttackKind, Combatant, Encounter, Grab, Id, Phase, Place, RollKind, State, Swing,
        Test, Verdict,
    },
    rules::{Attribute, Matrix, Minutes, Weapon},
    sequence::Scene,
    words::{Word, capitalised, count, signed},
};

/// "blunt 3, edge 5".
pub fn impacts(weapon: &Weapon) -> String {
    weapon
        .impact
        .iter()
        .map(|(aspect, impact)| format!("{aspect} {impact}"))
        .collect::<Vec<_>>()
        .join(", ")
}

/// A weapon as one speaks of it: "broadsword".
pub fn spoken(weapon: &str) -> String {
    Weapon::family_of(weapon).to_lowercase()
}

/// What someone strikes or blocks with: "Broadsword IV", "Left fist".
pub fn means(now: Scene, who: Id, means: Armament) -> String {
    let weapon = now.weapon(who, means);
    match means {
        Armament::Weapon(_) => weapon.name.to_string(),
        Armament::Fist(hand) => capitalised(&format!("{hand} fist")),
        Armament::Kick
        | Armament::Headbutt
        | Armament::Flame
        | Armament::Elbow
        | Armament::Knee
        | Armament::Bite => weapon.family().to_owned(),
        Armament::Stave(slot) => format!(
            "{} as a stick",
            now.weapon(who, Armament::Weapon(slot)).family()
        ),
    }
}

/// "arm, both hands".
pub fn grab(Grab { on, both_hands }: Grab) -> String {
    format!(
        "{on}, {}",
        if both_hands { "both hands" } else { "one hand" }
    )
}

/// What an attack is called, if it is no plain strike.
pub fn manner(manner: AttackKind) -> Option<&'static str> {
    match manner {
        AttackKind::Strike => None,
        AttackKind::Tangle => Some("tangle"),
        AttackKind::TangleWeapon => Some("weapon tangle"),
        AttackKind::Sweep => Some("leg sweep"),
        AttackKind::DropKick => Some("drop kick"),
        AttackKind::Press => Some("press"),
        AttackKind::Seize(_) => Some("grab"),
        AttackKind::StepIn => Some("step in"),
        AttackKind::Trip => Some("trip"),
        AttackKind::Feint => Some("feint"),
        AttackKind::Riposte => Some("riposte"),
        AttackKind::Disarm => Some("disarm"),
        AttackKind::Sunder => Some("sunder"),
        AttackKind::Lunge => Some("lunge"),
        AttackKind::Barge => Some("barge"),
        AttackKind::Heavy(..2) => Some("hard blow"),
        AttackKind::Heavy(_) => Some("mighty blow"),
    }
}

/// What a blow is called in passing: "broadsword", "claw", "grab".
pub fn blow(weapon: &str, swing: Swing) -> String {
    if let Some(manner) = manner(swing.manner) {
        return manner.into();
    }
    let mut weapon = spoken(weapon);
    // One blow is struck with one claw.
    if ["claws", "talons", "tusks"]
        .iter()
        .any(|pair| weapon.ends_with(pair))
    {
        weapon.pop();
    }
    weapon
}

/// What an attempt is called that both sides simply test for.
pub fn struggle(matrix: Matrix) -> &'static str {
    match matrix {
        Matrix::Joust => "lance",
        Matrix::Quick => "attack",
        other => other.word(),
    }
}

/// "45 CS", or the level alone where that is all that was given.
pub fn roll_and_level(test: &Test) -> String {
    match test.roll {
        Some(roll) => format!("{roll:02} {}", test.level),
        None => test.level.to_string(),
    }
}

pub fn hexes_in_words(hexes: u16) -> String {
    format!("{hexes} {}", if hexes == 1 { "hex" } else { "hexes" })
}

/// "Broadsword, edge, mid", or "grab for the arm, both hands".
pub fn swing(weapon: &str, swing: Swing) -> String {
    match swing.manner {
        AttackKind::Seize(hold) => format!("grab for the {}", grab(hold)),
        AttackKind::Press => "press".into(),
        other => format!(
            "{weapon}, {}, {}",
            manner(other).unwrap_or(swing.aspect.word()),
            swing.zone
        ),
    }
}

/// "edge −30%", for a weapon that is damaged.
pub fn damage(weapon: &Weapon) -> Option<String> {
    let losses: Vec<String> = weapon
        .damage
        .iter()
        .map(|(aspect, lost)| format!("{aspect} −{lost}%"))
        .collect();
    (!losses.is_empty()).then(|| losses.join(", "))
}

/// What else is so of someone, beyond states and wounds.
pub fn circumstances(now: Scene, who: Id) -> Vec<String> {
    let one = &now[who];
    let name = |id: Id| now.fight[id].name();
    let mut lines: Vec<String> = now
        .holds
        .iter()
        .filter_map(|hold| match who {
            _ if hold.holder == who => {
                Some(format!("Holds {}'s {}", name(hold.held), hold.grab.on))
            }
            _ => (hold.held == who).then(|| format!("Held by {}", name(hold.holder))),
        })
        .collect();
    lines.extend(one.mount.map(|steed| format!("Rides {}", name(steed))));
    lines.extend(one.rider.map(|rider| format!("Bears {}", name(rider))));
    lines.extend(
        one.carrying
            .map(|burden| format!("Carries {}", name(burden))),
    );
    lines.extend(
        now.launcher(who)
            .map(|_| format!("{} left", count(one.ammunition(), "shot"))),
    );
    lines.extend(
        one.casting
            .as_ref()
            .map(|rite| format!("{}: {} to go", rite.name, rite.turns_left)),
    );
    lines.extend(
        one.burning
            .as_ref()
            .map(|fire| format!("Burning: {}", fire.piece)),
    );
    lines.extend(
        one.boons
            .iter()
            .map(|boon| format!("{} to round {}", capitalised(boon.charm.word()), boon.until)),
    );
    lines.extend(one.weapons().filter_map(|(_, weapon, place)| match place {
        _ if weapon.makeshift && place != Place::Broken => {
            Some(format!("Makeshift {}", spoken(&weapon.name)))
        }
        Place::Broken => Some(format!("Broken {}", spoken(&weapon.name))),
        _ => damage(weapon).map(|damage| format!("{} {damage}", weapon.family())),
    }));
    for piece in one.sheet.armour.iter().flat_map(|armour| &armour.pieces) {
        lines.extend(
            piece
                .wear
                .iter()
                .map(|wear| format!("{} {wear}: {}", wear.part, piece.name)),
        );
    }
    lines.extend(
        (now.uses_counts() && now.verdict.is_none() && one.is_able()).then(|| {
            format!(
                "{} of {} counts left",
                now.counts_left(who),
                now.initiative_index(who)
            )
        }),
    );
    lines.extend(
        (one.tactics.slowed > 0).then(|| format!("Ini {}: unready", signed(now.unreadiness(who)))),
    );
    lines.extend(one.tactics.stuck.map(|_| "Weapon stuck".into()));
    lines.extend(
        (one.tactics.next_stance != Default::default())
            .then(|| format!("{} strikes", capitalised(one.tactics.next_stance.word()))),
    );
    lines.extend(
        (now.fatigue_index(who) > 0).then(|| format!("Fatigue index {}", now.fatigue_index(who))),
    );
    lines.extend(
        now.conditions_of(who)
            .map(|condition| capitalised(&condition.to_string())),
    );
    lines.extend(one.ailments.iter().map(super::ward::ailment));
    lines.extend((one.piety() > 0).then(|| format!("Piety {}", one.piety())));
    lines
}

pub fn roll_name(kind: RollKind) -> &'static str {
    match kind {
        RollKind::Tie => "initiative tie",
        RollKind::Dropped => "dropped item",
        RollKind::Stray => "stray blow",
        RollKind::Detail => "exact spot",
        RollKind::Legs => "fore or hind leg",
        RollKind::Facing => "front or back",
        RollKind::Points => "injury points",
        RollKind::Damage => "weapon damage",
        RollKind::Mopping => "mopping up",
        RollKind::Command => "steed command",
        RollKind::Counts => "the counts it takes",
        RollKind::Wrench => "freeing the weapon",
        RollKind::Reeling => "shaking off the stun",
        RollKind::Armour => "armour damage",
        RollKind::Shadow => "the Shadow",
        RollKind::Recovery => "shock recovery",
        RollKind::Blood => "blood regeneration",
        RollKind::Spreading => "the spread of infection",
        RollKind::Aural => "aural shock",
        RollKind::Joust => "where the lance strikes",
        RollKind::Task => "the task",
        RollKind::Yield => "what it comes to",
        RollKind::Decline => "decline",
        RollKind::Craft => "the smith's work",
        RollKind::Haggle => "haggling",
        RollKind::Advancement => "advancement",
        RollKind::Trait => "the trait",
        RollKind::Drink => "the drink",
        kind => kind.word(),
    }
}

/// The states worth telling, without those that a graver one implies.
pub fn states(combatant: &Combatant) -> Vec<State> {
    let mut states: Vec<State> = combatant.states().collect();
    if !combatant.is_conscious() {
        states.truncate(1);
    }
    states
}

/// What follows "is": "in shock", "prone".
pub fn state_phrase(state: State) -> String {
    match state {
        State::Shock => "in shock".into(),
        State::Close => "in close mode".into(),
        State::Crowded => "crowded by friends".into(),
        state => state.to_string(),
    }
}

/// "out in 11, dead in 24".
pub fn countdown(now: Scene, who: Id) -> Option<String> {
    now.countdown(who).map(|countdown| match countdown.out {
        Some(out) => format!("out in {out}, dead in {}", countdown.dead),
        None => format!("dead in {}", countdown.dead),
    })
}

/// How someone looks to an onlooker, with no figures.
pub fn condition_in_words(combatant: &Combatant) -> String {
    let mut words: Vec<&str> = states(combatant)
        .into_iter()
        .filter(|&state| disclosure::is_visible(state))
        .map(Word::word)
        .collect();
    if combatant.is_present() && !combatant.is(State::Down) {
        let endurance = combatant.score(Attribute::Endurance);
        words.push(match combatant.injury() {
            0 => "unhurt",
            points if points <= endurance => "lightly hurt",
            points if points <= 2 * endurance => "hurt",
            _ => "badly hurt",
        });
        words.extend((combatant.bleeding() > 0).then_some("bleeding"));
        words.extend((i32::from(combatant.fatigue) > endurance).then_some("winded"));
    }
    words.join(", ")
}

/// Game time as "1:10".
pub fn clock(fight: &Encounter) -> String {
    format!("{}:{:02}", fight.seconds() / 60, fight.seconds() % 60)
}

/// "Round 7 · 1:10", or how far the aftermath has got.
pub fn stage(now: Scene) -> String {
    let is_between_fights =
        now.verdict == Some(Verdict::Downtime) || now.ward.clock > Minutes::default();
    if let Some(today) = now
        .today()
        .filter(|_| now.verdict.is_some() && is_between_fights)
    {
        return today.to_string();
    }
    match (now.verdict, now.ward.clock) {
        (Some(_), clock) if clock > Minutes::default() => format!("After {}", clock.roughly()),
        (Some(Verdict::Downtime), _) => "Between fights".into(),
        _ if now.round == 0 => "Muster".into(),
        (None, _) if now.phase != Phase::Whole => {
            format!(
                "Round {}, {}",
                now.round,
                phase(now.phase).unwrap_or_default()
            )
        }
        _ => format!("Round {} · {}", now.round, clock(now.fight)),
    }
}

pub fn phase(phase: Phase) -> Option<String> {
    Some(match phase {
        Phase::Whole => return None,
        Phase::Action => "action phase".into(),
        Phase::Response => "response phase".into(),
        Phase::Late => "late count".into(),
        Phase::Spellfire => "end of the late count".into(),
        Phase::Count(count) => format!("count {count}"),
    })
}

/// "Gold", or "Gold +2" with two switches changed.
pub fn rules(now: Scene) -> String {
    match now.tables.nearest_preset(now.options) {
        Some((preset, 0)) => capitalised(&preset.name),
        Some((preset, changed)) => format!("{} +{changed}", capitalised(&preset.name)),
        None => "House rules".into(),
    }
}

pub fn verdict(fight: &Encounter, verdict: Verdict) -> String {
    match verdict {
        Verdict::Won(side) => format!(
            "The fight is decided: victory for {}",
            fight.side_name(side)
        ),
        Verdict::NobodyLeft => "The fight is over: nobody can go on".into(),
        Verdict::Halted => "The fight is ended".into(),
        Verdict::Downtime => "Between fights".into(),
    }
}
