//! Characters made from scripted answers. Every expected figure is worked from the book.

mod by_hand;
mod drafts;
mod npcs;
mod options;
mod tables;

use super::{Draft, Progress, Switch, Switches};
use crate::{
    character::{Particular, Sheet},
    dice::Seed,
    rules::{Attribute, Tables},
};

struct Player {
    draft: Draft,
    progress: Progress,
}

impl Player {
    fn with(switches: &[Switch]) -> Self {
        let switches = switches
            .iter()
            .copied()
            .fold(Switches::gold(), Switches::with);
        let draft = Draft::new(Seed(1), switches);
        let progress = draft.progress(Tables::built_in());
        Self { draft, progress }
    }

    fn title(&self) -> String {
        self.progress
            .question
            .as_ref()
            .map_or("the end".into(), |question| question.key.title())
    }

    fn replay(&mut self) -> &mut Self {
        self.progress = self.draft.progress(Tables::built_in());
        self
    }

    /// Answers the open question, whose title must start so.
    #[track_caller]
    fn at(&mut self, title: &str, line: &str) -> &mut Self {
        assert!(
            self.title().starts_with(title),
            "expected {title:?}, and it asks {:?}",
            self.title()
        );
        self.draft
            .answer(self.progress.question.as_ref().unwrap(), line)
            .unwrap();
        self.replay()
    }

    /// Takes the defaults as far as that question, and answers it.
    #[track_caller]
    fn later(&mut self, title: &str, line: &str) -> &mut Self {
        self.skip_to(title).at(title, line)
    }

    #[track_caller]
    fn skip_to(&mut self, title: &str) -> &mut Self {
        while !self.title().starts_with(title) {
            assert!(
                self.progress.question.is_some(),
                "{title:?} was never asked"
            );
            self.at("", "");
        }
        self
    }

    /// Answers each question in turn. A line is the start of its title, a colon and a space, and the answer.
    #[track_caller]
    fn script(&mut self, script: &str) -> &mut Self {
        for line in script
            .split(['\n', ';'])
            .map(str::trim)
            .filter(|line| !line.is_empty())
        {
            let (title, answer) = line.split_once(':').unwrap();
            self.at(title, answer.trim());
        }
        self
    }

    #[track_caller]
    fn refusal(&mut self, line: &str) -> String {
        let before = self.draft.clone();
        let refusal = self
            .draft
            .answer(self.progress.question.as_ref().unwrap(), line)
            .unwrap_err();
        assert_eq!(self.draft, before);
        refusal.0
    }

    /// Answers anew the first question with that title.
    #[track_caller]
    fn change(&mut self, title: &str, line: &str) -> &mut Self {
        let mut keys = self.progress.answered.iter().map(|answered| &answered.key);
        let key = keys.find(|key| key.title().starts_with(title)).unwrap();
        self.progress = self.draft.progress_until(key, Tables::built_in());
        self.at(title, line)
    }

    fn finish(&mut self) -> &mut Self {
        self.draft.take_defaults(Tables::built_in());
        self.replay()
    }

    fn sheet(&self) -> &Sheet {
        &self.progress.sheet
    }

    fn score(&self, attribute: Attribute) -> i32 {
        self.sheet().score(attribute).get()
    }

    #[track_caller]
    fn ml(&self, skill: &str) -> i32 {
        self.sheet().skills[&Tables::built_in().skill(skill, &[]).unwrap()].get()
    }

    fn particular(&self, particular: Particular) -> String {
        self.sheet().background.get(particular).unwrap_or_default()
    }

    /// A human man of that parent, with 12 in everything and the sign of Tai.
    fn plain(switches: &[Switch], parent: &str) -> Self {
        let mut player = Self::with(switches);
        player
            .later("Species", "human")
            .at("Sex", "male")
            .later("Month", "Savor")
            .at("Day", "15")
            .later("Parent", parent);
        player.skip_to("Comeliness");
        for _ in 0..14 {
            player.at("", "=12");
        }
        player
    }
}
