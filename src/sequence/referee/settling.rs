//! Where an answer comes from: the tape, the program, or a person who has yet to give it.

use std::mem;

use super::{
    Commitment, DiceSource, Halt, Referee, Step,
    need::{Need, meets},
};
use crate::{
    dice::Dice,
    encounter::{About, By, Id, Key, Scope, Topic},
    sequence::{
        figures::Scene,
        question::{Answer, Choice, Context, Grope, Menu, Prompt, Question},
    },
};

impl Referee<'_> {
    pub(super) fn settle(
        &mut self,
        who: Option<Id>,
        about: About,
        pose: &dyn Fn(Scene) -> Prompt,
    ) -> Step<(Key, Prompt, Answer, By)> {
        let first = Key {
            scope: self.scope,
            who,
            about,
            nth: 0,
        };
        let nth = if self.is_unattended() {
            0
        } else {
            self.replay.ask(first) as u16
        };
        let key = Key { nth, ..first };

        if let Some(taped) = self.replay.find(key) {
            self.apply_rulings(taped.at)?;
            let prompt = pose(self.now());
            if prompt.admits(taped.answer, taped.by).is_ok() {
                return Ok((key, prompt, taped.answer, taped.by));
            }
        }
        self.apply_rulings(usize::MAX)?;
        let prompt = pose(self.now());
        let Some(answer) = self.automatic_answer(key, &prompt) else {
            let wound = self.needs.iter().rev().find_map(|need| match *need {
                Need::Wound(who, wound) => Some((who, wound)),
                _ => None,
            });
            return Err(Halt::Waiting(Box::new(Question { key, prompt, wound })));
        };
        if matches!(self.dice_source, DiceSource::Keyed(_)) {
            self.replay.keep(key, answer);
        }
        Ok((key, prompt, answer, By::Program))
    }

    /// In a forecast nobody sees a question, so a roll need not be posed as one.
    #[inline]
    pub(super) fn roll_unattended(
        &mut self,
        who: Option<Id>,
        about: About,
        dice: Dice,
    ) -> Option<(Key, Answer)> {
        match &mut self.dice_source {
            DiceSource::Stream(stream) if self.is_unattended => Some((
                Key {
                    scope: self.scope,
                    who,
                    about,
                    nth: 0,
                },
                Answer::Rolled(dice, stream.roll(dice)),
            )),
            _ => None,
        }
    }

    /// The answer to a question that is not worth asking.
    fn automatic_answer(&mut self, key: Key, prompt: &Prompt) -> Option<Answer> {
        let dice = match (&mut self.dice_source, prompt) {
            (DiceSource::Keyed(dice), _) => *dice,
            (DiceSource::Stream(stream), Prompt::Throw(throw)) => {
                return Some(Answer::Rolled(throw.dice, stream.roll(throw.dice)));
            }
            (DiceSource::Stream(_), _) if key.about == About::Choice(Topic::Aftermath) => {
                return None;
            }
            (DiceSource::Stream(_), Prompt::Menu(menu)) => {
                return Some(
                    menu.default
                        .or(menu.offers.first().map(|offer| offer.choice))
                        .map_or(Answer::Moot, Answer::Chose),
                );
            }
            (DiceSource::Stream(_), Prompt::Form(form)) => {
                return Some(Answer::Declared(form.default));
            }
            (DiceSource::Stream(_), Prompt::Shot(form)) => {
                return Some(Answer::Aimed(form.default));
            }
        };
        match prompt {
            Prompt::Menu(menu) if menu.offers.is_empty() => Some(Answer::Moot),
            // A killing is always asked about.
            Prompt::Menu(Menu {
                default: Some(Choice::Grope(Grope::Dispatch(_))),
                ..
            }) => None,
            Prompt::Menu(Menu {
                context: Context::Route(_),
                ..
            }) => None,
            Prompt::Menu(menu) if menu.open().count() == 1 => menu.default.map(Answer::Chose),
            Prompt::Menu(_) | Prompt::Form(_) | Prompt::Shot(_) => None,
            Prompt::Throw(_)
                if key
                    .who
                    .is_some_and(|who| self.fight.is_asked(who, key.roll_kind())) =>
            {
                None
            }
            Prompt::Throw(throw) => Some(dice.roll(key, throw.dice, 0)),
        }
    }

    /// Carries out the rulings that stand before `end` on the tape.
    pub(super) fn apply_rulings(&mut self, end: usize) -> Step<()> {
        while let Some((at, ruling)) = self.replay.next_ruling(end) {
            // The needs are set aside, so that the ruling's own procedure is never cut off half done.
            let needs = mem::take(&mut self.needs);
            let held: Vec<bool> = needs.iter().map(|&need| meets(self.now(), need)).collect();
            let commitment = if needs.iter().any(|need| matches!(need, Need::Turn(_))) {
                Commitment::Uncommitted
            } else {
                Commitment::Committed
            };
            let result = self.within(Scope::Ruling(at as u16), |referee| {
                (referee.carry_out)(referee, ruling, commitment)
            });
            self.needs = needs;
            result?;
            if let Some(depth) =
                (0..held.len()).find(|&depth| held[depth] && !meets(self.now(), self.needs[depth]))
            {
                return Err(Halt::NeedLost(depth));
            }
        }
        Ok(())
    }
}
