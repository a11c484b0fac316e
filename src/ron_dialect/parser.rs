//! The parser's side: the one seed and the one visitor that it is ever given.

use std::{borrow::Cow, fmt};

use serde::{
    Deserializer,
    de::{self, DeserializeSeed, EnumAccess, IgnoredAny, MapAccess, SeqAccess, VariantAccess},
};

use super::{
    error::Error,
    source::{Entries, Found, Items, Names, Result, Scalar, Take, Value, Variant, Visit, Wanted},
};

type Parsed<E> = std::result::Result<(), E>;

/// A part of the parser, while the reader has it. Its error is of a type that the reader cannot name, and so waits here.
struct Lent<T, E> {
    part: T,
    error: Option<E>,
}

impl<T, E: de::Error> Lent<T, E> {
    fn to(part: T, reader: impl FnOnce(&mut Self) -> Result<()>) -> Parsed<E> {
        let mut lent = Self { part, error: None };
        reader(&mut lent).map_err(|error| lent.error.unwrap_or_else(|| error.into_parsers()))
    }

    fn check<V>(&mut self, parsed: std::result::Result<V, E>) -> Result<V> {
        parsed.map_err(|error| {
            self.error = Some(error);
            Error::Parser
        })
    }
}

pub struct Seed<'a, 'de>(pub Take<'a, 'de>);

impl<'de> DeserializeSeed<'de> for Seed<'_, 'de> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Parsed<D::Error> {
        Lent::to(Some(parser), |value| self.0.take(value))
    }
}

struct Visitor<'a, 'de>(Visit<'a, 'de>);

impl<'de> Visitor<'_, 'de> {
    fn scalar<E: de::Error>(self, scalar: Scalar<'de>) -> Parsed<E> {
        self.0
            .find(Found::Scalar(scalar))
            .map_err(Error::into_parsers)
    }
}

macro_rules! scalars {
    ($($method:ident($($value:ident: $kind:ty)?) => $scalar:expr,)+) => {
        $(fn $method<E: de::Error>(self $(, $value: $kind)?) -> Parsed<E> {
            self.scalar($scalar)
        })+
    };
}

impl<'de> de::Visitor<'de> for Visitor<'_, 'de> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value")
    }

    scalars! {
        visit_bool(value: bool) => Scalar::Bool(value),
        visit_i64(value: i64) => Scalar::Signed(value),
        visit_u64(value: u64) => Scalar::Unsigned(value),
        visit_f64(value: f64) => Scalar::Float(value),
        visit_char(value: char) => Scalar::Char(value),
        visit_borrowed_str(text: &'de str) => Scalar::Text(Cow::Borrowed(text)),
        visit_str(text: &str) => Scalar::Text(Cow::Owned(text.into())),
        visit_unit() => Scalar::Unit,
        visit_none() => Scalar::None,
    }

    fn visit_some<D: Deserializer<'de>>(self, parser: D) -> Parsed<D::Error> {
        Lent::to(Some(parser), |value| self.0.find(Found::Some(value)))
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, parser: D) -> Parsed<D::Error> {
        Lent::to(Some(parser), |value| self.0.find(Found::Newtype(value)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Parsed<A::Error> {
        Lent::to(items, |items| self.0.find(Found::Items(items)))
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Parsed<A::Error> {
        Lent::to(entries, |entries| self.0.find(Found::Entries(entries)))
    }

    fn visit_enum<A: EnumAccess<'de>>(self, name: A) -> Parsed<A::Error> {
        let unread = Unread {
            name: Some(name),
            content: None,
        };
        Lent::to(unread, |variant| self.0.find(Found::Variant(variant)))
    }
}

impl<'de, D: Deserializer<'de>> Value<'de> for Lent<Option<D>, D::Error> {
    fn read(&mut self, wanted: Wanted, visit: Visit<'_, 'de>) -> Result<()> {
        let parser = self.part.take().ok_or_else(Error::out_of_step)?;
        let visitor = Visitor(visit);
        self.check(match wanted {
            Wanted::Any => parser.deserialize_any(visitor),
            Wanted::Bool => parser.deserialize_bool(visitor),
            Wanted::I8 => parser.deserialize_i8(visitor),
            Wanted::I16 => parser.deserialize_i16(visitor),
            Wanted::I32 => parser.deserialize_i32(visitor),
            Wanted::I64 => parser.deserialize_i64(visitor),
            Wanted::U8 => parser.deserialize_u8(visitor),
            Wanted::U16 => parser.deserialize_u16(visitor),
            Wanted::U32 => parser.deserialize_u32(visitor),
            Wanted::U64 => parser.deserialize_u64(visitor),
            Wanted::F32 => parser.deserialize_f32(visitor),
            Wanted::F64 => parser.deserialize_f64(visitor),
            Wanted::Char => parser.deserialize_char(visitor),
            Wanted::Text => parser.deserialize_str(visitor),
            Wanted::Identifier => parser.deserialize_identifier(visitor),
            Wanted::Unit => parser.deserialize_unit(visitor),
            Wanted::Option => parser.deserialize_option(visitor),
            Wanted::UnitStruct(name) => parser.deserialize_unit_struct(name, visitor),
            Wanted::Newtype(name) => parser.deserialize_newtype_struct(name, visitor),
            Wanted::Seq => parser.deserialize_seq(visitor),
            Wanted::Tuple(length) => parser.deserialize_tuple(length, visitor),
            Wanted::TupleStruct(name, length) => {
                parser.deserialize_tuple_struct(name, length, visitor)
            }
            Wanted::Map => parser.deserialize_map(visitor),
            Wanted::Struct(name, fields) => parser.deserialize_struct(name, fields, visitor),
            Wanted::Enum(name, variants) => parser.deserialize_enum(name, variants, visitor),
        })
    }

    fn skip(&mut self) -> Result<()> {
        let parser = self.part.take().ok_or_else(Error::out_of_step)?;
        self.check(parser.deserialize_ignored_any(IgnoredAny).map(drop))
    }
}

impl<'de, A: SeqAccess<'de>> Items<'de> for Lent<A, A::Error> {
    fn next(&mut self, take: Take<'_, 'de>) -> Result<()> {
        let parsed = self.part.next_element_seed(Seed(take));
        self.check(parsed.map(drop))
    }
}

impl<'de, A: MapAccess<'de>> Entries<'de> for Lent<A, A::Error> {
    fn key(&mut self, take: Take<'_, 'de>) -> Result<()> {
        let parsed = self.part.next_key_seed(Seed(take));
        self.check(parsed.map(drop))
    }

    fn value(&mut self, take: Take<'_, 'de>) -> Result<()> {
        let parsed = self.part.next_value_seed(Seed(take));
        self.check(parsed)
    }
}

/// What is left of a variant. Reading its name gives the way to its content.
struct Unread<'de, A: EnumAccess<'de>> {
    name: Option<A>,
    content: Option<A::Variant>,
}

impl<'de, A: EnumAccess<'de>> Lent<Unread<'de, A>, A::Error> {
    fn content(&mut self, read: impl FnOnce(A::Variant) -> Parsed<A::Error>) -> Result<()> {
        let content = self.part.content.take().ok_or_else(Error::out_of_step)?;
        self.check(read(content))
    }
}

impl<'de, A: EnumAccess<'de>> Variant<'de> for Lent<Unread<'de, A>, A::Error> {
    fn name(&mut self, take: Take<'_, 'de>) -> Result<()> {
        let name = self.part.name.take().ok_or_else(Error::out_of_step)?;
        let ((), content) = self.check(name.variant_seed(Seed(take)))?;
        self.part.content = Some(content);
        Ok(())
    }

    fn unit(&mut self) -> Result<()> {
        self.content(VariantAccess::unit_variant)
    }

    fn newtype(&mut self, take: Take<'_, 'de>) -> Result<()> {
        self.content(|content| content.newtype_variant_seed(Seed(take)))
    }

    fn tuple(&mut self, length: usize, visit: Visit<'_, 'de>) -> Result<()> {
        self.content(|content| content.tuple_variant(length, Visitor(visit)))
    }

    fn fields(&mut self, fields: Names, visit: Visit<'_, 'de>) -> Result<()> {
        self.content(|content| content.struct_variant(fields, Visitor(visit)))
    }
}
