//! Reading what a player types at a question.

use super::{
    question::{Answer, FORCED_SCORES, Form, Price, Question, Standing},
    roll::Roll,
};
use crate::{
    dice::divide_rounding,
    rules::Attribute,
    tape::By,
    words::{Name, Word, count, find, plain},
};

/// Character Generation 17: an attribute on d100 is five times one on 3d6.
const PERCENT_A_POINT: u32 = 5;

/// Why an answer was not taken. Nothing has changed.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

fn refuse<T>(why: impl ToString) -> Result<T, Refusal> {
    Err(Refusal(why.to_string()))
}

impl Question {
    /// Nothing takes the default. "force" in front is the GM's word.
    pub(in crate::chargen) fn read(&self, line: &str) -> Result<(Answer, By), Refusal> {
        let line = plain(line);
        let is_free_text = matches!(self.form, Form::Text) && self.rows.is_empty();
        let (text, by) = match line.split_once(' ') {
            Some((first, rest)) if first.eq_ignore_ascii_case("force") && !is_free_text => {
                (rest, By::Gm)
            }
            _ => (&*line, By::Table),
        };
        if text.is_empty() {
            return Ok((self.usual_answer(), By::Request));
        }
        let is_number = text.starts_with(|c: char| c.is_ascii_digit() || "=-−".contains(c));
        let answer = match &self.form {
            Form::Roll(roll) => number(roll, text, by)?,
            Form::LookUp(roll) if is_number => thrown(roll, text)?,
            Form::LookUp(_) | Form::Choice => Answer::Chose(self.row_named(text, by)?),
            Form::Text if text == "-" => Answer::Wrote(None),
            Form::Text => self.written(text, by)?,
            Form::Figure(limits) => Answer::Set(within(text, *limits.start(), *limits.end())?),
            Form::Pool { points, prices } => match text.rsplit_once(' ') {
                Some((attribute, score)) => adjusted(*points, prices, attribute, score, by)?,
                None => match self.row_named(text, by)? {
                    done if done == self.rows[0].label => Answer::Chose(done),
                    attribute => {
                        return refuse(format!(
                            "give a score too, such as \"{attribute} 12\" or \"{attribute} +1\""
                        ));
                    }
                },
            },
        };
        Ok((answer, by))
    }

    fn row_named(&self, text: &str, by: By) -> Result<String, Refusal> {
        let labels = self
            .rows
            .iter()
            .enumerate()
            .map(|(at, row)| (&row.label, at));
        let at = find("choice", text, labels)
            .map_err(|unknown| Refusal(unknown.with_nearest_names()))?;
        self.label_unless_barred(at, by)
    }

    fn label_unless_barred(&self, at: usize, by: By) -> Result<String, Refusal> {
        let label = &self.rows[at].label;
        match self.rows[at].standing {
            Standing::Barred(why) if by != By::Gm => refuse(format!(
                "{label}: {why}; \"force {label}\" takes it all the same"
            )),
            _ => Ok(label.clone()),
        }
    }

    /// A suggestion keeps its own spelling.
    fn written(&self, text: &str, by: By) -> Result<Answer, Refusal> {
        let text = match self.row_labelled(text) {
            Some(at) => self.label_unless_barred(at, by)?,
            None => text.to_owned(),
        };
        text.parse::<Name>()
            .map(|text| Answer::Wrote(Some(text)))
            .or_else(refuse)
    }
}

/// The dice, or "=14" for the result itself, or "70%" for one from a game that rolls d100.
fn number(roll: &Roll, text: &str, by: By) -> Result<Answer, Refusal> {
    let limited = |text: &str| within(text, *roll.limits.start(), *roll.limits.end());
    if !roll.is_choosable && by != By::Gm && (text.starts_with('=') || text.ends_with('%')) {
        return refuse("a design must roll this; \"force N\" sets it all the same");
    }
    if let Some(result) = text.strip_prefix('=').or((by == By::Gm).then_some(text)) {
        return limited(result).map(Answer::Set);
    }
    if let Some(percent) = text.strip_suffix('%') {
        let percent = within(percent, 1, 1_000)?.unsigned_abs();
        let converted = divide_rounding(percent, PERCENT_A_POINT).max(1);
        return limited(&converted.to_string()).map(Answer::Set);
    }
    let hint = |Refusal(why)| Refusal(format!("{why}. \"=N\" sets the result itself"));
    thrown(roll, text).map_err(hint)
}

fn within(text: &str, least: i32, most: i32) -> Result<i32, Refusal> {
    match text.trim().replace('−', "-").parse::<i64>() {
        Ok(figure) if (least.into()..=most.into()).contains(&figure) => Ok(figure as i32),
        Ok(figure) => refuse(format!(
            "that runs from {least} to {most}; the nearest is {}",
            figure.clamp(least.into(), most.into())
        )),
        Err(_) => refuse(format!("expected a number from {least} to {most}")),
    }
}

/// The sum of the dice, or the face of each: "14", "5 3 6" or "5+3+6".
fn thrown(roll: &Roll, text: &str) -> Result<Answer, Refusal> {
    let dice = roll.bare_dice();
    let sides = dice.sides();
    // The zeros of percentile dice are their highest roll.
    let figure = |part: &str| match part {
        "00" if sides == 100 => Some(100),
        "000" if sides == 1_000 => Some(1_000),
        _ => part.parse::<u16>().ok(),
    };
    let parts = text.split([' ', '+', ',']).filter(|part| !part.is_empty());
    let Some(figures) = parts.map(figure).collect::<Option<Vec<u16>>>() else {
        return refuse(format!(
            "expected what {dice} shows, as a sum or die by die"
        ));
    };
    let range = roll.range();
    let throw = match figures[..] {
        [sum] => {
            let sum = i32::from(sum);
            let constant = roll.dice.constant();
            // A height of 67 can only have its constant in it already.
            let has_constant = constant > *range.end() && range.contains(&(sum - constant));
            roll.totalling(if has_constant { sum - constant } else { sum })
        }
        // HarnMaster II makes a d30 of a d3 and a d10.
        [tens @ 1..=3, units @ 1..=10] if sides == 30 => {
            roll.totalling(((tens - 1) * 10 + units).into())
        }
        _ if figures.len() != dice.count() => {
            return refuse(format!(
                "{dice} is {}, not {}",
                count(dice.count(), "number"),
                figures.len()
            ));
        }
        _ if dice.total_of(&figures).is_none() => {
            return refuse(format!("a d{sides} shows 1 to {sides}"));
        }
        _ => roll.showing(figures),
    };
    if !range.contains(&throw.shown) {
        let (least, most) = range.into_inner();
        let nearest = throw.shown.clamp(least, most);
        return refuse(format!(
            "the dice show {least} to {most}, not {}; the nearest is {nearest}",
            throw.shown
        ));
    }
    Ok(Answer::Threw(throw))
}

/// "str 14", or "str +1".
fn adjusted(
    points: i32,
    prices: &[Price],
    attribute: &str,
    score: &str,
    by: By,
) -> Result<Answer, Refusal> {
    let in_full = |_| {
        find(
            "attribute",
            attribute,
            prices
                .iter()
                .map(|price| (price.attribute.in_full(), price.attribute)),
        )
    };
    let attribute = Attribute::typed(attribute)
        .or_else(in_full)
        .or_else(refuse)?;
    let Some(price) = prices.iter().find(|price| price.attribute == attribute) else {
        return refuse(format!("{} is not bought with points", attribute.in_full()));
    };
    let wanted = if score.starts_with(['+', '-', '−']) {
        price.score + within(score, -200, 200)?
    } else {
        within(score, 1, 200)?
    };
    let limits = if by == By::Gm {
        &FORCED_SCORES
    } else {
        &price.limits
    };
    let wanted = within(&wanted.to_string(), *limits.start(), *limits.end())?;
    let cost = (wanted - price.score) * price.cost;
    if cost > points.max(0) && by != By::Gm {
        let name = attribute.abbreviation();
        let most = price.score + points.max(0) / price.cost;
        return refuse(format!(
            "{name} {wanted} costs {cost}, and the pool has {points}; the most is {name} {most}"
        ));
    }
    Ok(Answer::Adjusted(attribute, wanted))
}
