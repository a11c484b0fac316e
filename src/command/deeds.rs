//! Ordinary deeds, as they are typed.

use super::{Command, Mistake, args::Args, rulings};
use crate::{
    encounter::{About, Deed, Id, Topic},
    rules::Score,
    sequence::{Answer, Choice},
    words::plain,
};

/// Reads the rest of a deed by that combatant.
type Reader = fn(&mut Args, Id) -> Result<Deed, Mistake>;

/// The deed of whoever is choosing an action.
pub fn command(args: &mut Args, read: Reader) -> Result<Command, Mistake> {
    let key = args.game.question().key;
    let Some(who) = key
        .who
        .filter(|_| key.about == About::Choice(Topic::Action))
    else {
        return Err(Mistake(
            "that takes a turn, and nobody is choosing an action now".into(),
        ));
    };
    Ok(Command::Choose(Answer::Chose(Choice::Deed(read(
        args, who,
    )?))))
}

/// What follows "other": one of the deeds that have a word, or anything at all.
pub fn described(args: &mut Args, who: Id) -> Result<Deed, Mistake> {
    let readers: [(&str, Reader); 4] = [
        ("drag", drag),
        ("give", give),
        ("drink", drink),
        ("guard", stand_guard),
    ];
    let as_typed = args.clone().rest();
    match readers.iter().find(|(word, _)| args.keyword(word)) {
        Some((_, read)) => read(args, who).and_then(|deed| args.finish().map(|()| deed)),
        None => Ok(Deed::Described(as_typed.parse()?)),
    }
}

fn someone_at_hand(args: &mut Args, who: Id) -> Result<Id, Mistake> {
    let now = args.now();
    let other = args.person()?;
    let name = now[other].name();
    if other == who {
        Err(Mistake(format!(
            "it is {name}'s own turn; name someone else"
        )))
    } else if now[other].is_waiting() || !now.can_touch(who, other) {
        Err(Mistake(format!("{name} is too far off")))
    } else {
        Ok(other)
    }
}

pub fn drag(args: &mut Args, who: Id) -> Result<Deed, Mistake> {
    let friend = someone_at_hand(args, who)?;
    args.keyword("clear");
    Ok(Deed::Drag(friend))
}

/// A weapon of theirs changes sheets. Anything else is only logged.
pub fn give(args: &mut Args, who: Id) -> Result<Deed, Mistake> {
    let taker = args.option("to", |tail| someone_at_hand(tail, who))?;
    let to = taker.ok_or_else(|| Mistake("expected \"to\" and whom it is for".into()))?;
    let mut as_weapon = args.clone();
    let text = args.text("something to give")?;
    let is_a_weapon = args.now().tables.weapon(&text, Score::AVERAGE).is_ok();
    Ok(match rulings::gear::weapon(&mut as_weapon, who) {
        Ok((slot, name)) if as_weapon.is_empty() => Deed::Give {
            to,
            thing: name,
            slot: Some(slot),
        },
        _ if is_a_weapon => {
            return Err(Mistake(format!(
                "{} has no {}",
                args.now()[who].name(),
                plain(&text)
            )));
        }
        _ => Deed::Give {
            to,
            thing: text.parse()?,
            slot: None,
        },
    })
}

pub fn drink(args: &mut Args, _: Id) -> Result<Deed, Mistake> {
    let draught = (!args.is_empty())
        .then(|| args.rest().parse())
        .transpose()?;
    Ok(Deed::Drink(draught))
}

fn stand_guard(args: &mut Args, _: Id) -> Result<Deed, Mistake> {
    args.keyword("over");
    let friend = (!args.is_empty()).then(|| args.person()).transpose()?;
    Ok(Deed::StandGuard(friend))
}
