//! A combatant's fighting figures, before and after penalties.

use ratatui::text::{Line, Span};

use crate::{
    encounter::{Armament, Id, TargetNumber},
    report,
    rules::{Attribute, Skill},
    tui::{
        panes::Look,
        text::{clip, spread, wrap},
    },
    words::{Word, capitalised, signed},
};

/// What is in hand, then Dodge and other skills, in so many lines.
pub fn figures(look: Look, who: Id, width: usize, most: usize) -> Vec<Line<'static>> {
    let now = look.now;
    let figure = |label: &str, target: TargetNumber| {
        let (base, eml) = (target.base(), target.eml());
        let value = if base == eml || width < 24 {
            eml.to_string()
        } else {
            format!("{base}→{eml}")
        };
        spread(label, Span::styled(value, look.theme.strong()), width)
    };
    let name = |means| {
        if width < 24 {
            now.weapon(who, means).family().to_owned()
        } else {
            report::means(now, who, means)
        }
    };
    let mut lines = Vec::new();
    if let Some(bow) = now.launcher(who) {
        lines.push(figure(
            &name(bow),
            now.skill_target(who, &now.weapon(who, bow).skill),
        ));
    }
    let arms = now.ready_arms(who);
    let weapons = arms
        .iter()
        .filter(|means| matches!(means, Armament::Weapon(_)))
        .count();
    let shown = arms
        .iter()
        .take(weapons.max(1))
        .filter(|means| !matches!(means, Armament::Stave(_)));
    lines.extend(shown.map(|&means| figure(&name(means), now.weapon_target(who, means))));
    lines.truncate(most.saturating_sub(1).max(1));
    lines.push(figure("Dodge", now.dodge(who)));
    lines.push(figure("Condition", now.condition(who)));
    for skill in [Skill::initiative(), Skill::mobility(), Skill::unarmed()] {
        if lines.len() < most {
            lines.push(figure(&skill.0, now.skill_target(who, skill)));
        }
    }
    lines.truncate(most);
    lines
}

/// Orders, what is running out, holds, mounts and the like.
pub fn notes(look: Look, who: Id, width: usize) -> Vec<Line<'static>> {
    let (now, one) = (look.now, &look.now[who]);
    let mut notes = report::plans(now.fight, one);
    notes.extend(report::countdowns(now.fight, who));
    let lasting = one
        .specials
        .iter()
        .filter(|special| special.until.is_none());
    notes.extend(lasting.map(|special| format!("{} {}", special.name, signed(special.amount))));
    notes.extend(
        one.modifiers
            .iter()
            .map(|modifier| format!("{} on the next test", signed(modifier.1))),
    );
    notes.extend(report::circumstances(now, who));
    notes
        .iter()
        .map(|note| Line::raw(clip(&capitalised(note), width)))
        .collect()
}

/// Attributes, load and what is worn.
pub fn particulars(look: Look, who: Id, width: usize) -> Vec<Line<'static>> {
    use Attribute::*;
    let one = &look.now[who];
    let scores = |attributes: [Attribute; 3]| {
        attributes
            .map(|each| format!("{} {:2}", each.word().to_uppercase(), one.score(each)))
            .join("   ")
    };
    let worn = one.sheet.armour.iter().map(ToString::to_string);
    let load: Vec<String> = [format!("Load {} lb", look.now.load(who))]
        .into_iter()
        .chain(worn)
        .collect();
    let lines = [
        scores([Strength, Endurance, Dexterity]),
        scores([Agility, Speed, Will]),
    ]
    .into_iter()
    .chain(wrap(&load.join(", "), width, ""));
    lines
        .map(|line| Line::styled(line, look.theme.faint()))
        .collect()
}
