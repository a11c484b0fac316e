//! Telling what only the supplements have.

use super::{Narrator, Tone, Voice, hexes_in_words};
use crate::{
    encounter::{Event, Id, Intent, Phase, Stance, Tactic, Underway},
    report::phrases::phase,
    rules::Condition,
    words::{capitalised, count},
};

impl Narrator<'_> {
    pub(super) fn tell_tactic(&mut self, tactic: &Tactic, ruled: bool) {
        let fight = self.fight;
        let name = |who: Id| fight[who].name();
        let sentence = match *tactic {
            Tactic::PhaseBegan(Phase::Action) => return,
            Tactic::PhaseBegan(which) => {
                self.close(ruled);
                (self.passage.text, self.passage.tone) =
                    (capitalised(&phase(which).unwrap_or_default()), Tone::Phase);
                return;
            }
            Tactic::Underway(who, None) if ruled => format!("{} breaks off", name(who)),
            // It is told of as it begins, and again when it has its effect.
            Tactic::Underway(
                who,
                Some(Underway {
                    ref intent,
                    left,
                    of,
                }),
            ) if left + 1 == of => match intent {
                Intent::Strike(attack) => {
                    format!("{} sets to strike {}", name(who), name(attack.target))
                }
                Intent::Shoot(shot) => {
                    format!("{} draws a bead on {}", name(who), name(shot.target))
                }
                Intent::Cast(casting) => format!("{} begins {}", name(who), casting.name),
                Intent::Load => format!("{} begins to load", name(who)),
                Intent::Engage(foe) => format!("{} makes for {}", name(who), name(*foe)),
                Intent::Surprised | Intent::Stunned if self.in_sentence => {
                    return self.add(format!(", {} in all", count(of, "count")));
                }
                Intent::Surprised | Intent::Stunned => {
                    format!("{} loses {}", name(who), count(of, "count"))
                }

                Intent::Move(..) | Intent::Recover | Intent::Busy => return,
            },
            Tactic::Stance(who, Stance::Desperate) => format!("{} will strike in haste", name(who)),
            Tactic::Stance(who, Stance::Steady) => {
                format!("{} will strike in good time", name(who))
            }
            Tactic::Stance(who, Stance::Delayed) => {
                format!("{} will take longer over each strike", name(who))
            }
            Tactic::Stuck(who, Some(_)) => {
                format!("{}'s weapon is stuck{}", name(who), self.last_roll())
            }
            Tactic::Stuck(who, None) => {
                format!("{} wrenches the weapon free{}", name(who), self.last_roll())
            }
            Tactic::Rapid(who) => format!("{} shoots rapidly", name(who)),
            Tactic::Pinpoint(who, Some(aim)) => {
                format!(
                    "{} aims for the {}{}",
                    name(who),
                    aim.side.map(|side| format!("{side} ")).unwrap_or_default(),
                    aim.part
                )
            }
            Tactic::Feinted(who, 1..) => format!("{} falls for it", name(who)),
            Tactic::Cover(who, bonus @ 1..) => {
                format!(
                    "{} takes cover{}",
                    name(who),
                    self.figures(format!(" (+{bonus} Dodge)"))
                )
            }
            Tactic::Pressed(who, pressure)
                if matches!(self.previous(), Some(Event::Stanched { .. })) =>
            {
                format!(
                    "{} must keep up the pressure until round {}",
                    name(who),
                    pressure.until
                )
            }
            Tactic::Condition(who, Condition::Sleep(hours)) => format!(
                "{} has lost {} of sleep",
                who.map_or("everyone", |who| name(who)),
                count(hours.get(), "hour")
            ),
            Tactic::Condition(who, condition) => {
                format!(
                    "for {}: {condition}",
                    who.map_or("the field", |who| name(who))
                )
            }
            Tactic::ConditionLifted(who, kind) => {
                format!("for {}: {kind} as for the field", name(who))
            }
            Tactic::Hooked { who, feet: 0 } => {
                format!(
                    "{} fumbles the grappling hook{}",
                    name(who),
                    self.last_roll()
                )
            }
            Tactic::Hooked { who, feet } => format!(
                "{} throws the grappling hook {feet} feet, or half that upwards{}",
                name(who),
                self.last_roll()
            ),
            Tactic::Refreshed { who, points } if self.voice == Voice::Gm => {
                format!("{}'s fatigue index falls by {points}", name(who))
            }
            Tactic::Scattered {
                direction, hexes, ..
            } => {
                let way = match direction {
                    1 => "high",
                    2 => "high and right",
                    3 | 4 => "right",
                    5 => "low and right",
                    6 => "low",
                    7 => "low and left",
                    8 | 9 => "left",
                    _ => "high and left",
                };
                format!("it goes {} {way}", hexes_in_words(hexes))
            }
            _ => return,
        };
        self.say(sentence);
    }
}
