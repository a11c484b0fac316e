//! One combatant's fighting figures, before and after penalties.

use ratatui::{
    Frame,
    layout::Rect,
    text::{Line, Span},
    widgets::Paragraph,
};
use unicode_width::UnicodeWidthStr;

use crate::{
    character::Facing,
    encounter::{Armament, Id, Place, TargetNumber},
    report,
    rules::{Attribute, Part, Protection, Side, Skill},
    sequence::{Grip, Scene},
    tui::{
        text::{clip, fit, wrap},
        theme::Theme,
    },
    words::{Word, signed},
};

pub fn draw(frame: &mut Frame, area: Rect, now: Scene, who: Id, theme: Theme) {
    let combatant = &now[who];
    let width = usize::from(area.width.saturating_sub(2));
    let height = usize::from(area.height.saturating_sub(2));
    let figure = |label: &str, target: TargetNumber| {
        let base = target.base();
        let eml = target.eml();
        let value = if base == eml {
            base.to_string()
        } else {
            format!("{base}→{eml}")
        };
        Line::from(vec![
            Span::raw(fit(label, width.saturating_sub(value.width() + 1)) + " "),
            Span::styled(value, theme.strong()),
        ])
    };

    let mut lines = vec![
        figure("Condition", now.condition(who)),
        figure("Dodge", now.dodge(who)),
    ];
    let arms = now.ready_arms(who);
    let weapons = arms
        .iter()
        .filter(|means| matches!(means, Armament::Weapon(_)))
        .count()
        .clamp(1, if height > 6 { 4 } else { 2 });
    if let Some(bow) = now.launcher(who) {
        lines.push(figure(
            &report::means(now, who, bow),
            now.skill_target(who, &now.weapon(who, bow).skill),
        ));
    }
    for &means in arms
        .iter()
        .take(weapons)
        .filter(|means| !matches!(means, Armament::Stave(_)))
    {
        lines.push(figure(
            &format!(
                "{}{}",
                hand(now, who, means),
                report::means(now, who, means)
            ),
            now.weapon_target(who, means),
        ));
    }

    let foes: Vec<&str> = now
        .foes_beside(who)
        .filter(|foe| foe.is_able())
        .map(|foe| &**foe.name())
        .collect();
    let engaged = if foes.is_empty() {
        "Unengaged".into()
    } else {
        format!("× {}", shortened(&foes))
    };
    let mut notes: Vec<Line> = wrap(&engaged, width, "  ")
        .into_iter()
        .take(2)
        .map(Line::from)
        .collect();
    let specials = combatant
        .specials
        .iter()
        .map(|special| format!("{} {}", signed(special.amount), special.name));
    notes.extend(specials.map(|special| Line::styled(clip(&special, width), theme.harm())));

    let pending = combatant
        .modifiers
        .iter()
        .map(|modifier| format!("{} next test", signed(modifier.1)));
    notes.extend(
        pending
            .chain(report::circumstances(now, who))
            .map(|note| Line::raw(clip(&note, width))),
    );
    let thorax = Protection::COLUMNS[..3].iter().map(|&aspect| {
        now.protection(who, Part::Thorax, aspect, Facing::Front)
            .to_string()
    });
    notes.push(Line::raw(format!(
        "Thorax B/E/P {}",
        thorax.collect::<Vec<_>>().join("/")
    )));
    if height > lines.len() + notes.len() {
        lines.insert(
            2,
            figure("Mobility", now.skill_target(who, Skill::mobility())),
        );
    }
    lines.extend(notes);

    let scores = [
        Attribute::Strength,
        Attribute::Endurance,
        Attribute::Dexterity,
        Attribute::Agility,
        Attribute::Speed,
        Attribute::Will,
    ];
    let scores = scores.map(|attribute| {
        format!(
            "{}\u{a0}{}",
            attribute.word().to_uppercase(),
            combatant.score(attribute)
        )
    });
    let worn: Vec<String> = combatant
        .sheet
        .armour
        .iter()
        .map(ToString::to_string)
        .collect();
    let load = format!(
        "Load {} lb{}{}",
        now.load(who),
        if worn.is_empty() { "" } else { ": " },
        worn.join(", ")
    );
    let extras = wrap(&scores.join(" "), width, "")
        .into_iter()
        .chain(wrap(&load, width, ""));
    lines.extend(extras.map(|line| Line::styled(line.replace('\u{a0}', " "), theme.faint())));

    let title = clip(
        &format!("{} · {}", combatant.name(), now.side_name(combatant.side)),
        width.saturating_sub(2),
    );
    frame.render_widget(Paragraph::new(lines).block(theme.pane(&title, false)), area);
}

fn hand(now: Scene, who: Id, means: Armament) -> &'static str {
    let place = if let Armament::Weapon(slot) = means {
        now[who].weapon(slot).map(|(_, place)| place)
    } else {
        None
    };
    match place {
        _ if now.grip(who, means) == Grip::Both => "2 ",
        Some(Place::Hand(Side::Left)) => "L ",
        Some(Place::Hand(Side::Right)) => "R ",
        _ => "",
    }
}

/// "Gargun 2, 4" for "Gargun 2, Gargun 4".
fn shortened(names: &[&str]) -> String {
    let stem = |name: &str| name.trim_end_matches(|c: char| c.is_ascii_digit()).len();
    let short = names.iter().enumerate().map(|(at, name)| {
        match at.checked_sub(1).map(|last| names[last]) {
            Some(last) if stem(name) < name.len() && last[..stem(last)] == name[..stem(name)] => {
                &name[stem(name)..]
            }
            _ => name,
        }
    });
    short.collect::<Vec<_>>().join(", ")
}
