//! Finishing the command or the name that is being typed.

use tiny_sort::stable::sort;

use super::Spec;
use crate::{
    character::{Field, Leaning, Particular},
    chargen::{Commission, Experience},
    encounter::{OrderWord, RollKind, State},
    game::Pace,
    map::{Barrier, Ground},
    report::{Chart, Format},
    rules::{Aspect, Attribute, ConditionKind, Month, Part, Switch},
    sequence::Scene,
    words::{Name, Word, abbreviates, fold, search},
};

/// The kinds of name that a command takes.
#[derive(Clone, Copy)]
pub enum Takes {
    People,
    Sides,
    Characters,
    States,
    Places,
    Aspects,
    Rolls,
    Skills,
    Weapons,
    Gear,
    Fields,
    Folk,
    Options,
    Presets,
    Charts,
    Formats,
    Conditions,
    Paces,
    Orders,
    Terrain,
    Months,
    Wares,
    Observances,
    Invocations,
    Leanings,
    Camps,
    Tasks,
}

pub struct Completion {
    /// What is offered.
    pub word: String,
    /// The whole line, once it is taken.
    pub line: String,
    /// Set while the command itself is being chosen.
    pub command: Option<&'static Spec>,
}

/// `characters` are the names in the roster and the stock.
pub fn complete(line: &str, now: Scene, characters: &[Name]) -> Vec<Completion> {
    let line = line.trim_start();
    let Some((first, rest)) = line.split_once(' ') else {
        return commands(line);
    };
    let Some(spec) = Spec::named(first) else {
        return Vec::new();
    };
    let mut names: Vec<String> = Vec::new();
    for name in spec
        .takes
        .iter()
        .flat_map(|&takes| names_of(takes, now, characters, rest))
    {
        if names.last() != Some(&name) {
            names.push(name);
        }
    }

    // A name may be several words, so the longest tail that fits anything is the one being typed.
    let starts = [0]
        .into_iter()
        .chain(rest.match_indices(' ').map(|(at, _)| at + 1));
    for start in starts.filter(|&start| rest.len() - start <= 60) {
        let tail = &rest[start..];
        let is_finished = tail.ends_with(' ') && names.iter().any(|name| fold(name) == fold(tail));
        if is_finished
            || (fold(tail).is_empty() && !rest.is_empty())
            || tail.starts_with(|c: char| !c.is_alphabetic())
        {
            continue;
        }
        let begun = names
            .iter()
            .filter(|name| fold(name).starts_with(&fold(tail)) || abbreviates(tail, name));
        let found = search(tail, begun.map(|name| (name, name)));
        if !found.is_empty() {
            let completion = |word: &String| Completion {
                word: word.clone(),
                line: format!("{first} {}{word} ", &rest[..start]),
                command: None,
            };
            return found.into_iter().map(completion).collect();
        }
    }
    Vec::new()
}

/// By name first, then by any word of the help, which makes it a palette.
fn commands(typed: &str) -> Vec<Completion> {
    let mut specs = search(typed, Spec::ALL.iter().map(|spec| (spec.name(), spec)));
    let key = fold(typed);
    let by_help = Spec::ALL.iter().filter(|spec| {
        spec.help
            .split(' ')
            .any(|word| fold(word).starts_with(&key))
    });
    let others: Vec<&Spec> = by_help
        .filter(|spec| !specs.iter().any(|found| found.name() == spec.name()))
        .collect();
    specs.extend(others);
    specs
        .into_iter()
        .map(|spec| Completion {
            word: spec.name().into(),
            line: format!("{} ", spec.name()),
            command: Some(spec),
        })
        .collect()
}

fn names_of(takes: Takes, now: Scene, characters: &[Name], typed: &str) -> Vec<String> {
    fn all(names: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
        names.into_iter().map(|name| name.to_string()).collect()
    }
    let tables = now.tables;
    match takes {
        Takes::People => all(now.everyone().map(|each| each.name())),
        Takes::Sides => all(&now.sides),
        Takes::Characters => all(characters),
        Takes::States => all(State::ALL),
        Takes::Places => all(Part::anatomy()),
        Takes::Aspects => all(Aspect::ALL),
        Takes::Rolls => all(RollKind::ALL),
        Takes::Skills => [
            all(tables.skills.iter().map(|row| &row.name)),
            all(Attribute::ALL),
        ]
        .concat(),
        Takes::Weapons => {
            let mut names = all(now
                .everyone()
                .flat_map(|each| &each.sheet.weapons)
                .map(|weapon| weapon.family()));
            sort(&mut names);
            names
        }
        Takes::Gear => [
            all(tables.weapons.iter().map(|weapon| weapon.family())),
            all(tables.armour_names()),
        ]
        .concat(),
        Takes::Fields => [all(Field::ALL), all(Particular::ALL)].concat(),
        Takes::Folk => [
            all(Commission::occupations()),
            all(Experience::ALL),
            all(Commission::species()),
        ]
        .concat(),
        Takes::Options => match typed
            .split_once(' ')
            .and_then(|(name, _)| Switch::spelt(name).ok())
        {
            Some(switch) => all((switch.values)()),
            None => all(Switch::ALL.iter().map(Switch::name)),
        },
        Takes::Presets => all(tables.presets.iter().map(|preset| &preset.name)),
        Takes::Charts => all(Chart::ALL),
        Takes::Conditions => all(ConditionKind::ALL),
        Takes::Paces => all(Pace::ALL),
        Takes::Orders => all(OrderWord::ALL),
        Takes::Terrain => [all(Ground::ALL), all(Barrier::ALL)].concat(),
        Takes::Formats => all(Format::ALL),
        Takes::Months => all(Month::ALL),
        Takes::Wares => [
            names_of(Takes::Gear, now, characters, typed),
            all(tables.gear.iter().map(|article| &article.name)),
        ]
        .concat(),
        Takes::Observances => all(tables
            .churches()
            .observances
            .iter()
            .map(|observance| &observance.name)),
        Takes::Invocations => all(tables
            .rites
            .invocations
            .iter()
            .map(|invocation| &invocation.name)),
        Takes::Leanings => all(Leaning::ALL),
        Takes::Camps => all(super::campaign::road::Living::ALL),
        Takes::Tasks => all(tables
            .tasks_of(now.options.task_tables)
            .flat_map(|task| [&task.name].into_iter().chain(task.words()))),
    }
}
