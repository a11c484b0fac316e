//! `task`.

use super::{Parsed, skills::skill, undertaking};
use crate::{
    command::{Command, Mistake, View, args::Args, several},
    encounter::Id,
    report::Chart,
    rules::{
        Attribute,
        campaign::{Figure, Task},
    },
    sequence::{Attempt, Undertaking},
    words::{Word, find, list},
};

const LARGEST_FIGURE: i32 = 1_000_000;

pub fn task(args: &mut Args) -> Parsed {
    if args.is_empty() {
        return Ok(Command::Show(View::Chart(Chart::Tasks)));
    }
    several::for_each(args, attempt)
}

fn attempt(args: &mut Args, who: Id) -> Parsed {
    let now = args.now();
    let helping = args.option("with", Args::person)?;
    let tasks = || {
        now.tables
            .tasks_of(now.options.task_tables)
            .map(|task| (&task.name, task))
    };
    // "climbing" is "climb".
    let stem = |name: &str| {
        tasks()
            .find(|(task, _)| name.ends_with("ing") && name.starts_with(task.trim_end_matches('e')))
            .map(|(_, task)| task)
    };
    let task = args.phrase("a task", |name| {
        find("task", name, tasks())
            .or_else(|unknown| stem(name).filter(|_| !name.contains(' ')).ok_or(unknown))
    })?;
    let mut attempt = Attempt {
        who,
        task: task.name,
        words: Vec::new(),
        skill: None,
        attribute: None,
        figure: None,
        helping,
    };
    while !args.is_empty() {
        particular(args, task, &mut attempt)?;
    }
    let is_of_attribute = matches!(task.figure, Figure::Multiple | Figure::Dice);
    if helping.is_some() && task.helping.is_none() {
        Err(Mistake(format!("\"{}\" is done alone", task.name)))
    } else if is_of_attribute && attempt.attribute.is_none() {
        Err(args.expected("an attribute"))
    } else if task.test.needs_a_name() && !is_of_attribute && attempt.skill.is_none() {
        Err(args.expected("a skill"))
    } else {
        Ok(Command::Rule(undertaking(Undertaking::Task(attempt))))
    }
}

/// A number, one of the task's own words, an attribute or a skill.
fn particular(args: &mut Args, task: &Task, attempt: &mut Attempt) -> Result<(), Mistake> {
    let words = || task.words().map(|word| (word, *word));
    if task.figure != Figure::Unused && (args.is_number() || args.starts_signed()) {
        let least = if matches!(task.figure, Figure::PerPoint(_) | Figure::Subtracted) {
            -LARGEST_FIGURE
        } else {
            1
        };
        attempt.figure = Some(args.number("a number", least, LARGEST_FIGURE)?);
    } else if let Ok(word) = args.phrase("a word", |word| find("word", word, words())) {
        attempt.words.push(word);
    } else if !task.test.takes_a_name() {
        let words = Some(list(task.words(), "or")).filter(|words| !words.is_empty());
        return Err(args.expected(words.as_deref().unwrap_or("nothing more")));
    } else if let Some(attribute) = args.next_if(|word| Attribute::spelt(word).ok()) {
        attempt.attribute = Some(attribute);
    } else {
        attempt.skill = Some(skill(args, attempt.who)?);
    }
    Ok(())
}
