//! Finding what a person meant among known names.

use std::fmt;

use deunicode::deunicode;
use tiny_sort::stable::{sort_by, sort_by_key};

use super::{list, plain};

/// How many candidates a message lists before it gives only their number.
const LISTED: usize = 8;
/// How many names are given as the nearest to one that is unknown.
const NEAREST: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub enum NoMatch {
    Unknown {
        noun: &'static str,
        wanted: String,
        nearest: Option<String>,
        known: Vec<String>,
    },
    Ambiguous {
        wanted: String,
        candidates: Vec<String>,
    },
}

impl NoMatch {
    pub fn unknown<S: AsRef<str>>(
        noun: &'static str,
        wanted: &str,
        known: impl IntoIterator<Item = S>,
    ) -> Self {
        let known = known.into_iter().map(|name| name.as_ref().to_owned());
        Self::with_nearest(noun, wanted, known.collect())
    }

    fn with_nearest(noun: &'static str, wanted: &str, known: Vec<String>) -> Self {
        let wanted: String = plain(wanted).chars().take(60).collect();
        let key = fold(&wanted);
        let likeness = |name: &String| {
            let name = fold(name);
            strsim::jaro_winkler(&key, &name) + strsim::normalized_damerau_levenshtein(&key, &name)
        };
        // Reversed, so that the first of equally near names wins.
        let scored = known.iter().rev().map(|name| (likeness(name), name));
        // A slip seldom loses the first letter.
        let rank = |&(score, name): &(f64, &String)| {
            score
                + if fold(name).get(..1) == key.get(..1) {
                    0.1
                } else {
                    0.0
                }
        };
        let nearest = scored
            .max_by(|a, b| rank(a).total_cmp(&rank(b)))
            .filter(|(score, _)| *score > 0.9);
        Self::Unknown {
            noun,
            wanted,
            nearest: nearest.map(|(_, name)| name.clone()),
            known,
        }
    }

    /// The message, with the few names that come nearest, however far off they are.
    pub fn with_nearest_names(&self) -> String {
        let Self::Unknown {
            noun,
            wanted,
            known,
            ..
        } = self
        else {
            return self.to_string();
        };
        let key = fold(wanted);
        let likeness = |name: &str| {
            let parts = tokens(name).into_iter().chain([fold(name)]);
            parts
                .map(|part| strsim::jaro_winkler(&key, &part))
                .fold(0.0, f64::max)
        };
        let mut names: Vec<(f64, &String)> =
            known.iter().map(|name| (likeness(name), name)).collect();
        sort_by(&mut names, |one, other| other.0.total_cmp(&one.0));
        let nearest = names.into_iter().take(NEAREST).map(|(_, name)| name);
        match known.len() {
            0 | 1 => self.to_string(),
            _ if key.is_empty() => {
                let article = if noun.starts_with(['a', 'e', 'i', 'o']) {
                    "an"
                } else {
                    "a"
                };
                format!("expected {article} {noun}, such as {}", list(nearest, "or"))
            }
            _ => format!(
                "unknown {noun} \"{wanted}\"; the nearest are {}",
                list(nearest, "and")
            ),
        }
    }

    pub fn is_ambiguous(&self) -> bool {
        matches!(self, Self::Ambiguous { .. })
    }
}

impl fmt::Display for NoMatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unknown {
                noun,
                wanted,
                nearest,
                known,
            } => {
                write!(f, "unknown {noun} \"{wanted}\"")?;
                match nearest {
                    Some(nearest) => write!(f, "; did you mean \"{nearest}\"?"),
                    None if (1..=LISTED).contains(&known.len()) => {
                        write!(f, "; expected {}", list(known, "or"))
                    }
                    None => Ok(()),
                }
            }
            Self::Ambiguous { wanted, candidates } => {
                let mut shown: Vec<String> = candidates.iter().take(LISTED).cloned().collect();
                if candidates.len() > LISTED {
                    shown.push(format!("{} more", candidates.len() - LISTED));
                }
                write!(f, "\"{wanted}\" could be {}", list(shown, "or"))
            }
        }
    }
}

impl std::error::Error for NoMatch {}

/// A name without its case, accents, punctuation or spacing.
pub fn fold(text: &str) -> String {
    let mut folded = deunicode(text);
    folded.retain(|c| c.is_ascii_alphanumeric());
    folded.make_ascii_lowercase();
    folded
}

/// Folded runs of letters and of digits: "Gar3" is "gar", "3".
fn tokens(text: &str) -> Vec<String> {
    let text = deunicode(text).to_ascii_lowercase().replace('\'', "");
    let runs = text.as_bytes().chunk_by(|a, b| {
        a.is_ascii_alphabetic() == b.is_ascii_alphabetic()
            && a.is_ascii_digit() == b.is_ascii_digit()
    });
    runs.filter(|run| run[0].is_ascii_alphanumeric())
        .map(|run| String::from_utf8_lossy(run).into_owned())
        .collect()
}

/// Whether each typed word starts a word of `name`, in order. Numbers must be whole.
pub fn abbreviates(typed: &str, name: &str) -> bool {
    let typed = tokens(typed);
    let words = tokens(name);
    let mut words = words.iter();
    let fits = |part: &str, word: &str| {
        if part.starts_with(|c: char| c.is_ascii_digit()) {
            part == word
        } else {
            word.starts_with(part)
        }
    };
    !typed.is_empty() && typed.iter().all(|part| words.any(|word| fits(part, word)))
}

/// The one candidate that `wanted` names in full, as files must. A stray plural is forgiven.
pub fn exactly<S: AsRef<str>, T>(
    noun: &'static str,
    wanted: &str,
    candidates: impl IntoIterator<Item = (S, T)>,
) -> Result<T, NoMatch> {
    pick(candidates.into_iter().collect(), &|names| {
        place_named(noun, wanted, names)
    })
}

fn place_named(noun: &'static str, wanted: &str, names: &[&str]) -> Result<usize, NoMatch> {
    let key = fold(wanted);
    let singular = key.trim_end_matches('s');
    best(
        noun,
        wanted,
        names,
        &[
            &|name| name == wanted,
            &|name| !key.is_empty() && fold(name) == key,
            &|name| !singular.is_empty() && fold(name).trim_end_matches('s') == singular,
        ],
    )
}

/// The one candidate that `wanted` names or abbreviates. A full name beats a prefix.
pub fn find<S: AsRef<str>, T>(
    noun: &'static str,
    wanted: &str,
    candidates: impl IntoIterator<Item = (S, T)>,
) -> Result<T, NoMatch> {
    pick(candidates.into_iter().collect(), &|names| {
        place_abbreviated(noun, wanted, names)
    })
}

fn place_abbreviated(noun: &'static str, wanted: &str, names: &[&str]) -> Result<usize, NoMatch> {
    let key = fold(wanted);
    let is_prefix = |name: &str| {
        let splits_number = |rest: &str| {
            key.ends_with(|c: char| c.is_ascii_digit())
                && rest.starts_with(|c: char| c.is_ascii_digit())
        };
        !key.is_empty()
            && fold(name)
                .strip_prefix(&key)
                .is_some_and(|rest| !splits_number(rest))
    };
    best(
        noun,
        wanted,
        names,
        &[
            &|name| name == wanted,
            &|name| !key.is_empty() && fold(name) == key,
            &is_prefix,
            &|name| abbreviates(wanted, name),
        ],
    )
}

type Search<'a> = &'a dyn Fn(&[&str]) -> Result<usize, NoMatch>;

/// All that depends on the candidates' type. The searching does not, and so is compiled only once.
fn pick<S: AsRef<str>, T>(mut candidates: Vec<(S, T)>, search: Search) -> Result<T, NoMatch> {
    let mut names = Vec::with_capacity(candidates.len());
    for (name, _) in &candidates {
        names.push(name.as_ref());
    }
    let at = search(&names)?;
    Ok(candidates.swap_remove(at).1)
}

fn best(
    noun: &'static str,
    wanted: &str,
    names: &[&str],
    tests: &[&dyn Fn(&str) -> bool],
) -> Result<usize, NoMatch> {
    for passes in tests {
        let found: Vec<usize> = (0..names.len()).filter(|&at| passes(names[at])).collect();
        match found[..] {
            [] => {}
            [only] => return Ok(only),
            _ => {
                let candidates = found.iter().map(|&at| names[at].to_owned()).collect();
                return Err(NoMatch::Ambiguous {
                    wanted: plain(wanted),
                    candidates,
                });
            }
        }
    }
    Err(NoMatch::unknown(noun, wanted, names))
}

/// Every candidate that fits what has been typed so far, best first.
pub fn search<S: AsRef<str>, T>(
    typed: &str,
    candidates: impl IntoIterator<Item = (S, T)>,
) -> Vec<T> {
    let key = fold(typed);
    let rank = |name: &str| {
        let folded = fold(name);
        [
            folded == key,
            folded.starts_with(&key),
            abbreviates(typed, name),
            folded.contains(&key),
        ]
        .iter()
        .position(|&fits| fits)
    };
    let mut found: Vec<(usize, T)> = candidates
        .into_iter()
        .filter_map(|(name, item)| Some((rank(name.as_ref())?, item)))
        .collect();
    sort_by_key(&mut found, |(rank, _)| *rank);
    found.into_iter().map(|(_, item)| item).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn among(wanted: &str) -> Result<&'static str, String> {
        let names = [
            "Sir Aldric",
            "Máelis",
            "Gargun 1",
            "Gargun 3",
            "Gargun 13",
            "Knight's Shield",
        ];
        find("name", wanted, names.map(|name| (name, name))).map_err(|error| error.to_string())
    }

    #[test]
    fn names_can_be_shortened() {
        assert_eq!(among("gar3"), Ok("Gargun 3"));
        assert_eq!(among("gar 1"), Ok("Gargun 1"));
        assert_eq!(among("maelis"), Ok("Máelis"));
        assert_eq!(among("ald"), Ok("Sir Aldric"));
        assert_eq!(among("KNIGHT’S  shield"), Ok("Knight's Shield"));
    }

    #[test]
    fn a_miss_names_the_candidates_or_the_nearest() {
        assert_eq!(
            among("gar").unwrap_err(),
            "\"gar\" could be Gargun 1, Gargun 3 or Gargun 13"
        );
        assert_eq!(
            among("Mealis").unwrap_err(),
            "unknown name \"Mealis\"; did you mean \"Máelis\"?"
        );
    }

    #[test]
    fn files_take_plurals_but_not_prefixes() {
        assert_eq!(exactly("skill", "shields", [("Shield", 1)]), Ok(1));
        assert!(exactly("skill", "shi", [("Shield", 1)]).is_err());
    }
}
