//! Asking someone to choose, or to declare an attack.

use super::{Referee, Step};
use crate::{
    encounter::{About, Attack, By, Event, Id, Shot, Topic},
    sequence::{
        figures::Scene,
        question::{Answer, Choice, Form, Menu, Offer, Prompt, ShotForm},
    },
};

impl Referee<'_> {
    /// Asks for a choice. An empty menu gives nothing, and one with a single way on is not asked.
    pub fn choose(
        &mut self,
        who: impl Into<Option<Id>>,
        topic: Topic,
        menu: impl Fn(Scene) -> Menu,
    ) -> Step<Option<Choice>> {
        let (key, prompt, answer, by) = self.settle(who.into(), About::Choice(topic), &|now| {
            Prompt::Menu(menu(now))
        })?;
        let (Prompt::Menu(menu), Answer::Chose(choice)) = (prompt, answer) else {
            return Ok(None);
        };
        if let Some(who) = key.who {
            if by == By::Gm
                && (!menu.permits(choice)
                    || matches!(choice, Choice::Course(course) if course.is_forced))
            {
                self.record(Event::Gm(Box::new(Event::Allowed(who))));
            } else if menu.default != Some(choice)
                && let Some(habit) = choice.habit()
            {
                self.record(Event::Preferred(who, habit));
            }
        }
        Ok(Some(choice))
    }

    /// The same, where the default can be found with less work than the whole menu takes.
    #[inline]
    pub fn choose_usually(
        &mut self,
        who: Id,
        topic: Topic,
        usual: impl Fn(Scene) -> Option<Choice>,
        menu: impl Fn(Scene) -> Menu,
    ) -> Step<Option<Choice>> {
        if self.is_unattended()
            && let Some(choice) = usual(self.now())
        {
            debug_assert_eq!(Some(choice), menu(self.now()).default);
            return Ok(Some(choice));
        }
        self.choose(who, topic, menu)
    }

    /// Asks for an attack declaration, if there is anyone to attack.
    pub fn declare(
        &mut self,
        who: Id,
        form: impl Fn(Scene) -> Option<Form>,
    ) -> Step<Option<Attack>> {
        let prompt =
            |now: Scene| form(now).map_or_else(|| Prompt::Menu(Menu::default()), Prompt::Form);
        let (_, prompt, answer, _) =
            self.settle(Some(who), About::Choice(Topic::Declaration), &prompt)?;
        let Answer::Declared(attack) = answer else {
            return Ok(None);
        };
        if prompt.admits(answer, By::Table).is_err() {
            self.record(Event::Gm(Box::new(Event::Allowed(who))));
        }
        Ok(Some(attack))
    }

    /// The same, where the default can be found with less work than the whole form takes.
    #[inline]
    pub fn declare_usually(
        &mut self,
        who: Id,
        usual: impl Fn(Scene) -> Option<Attack>,
        form: impl Fn(Scene) -> Option<Form>,
    ) -> Step<Option<Attack>> {
        if self.is_unattended() {
            Ok(usual(self.now()))
        } else {
            self.declare(who, form)
        }
    }

    /// Asks for a missile attack declaration, if there is anything to shoot and anyone to shoot at.
    pub fn aim(&mut self, who: Id, form: impl Fn(Scene) -> Option<ShotForm>) -> Step<Option<Shot>> {
        let prompt =
            |now: Scene| form(now).map_or_else(|| Prompt::Menu(Menu::default()), Prompt::Shot);
        let (.., answer, _) = self.settle(Some(who), About::Choice(Topic::Shot), &prompt)?;
        Ok(if let Answer::Aimed(shot) = answer {
            Some(shot)
        } else {
            None
        })
    }

    /// Asks for a yes or a no.
    pub fn agrees(&mut self, who: Id, topic: Topic, usually: Usually) -> Step<bool> {
        let default = usually == Usually::Yes;
        let menu = |_: Scene| Menu::of([default, !default].map(|so| Offer::new(Choice::Agree(so))));
        Ok(self.choose(who, topic, menu)? == Some(Choice::Agree(true)))
    }
}

/// The default of a question that takes a yes or a no.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Usually {
    Yes,
    No,
}

impl Usually {
    pub fn yes_if(condition: bool) -> Self {
        if condition { Self::Yes } else { Self::No }
    }
}
