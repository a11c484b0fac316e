//! Text from a hand-written file that remembers where it stood, so that a fault found after
//! parsing still has a line and column.

use std::{fmt, marker::PhantomData, mem};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use tiny_sort::stable::sort_by_key;

#[derive(Clone, Debug)]
pub struct Written {
    pub text: String,
    /// The address of the text within its file's buffer. It is only ever compared, never read.
    address: Option<usize>,
}

/// What is wrong with something in a hand-written file.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Flaw {
    message: String,
    address: Option<usize>,
    /// The others that were found with it.
    pub further: Vec<Flaw>,
}

/// Gathers the faults of a file, so that all can be told at once.
#[derive(Default)]
pub struct Flaws(Vec<Flaw>);

impl Flaws {
    /// Gives the value, or else notes the flaw.
    pub fn note<T>(&mut self, result: Result<T, Flaw>) -> Option<T> {
        result
            .map_err(|mut flaw| {
                let further = mem::take(&mut flaw.further);
                self.0.push(flaw);
                self.0.extend(further);
            })
            .ok()
    }

    /// In the order of the file.
    pub fn finish(mut self) -> Result<(), Flaw> {
        sort_by_key(&mut self.0, |flaw| flaw.address);
        let mut flaws = self.0.into_iter();
        flaws.next().map_or(Ok(()), |first| {
            Err(Flaw {
                further: flaws.collect(),
                ..first
            })
        })
    }
}

impl Written {
    pub fn new(text: impl ToString) -> Self {
        Self {
            text: text.to_string(),
            address: None,
        }
    }

    pub fn flaw(&self, message: impl ToString) -> Flaw {
        Flaw {
            message: message.to_string(),
            further: Vec::new(),
            address: self.address,
        }
    }

    /// Blames the first place where the text has that character.
    pub fn flaw_at(&self, character: char, message: impl ToString) -> Flaw {
        let offset = self
            .text
            .find(character)
            .map_or(0, |at| at + character.len_utf8());
        Flaw {
            address: self.address.map(|address| address + offset),
            ..self.flaw(message)
        }
    }

    /// Stands for a field of that name in `source`, to take the blame for a value that is no text.
    pub fn field(name: &str, source: &str) -> Self {
        let is_field =
            |&(at, _): &(usize, &str)| source[at + name.len()..].trim_start().starts_with(':');
        let found = source.match_indices(name).find(is_field);
        Self {
            text: name.into(),
            address: found.map(|(at, _)| source.as_ptr().addr() + at + 1),
        }
    }

    /// Reads the text with `read`, and blames this spot if that fails.
    pub fn read<T, E: ToString>(&self, read: impl FnOnce(&str) -> Result<T, E>) -> Result<T, Flaw> {
        read(&self.text).map_err(|error| self.flaw(error))
    }
}

impl Flaw {
    /// A fault of the file as a whole.
    pub fn general(message: impl ToString) -> Self {
        Self {
            message: message.to_string(),
            further: Vec::new(),
            address: None,
        }
    }

    /// The line and column of the fault, if it came from `source`.
    pub fn position(&self, source: &str) -> Option<(usize, usize)> {
        let before = source.get(..self.address?.checked_sub(source.as_ptr().addr())?)?;
        let line = before.rsplit('\n').next().unwrap_or_default();
        Some((
            before.matches('\n').count() + 1,
            line.chars().count().max(1),
        ))
    }
}

impl Serialize for Written {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

impl<'de> Deserialize<'de> for Written {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor;

        impl<'de> de::Visitor<'de> for Visitor {
            type Value = Written;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("text in quotes")
            }

            fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Written, E> {
                Ok(Written {
                    text: text.to_owned(),
                    address: Some(text.as_ptr().addr()),
                })
            }

            fn visit_str<E>(self, text: &str) -> Result<Written, E> {
                Ok(Written::new(text))
            }
        }

        deserializer.deserialize_str(Visitor)
    }
}

/// A map as it was written, with any repeated key still there to be caught.
#[derive(Clone, Debug)]
pub struct Pairs<V>(pub Vec<(Written, V)>);

impl<V> Default for Pairs<V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<V> Pairs<V> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Reads each key with `read`, and refuses two that mean the same.
    pub fn read<K: PartialEq, E: ToString>(
        &self,
        read: impl Fn(&str) -> Result<K, E>,
    ) -> Result<Vec<(K, &V)>, Flaw> {
        let mut pairs: Vec<(K, &V)> = Vec::new();
        let mut flaws = Flaws::default();
        for (written, value) in &self.0 {
            let key = written.read(&read).and_then(|key| {
                if pairs.iter().any(|(earlier, _)| *earlier == key) {
                    Err(written.flaw(format!(
                        "\"{}\" is given twice",
                        super::plain(&written.text)
                    )))
                } else {
                    Ok(key)
                }
            });
            pairs.extend(flaws.note(key).map(|key| (key, value)));
        }
        flaws.finish().map(|()| pairs)
    }
}

impl Pairs<i64> {
    /// The figures, each within the range of a `V`. A fault names its key.
    pub fn figures<V: TryFrom<i64, Error: fmt::Display>>(&self, flaws: &mut Flaws) -> Pairs<V> {
        let figure = |(key, value): &(Written, i64)| {
            let figure = V::try_from(*value)
                .map_err(|fault| key.flaw(format!("{}: {fault}", super::plain(&key.text))));
            Some((key.clone(), flaws.note(figure)?))
        };
        Pairs(self.0.iter().filter_map(figure).collect())
    }
}

impl<V: Serialize> Serialize for Pairs<V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl<'de, V: Deserialize<'de>> Deserialize<'de> for Pairs<V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor<V>(PhantomData<V>);

        impl<'de, V: Deserialize<'de>> de::Visitor<'de> for Visitor<V> {
            type Value = Pairs<V>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a map in braces")
            }

            fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Pairs<V>, A::Error> {
                std::iter::from_fn(|| map.next_entry().transpose())
                    .collect::<Result<_, _>>()
                    .map(Pairs)
            }
        }

        deserializer.deserialize_map(Visitor(PhantomData))
    }
}
