//! What is typed about the map: moves, and the GM's rulings on it.

pub mod course;
pub mod rulings;

use super::{Mistake, args::Args};
use crate::map::{Hex, Map};

fn map_of<'a>(args: &Args<'a>) -> Result<&'a Map, Mistake> {
    args.now()
        .fight
        .map()
        .ok_or_else(|| Mistake("this fight has no map; \"map new 20 12\" starts one".into()))
}

/// The next word, if it names a hex. It must be on the map.
fn maybe_hex(args: &mut Args) -> Result<Option<Hex>, Mistake> {
    let map = map_of(args)?;
    Ok(args
        .next_if(|word| word.parse().ok())
        .map(|hex| map.check(hex))
        .transpose()?)
}

fn hex(args: &mut Args) -> Result<Hex, Mistake> {
    maybe_hex(args)?.ok_or_else(|| args.expected("a hex such as 0305"))
}
