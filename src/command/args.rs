//! Taking a command's words from the front, where a name may be several of them.

use std::str::FromStr;

use super::Mistake;
use crate::{
    dice::Level,
    encounter::{Expiry, Id, SideId},
    game::Game,
    sequence::Scene,
    words::{NoMatch, Word, exactly, find, plain},
};

/// No name is looked for in more words than this.
const LONGEST_NAME: usize = 12;

/// Stands for the comma of a list. Nobody can type it, since it has a space in it.
const AND_ALSO: &str = "and also";

#[derive(Clone)]
pub struct Args<'a> {
    words: Vec<&'a str>,
    pub game: &'a Game,
    /// The line began with `force`.
    pub is_forced: bool,
}

impl<'a> Args<'a> {
    pub fn new(text: &'a str, game: &'a Game) -> Self {
        Self {
            words: text.split_whitespace().collect(),
            game,
            is_forced: false,
        }
    }

    pub fn now(&self) -> Scene<'a> {
        self.game.now()
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub fn finish(&self) -> Result<(), Mistake> {
        if self.is_empty() {
            Ok(())
        } else {
            Err(Mistake(format!(
                "did not expect \"{}\"",
                plain(&self.words.join(" "))
            )))
        }
    }

    /// All that is left, as it was typed.
    pub fn rest(&mut self) -> String {
        std::mem::take(&mut self.words).join(" ")
    }

    pub fn text(&mut self, expected: &str) -> Result<String, Mistake> {
        if self.is_empty() {
            Err(self.expected(expected))
        } else {
            Ok(self.rest())
        }
    }

    pub fn expected(&self, what: &str) -> Mistake {
        Mistake(match self.words.first() {
            Some(word) => format!("expected {what}, not \"{}\"", plain(word)),
            None => format!("expected {what}"),
        })
    }

    /// Takes the next word if `read` can use it.
    pub fn next_if<T>(&mut self, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let value = read(self.words.first()?.trim_end_matches(','))?;
        self.words.remove(0);
        Some(value)
    }

    pub fn keyword(&mut self, keyword: &str) -> bool {
        self.next_if(|word| word.eq_ignore_ascii_case(keyword).then_some(()))
            .is_some()
    }

    /// Takes the last `keyword` and everything after it.
    pub fn tail(&mut self, keyword: &str) -> Option<Self> {
        let at = self
            .words
            .iter()
            .rposition(|word| word.eq_ignore_ascii_case(keyword))?;
        let words = self.words.split_off(at).split_off(1);
        Some(Self { words, ..*self })
    }

    /// Takes the last `keyword` and what `read` makes of all that follows it.
    pub fn option<T>(
        &mut self,
        keyword: &str,
        read: impl FnOnce(&mut Self) -> Result<T, Mistake>,
    ) -> Result<Option<T>, Mistake> {
        let Some(mut tail) = self.tail(keyword) else {
            return Ok(None);
        };
        let value = read(&mut tail)?;
        tail.finish().map(|()| Some(value))
    }

    /// Takes each of `keywords` and the words after it, in whatever order they come.
    pub fn clauses(&mut self, keywords: &[&'static str]) -> Clauses<'a> {
        let keyword = |word: &&str| {
            keywords
                .iter()
                .copied()
                .find(|keyword| keyword.eq_ignore_ascii_case(word))
        };
        let mut clauses = Vec::new();
        while let Some(last) = self.words.iter().rev().find_map(keyword) {
            clauses.extend(self.tail(last).map(|tail| (last, tail)));
        }
        Clauses(clauses)
    }

    /// Takes "in 3 rounds" or the like from the end, and gives the number.
    pub fn rounds_after(&mut self, keyword: &str) -> Result<Option<u32>, Mistake> {
        let is_rounds = |word: &str| {
            ["round", "rounds"]
                .iter()
                .any(|unit| unit.eq_ignore_ascii_case(word))
        };
        match self.words[..] {
            [.., opening, _, unit] if opening.eq_ignore_ascii_case(keyword) && is_rounds(unit) => {
                self.option(keyword, Self::rounds)
            }
            _ => Ok(None),
        }
    }

    /// "3 rounds", or just "3".
    pub fn rounds(&mut self) -> Result<u32, Mistake> {
        let rounds = self.number("a number of rounds", 1, Expiry::MOST_ROUNDS as i32)?;
        let _ = self.keyword("rounds") || self.keyword("round");
        Ok(rounds)
    }

    pub fn is_dice(&self) -> bool {
        self.words
            .first()
            .is_some_and(|word| starts_with_dice(word))
    }

    pub fn last_word(&mut self) -> Self {
        Self {
            words: self.words.pop().into_iter().collect(),
            ..*self
        }
    }

    pub fn maybe_number<T: FromStr>(&mut self) -> Option<T> {
        self.next_if(|word| word.replace('−', "-").parse().ok())
    }

    /// A whole number within `least..=most`.
    pub fn number<T: TryFrom<i32>>(
        &mut self,
        what: &str,
        least: i32,
        most: i32,
    ) -> Result<T, Mistake> {
        let within = |word: &str| {
            word.replace('−', "-")
                .parse()
                .ok()
                .filter(|number| (least..=most).contains(number))
        };
        let number = self
            .next_if(within)
            .and_then(|number: i32| number.try_into().ok());
        number.ok_or_else(|| self.expected(&format!("{what} from {least} to {most}")))
    }

    pub fn is_number(&self) -> bool {
        self.words
            .first()
            .is_some_and(|word| word.bytes().all(|byte| byte.is_ascii_digit()))
    }

    pub fn is_level(&self) -> bool {
        self.words.first().is_some_and(|word| {
            Level::ALL.iter().any(|level| {
                level
                    .word()
                    .eq_ignore_ascii_case(word.trim_end_matches(','))
            })
        })
    }

    pub fn starts_signed(&self) -> bool {
        self.words
            .first()
            .is_some_and(|word| word.starts_with(['+', '-', '−']))
    }

    pub fn word<W: Word>(&mut self) -> Result<W, Mistake> {
        self.phrase(&format!("a {}", W::NOUN), W::typed)
    }

    /// Takes the longest run of words that `read` can use.
    pub fn phrase<T>(
        &mut self,
        expected: &str,
        read: impl Fn(&str) -> Result<T, NoMatch>,
    ) -> Result<T, Mistake> {
        let mut mistake = None;
        // "gar +5" is no name for Gargun 5.
        let unsigned = self
            .words
            .iter()
            .skip(1)
            .take_while(|word| !is_signed(word) && **word != AND_ALSO)
            .count()
            + 1;
        for length in (1..=self.words.len().min(unsigned).min(LONGEST_NAME)).rev() {
            match read(self.words[..length].join(" ").trim_end_matches(',')) {
                Ok(value) => {
                    self.words.drain(..length);
                    return Ok(value);
                }
                Err(ambiguous) if ambiguous.is_ambiguous() => return Err(ambiguous.into()),
                Err(unknown) => mistake = Some(unknown.into()),
            }
        }
        Err(mistake.unwrap_or_else(|| self.expected(expected)))
    }

    pub fn person(&mut self) -> Result<Id, Mistake> {
        let now = self.now();
        self.phrase("a combatant", |name| person(now, name))
    }

    /// Someone named, if the next words name anyone.
    pub fn maybe_person(&mut self) -> Result<Option<Id>, Mistake> {
        let now = self.now();
        let names_someone =
            |word: &&str| person(now, word).map_or_else(|error| error.is_ambiguous(), |_| true);
        let is_name = self
            .words
            .first()
            .is_some_and(|word| word.starts_with(char::is_alphabetic) && names_someone(word));
        if is_name {
            self.person().map(Some)
        } else {
            Ok(None)
        }
    }

    /// Someone named, or else whoever the open question is about.
    pub fn person_or_subject(&mut self) -> Result<Id, Mistake> {
        self.maybe_person()?
            .or(self.game.question().key.who)
            .ok_or_else(|| self.expected("a combatant"))
    }

    /// One combatant, a whole side or "all"; or several of those, with commas between.
    pub fn people(&mut self) -> Result<Vec<Id>, Mistake> {
        let mut people = Vec::new();
        loop {
            self.split_list();
            let before = self.words.clone();
            for who in self.group()? {
                if !people.contains(&who) {
                    people.push(who);
                }
            }
            let last_taken = before[before.len() - self.words.len() - 1];
            let is_joined = self.keyword(AND_ALSO);
            let goes_on = is_joined || (last_taken.ends_with(',') && self.clone().person().is_ok());
            if !goes_on {
                return Ok(people);
            }
        }
    }

    /// The same, where a comma and a space may part these from the next who are named.
    pub fn group_before_another(&mut self) -> Result<Vec<Id>, Mistake> {
        let is_list = self
            .words
            .first()
            .is_some_and(|word| word.trim_end_matches(',').contains(','));
        if is_list { self.people() } else { self.group() }
    }

    /// Makes words of "gar1,gar2", unless that is somebody's name.
    fn split_list(&mut self) {
        let is_list = |word: &&str| word.trim_end_matches(',').contains(',');
        let is_in_a_name = |word: &&str| self.now().all().any(|each| each.name().contains(word));
        let Some(at) = self.words.iter().position(is_list) else {
            return;
        };
        let word = self.words[at];
        let first = word.split(',').next().unwrap_or_default();
        let name = [&self.words[..at], &[first]].concat().join(" ");
        let mut opening = Args::new(&name, self.game);
        if opening.group().is_ok() && opening.is_empty() && !is_in_a_name(&word) {
            let rest = &word[first.len() + 1..];
            self.words.splice(at..=at, [first, AND_ALSO, rest]);
        }
    }

    /// One combatant, a whole side, or "all".
    pub fn group(&mut self) -> Result<Vec<Id>, Mistake> {
        let now = self.now();
        let of = |side: Option<SideId>| {
            now.everyone()
                .filter(|each| side.is_none_or(|side| each.side == side))
                .map(|each| each.id)
                .collect()
        };
        if self.keyword("all") {
            return Ok(of(None));
        }
        self.phrase("a combatant or a side", |name| {
            let named = exactly(
                "combatant",
                name,
                now.fight.all().map(|each| (each.name(), vec![each.id])),
            );
            let side = || {
                exactly(
                    "side",
                    name,
                    now.side_ids().map(|side| (now.fight.side_name(side), side)),
                )
            };
            named
                .or_else(|_| side().map(|side| of(Some(side))))
                .or_else(|_| person(now, name).map(|id| vec![id]))
        })
    }
}

/// Someone taken out of the fight is found only if nobody in it fits.
pub fn person(now: Scene, name: &str) -> Result<Id, NoMatch> {
    find(
        "combatant",
        name,
        now.everyone().map(|each| (each.name(), each.id)),
    )
    .or_else(|error| match error {
        NoMatch::Unknown { .. } => find(
            "combatant",
            name,
            now.all().map(|each| (each.name(), each.id)),
        ),
        ambiguous => Err(ambiguous),
    })
}

/// A dash by itself may be part of a name: "Carter - Hob".
fn is_signed(word: &str) -> bool {
    word.strip_prefix(['+', '-', '−'])
        .is_some_and(|rest| !rest.is_empty())
}

/// Whether the first word is what a die showed: "37", "4+5+3" or "ms".
pub fn starts_with_dice(text: &str) -> bool {
    let word = text
        .trim_start()
        .split([' ', ',', '*'])
        .next()
        .unwrap_or_default();
    let is_figures = word.starts_with(|c: char| c.is_ascii_digit())
        && word.chars().all(|c| c.is_ascii_digit() || c == '+');
    is_figures
        || Level::ALL
            .iter()
            .any(|level| level.word().eq_ignore_ascii_case(word))
}

/// The parts of a command that each begin with a keyword.
pub struct Clauses<'a>(Vec<(&'static str, Args<'a>)>);

impl<'a> Clauses<'a> {
    pub fn read<T>(
        &self,
        keyword: &str,
        read: impl FnOnce(&mut Args<'a>) -> Result<T, Mistake>,
    ) -> Result<Option<T>, Mistake> {
        let mut given = self.0.iter().filter(|(own, _)| *own == keyword);
        let Some((_, words)) = given.next() else {
            return Ok(None);
        };
        if given.next().is_some() {
            return Err(Mistake(format!("\"{keyword}\" is given twice")));
        }
        let mut words = words.clone();
        let value = read(&mut words)?;
        words.finish().map(|()| Some(value))
    }
}
