//! The rows of a table, by their keys.

use std::{borrow::Borrow, fmt, marker::PhantomData, ops::Index};

use serde::{Deserialize, Deserializer, de};
use tiny_sort::stable::sort_by;

/// A map that is only ever read, in the order of its keys. The tables have sixty kinds, and each kind of `BTreeMap`
/// would be compiled with all that it takes to grow a tree.
#[derive(Clone, Debug, PartialEq)]
pub struct Lookup<K, V>(Vec<(K, V)>);

impl<K: Ord, V> Lookup<K, V> {
    pub fn get<Q: Ord + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        let at = self
            .0
            .binary_search_by(|(listed, _)| listed.borrow().cmp(key));
        Some(&self.0[at.ok()?].1)
    }

    pub fn contains_key(&self, key: &K) -> bool {
        self.get(key).is_some()
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&K, &V)> + Clone {
        self.0.iter().map(|(key, value)| (key, value))
    }

    pub fn keys(&self) -> impl DoubleEndedIterator<Item = &K> + Clone {
        self.0.iter().map(|(key, _)| key)
    }

    pub fn values(&self) -> impl DoubleEndedIterator<Item = &V> + Clone {
        self.0.iter().map(|(_, value)| value)
    }

    pub fn into_rows(self) -> Vec<(K, V)> {
        self.0
    }
}

impl<K, V> Default for Lookup<K, V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K: Ord + Borrow<Q>, Q: Ord + ?Sized, V> Index<&Q> for Lookup<K, V> {
    type Output = V;

    fn index(&self, key: &Q) -> &V {
        self.get(key).expect("the table has that row")
    }
}

/// Of a key that is given twice, the later counts.
impl<'de, K: Deserialize<'de> + Ord, V: Deserialize<'de>> Deserialize<'de> for Lookup<K, V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor<K, V>(PhantomData<(K, V)>);

        impl<'de, K: Deserialize<'de> + Ord, V: Deserialize<'de>> de::Visitor<'de> for Visitor<K, V> {
            type Value = Lookup<K, V>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a map")
            }

            fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
                let mut rows: Vec<(K, V)> = Vec::new();
                while let Some(row) = map.next_entry()? {
                    rows.push(row);
                }
                rows.reverse();
                sort_by(&mut rows, |(one, _), (other, _)| one.cmp(other));
                rows.dedup_by(|(one, _), (other, _)| one == other);
                Ok(Lookup(rows))
            }
        }

        deserializer.deserialize_map(Visitor(PhantomData))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_in_the_order_of_their_keys_and_a_later_one_replaces_an_earlier() {
        let table: Lookup<String, u8> =
            serde_json::from_str(r#"{"mail": 1, "cloth": 2, "mail": 3, "plate": 4}"#).unwrap();
        assert_eq!(table.values().copied().collect::<Vec<_>>(), [2, 3, 4]);
        assert_eq!((table.get("mail"), table.get("ring")), (Some(&3), None));
    }
}
