//! The types' side: the one deserializer that they are ever given.
//!
//! This is what is compiled for each type, so each method calls only those of the visitor that it has asked for.

use std::{borrow::Cow, fmt};

use serde::{
    Deserializer,
    de::{
        DeserializeSeed, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor,
        value::StrDeserializer,
    },
};

use super::{
    error::Error,
    source::{Entries, Finder, Found, Items, Names, Result, Scalar, Taker, Value, Variant, Wanted},
};

/// Of a value, or of the items, entries or variant within one.
pub struct Reader<'a, T: ?Sized>(&'a mut T);

/// Holds a seed or a function until the parser comes to its value, and then what has been made of that.
pub struct Slot<M, T> {
    maker: Option<M>,
    made: Option<T>,
}

impl<M, T> Slot<M, T> {
    pub fn new(maker: M) -> Self {
        Self {
            maker: Some(maker),
            made: None,
        }
    }

    pub fn filled(self) -> Result<T> {
        match self.made {
            Some(made) => Ok(made),
            None => Err(Error::out_of_step()),
        }
    }
}

impl<'de, S: DeserializeSeed<'de>> Taker<'de> for Slot<S, S::Value> {
    fn take(&mut self, value: &mut dyn Value<'de>) -> Result<()> {
        if let Some(seed) = self.maker.take() {
            self.made = Some(seed.deserialize(Reader(value))?);
        }
        Ok(())
    }
}

impl<'de, T, F: FnOnce(Found<'_, 'de>) -> Result<T>> Finder<'de> for Slot<F, T> {
    fn find(&mut self, found: Found<'_, 'de>) -> Result<()> {
        if let Some(make) = self.maker.take() {
            self.made = Some(make(found)?);
        }
        Ok(())
    }
}

/// The name of a field or a variant.
struct Identifier;

impl<'de> DeserializeSeed<'de> for Identifier {
    type Value = &'de str;

    fn deserialize<D: Deserializer<'de>>(
        self,
        reader: D,
    ) -> std::result::Result<&'de str, D::Error> {
        reader.deserialize_identifier(self)
    }
}

impl<'de> Visitor<'de> for Identifier {
    type Value = &'de str;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a name")
    }

    fn visit_borrowed_str<E>(self, name: &'de str) -> std::result::Result<&'de str, E> {
        Ok(name)
    }
}

fn visit_items<'de, V: Visitor<'de>>(found: Found<'_, 'de>, visitor: V) -> Result<V::Value> {
    match found {
        Found::Items(items) => visitor.visit_seq(Reader(items)),
        _ => Err(Error::out_of_step()),
    }
}

fn visit_text<'de, V: Visitor<'de>>(text: Cow<'de, str>, visitor: V) -> Result<V::Value> {
    match text {
        Cow::Borrowed(text) => visitor.visit_borrowed_str(text),
        Cow::Owned(text) => visitor.visit_str(&text),
    }
}

fn visit_fields<'de, V: Visitor<'de>>(found: Found<'_, 'de>, visitor: V) -> Result<V::Value> {
    match found {
        Found::Entries(entries) => visitor.visit_map(Fields(Reader(entries))),
        _ => Err(Error::out_of_step()),
    }
}

impl<'de> Reader<'_, dyn Value<'de> + '_> {
    fn read<T>(self, wanted: Wanted, make: impl FnOnce(Found<'_, 'de>) -> Result<T>) -> Result<T> {
        let mut slot = Slot::new(make);
        self.0.read(wanted, &mut slot)?;
        slot.filled()
    }

    #[inline(never)]
    fn scalar(self, wanted: Wanted) -> Result<Scalar<'de>> {
        self.read(wanted, |found| match found {
            Found::Scalar(scalar) => Ok(scalar),
            _ => Err(Error::out_of_step()),
        })
    }

    #[inline(never)]
    fn text(self, wanted: Wanted) -> Result<Cow<'de, str>> {
        match self.scalar(wanted)? {
            Scalar::Text(text) => Ok(text),
            _ => Err(Error::out_of_step()),
        }
    }
}

macro_rules! scalars {
    ($($method:ident($($name:ident)?): $wanted:expr, $scalar:pat => $visit:ident($($value:ident)?);)+) => {
        $(fn $method<V: Visitor<'de>>(self, $($name: &'static str,)? visitor: V) -> Result<V::Value> {
            match self.scalar($wanted)? {
                $scalar => visitor.$visit($($value)?),
                _ => Err(Error::out_of_step()),
            }
        })+
    };
}

impl<'de> Deserializer<'de> for Reader<'_, dyn Value<'de> + '_> {
    type Error = Error;

    scalars! {
        deserialize_bool(): Wanted::Bool, Scalar::Bool(value) => visit_bool(value);
        deserialize_i8(): Wanted::I8, Scalar::Signed(value) => visit_i64(value);
        deserialize_i16(): Wanted::I16, Scalar::Signed(value) => visit_i64(value);
        deserialize_i32(): Wanted::I32, Scalar::Signed(value) => visit_i64(value);
        deserialize_i64(): Wanted::I64, Scalar::Signed(value) => visit_i64(value);
        deserialize_u8(): Wanted::U8, Scalar::Unsigned(value) => visit_u64(value);
        deserialize_u16(): Wanted::U16, Scalar::Unsigned(value) => visit_u64(value);
        deserialize_u32(): Wanted::U32, Scalar::Unsigned(value) => visit_u64(value);
        deserialize_u64(): Wanted::U64, Scalar::Unsigned(value) => visit_u64(value);
        deserialize_f32(): Wanted::F32, Scalar::Float(value) => visit_f64(value);
        deserialize_f64(): Wanted::F64, Scalar::Float(value) => visit_f64(value);
        deserialize_char(): Wanted::Char, Scalar::Char(value) => visit_char(value);
        deserialize_unit(): Wanted::Unit, Scalar::Unit => visit_unit();
        deserialize_unit_struct(name): Wanted::UnitStruct(name), Scalar::Unit => visit_unit();
    }

    // No file of ours has bytes in it.
    serde::forward_to_deserialize_any!(bytes byte_buf);

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.read(Wanted::Any, |found| match found {
            Found::Scalar(Scalar::Bool(value)) => visitor.visit_bool(value),
            Found::Scalar(Scalar::Signed(value)) => visitor.visit_i64(value),
            Found::Scalar(Scalar::Unsigned(value)) => visitor.visit_u64(value),
            Found::Scalar(Scalar::Float(value)) => visitor.visit_f64(value),
            Found::Scalar(Scalar::Char(value)) => visitor.visit_char(value),
            Found::Scalar(Scalar::Text(text)) => visitor.visit_str(&text),
            Found::Scalar(Scalar::Unit) => visitor.visit_unit(),
            Found::Scalar(Scalar::None) => visitor.visit_none(),
            Found::Some(value) => visitor.visit_some(Reader(value)),
            Found::Newtype(value) => visitor.visit_newtype_struct(Reader(value)),
            Found::Items(items) => visitor.visit_seq(Reader(items)),
            Found::Entries(entries) => visitor.visit_map(Reader(entries)),
            Found::Variant(variant) => visitor.visit_enum(Reader(variant)),
        })
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.0.skip()?;
        visitor.visit_unit()
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visit_text(self.text(Wanted::Identifier)?, visitor)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visit_text(self.text(Wanted::Text)?, visitor)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.read(Wanted::Option, |found| match found {
            Found::Some(value) => visitor.visit_some(Reader(value)),
            _ => visitor.visit_none(),
        })
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value> {
        self.read(Wanted::Newtype(name), |found| match found {
            Found::Newtype(value) => visitor.visit_newtype_struct(Reader(value)),
            _ => Err(Error::out_of_step()),
        })
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.read(Wanted::Seq, |found| visit_items(found, visitor))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value> {
        self.read(Wanted::Tuple(length), |found| visit_items(found, visitor))
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value> {
        self.read(Wanted::TupleStruct(name, length), |found| {
            visit_items(found, visitor)
        })
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.read(Wanted::Map, |found| match found {
            Found::Entries(entries) => visitor.visit_map(Reader(entries)),
            _ => Err(Error::out_of_step()),
        })
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: Names,
        visitor: V,
    ) -> Result<V::Value> {
        self.read(Wanted::Struct(name, fields), |found| {
            visit_fields(found, visitor)
        })
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: Names,
        visitor: V,
    ) -> Result<V::Value> {
        self.read(Wanted::Enum(name, variants), |found| match found {
            Found::Variant(variant) => visitor.visit_enum(Reader(variant)),
            _ => Err(Error::out_of_step()),
        })
    }
}

impl<'de> SeqAccess<'de> for Reader<'_, dyn Items<'de> + '_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let mut slot = Slot::new(seed);
        self.0.next(&mut slot)?;
        Ok(slot.made)
    }
}

impl<'de> MapAccess<'de> for Reader<'_, dyn Entries<'de> + '_> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let mut slot = Slot::new(seed);
        self.0.key(&mut slot)?;
        Ok(slot.made)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value> {
        let mut slot = Slot::new(seed);
        self.0.value(&mut slot)?;
        slot.filled()
    }
}

/// The entries of a struct, whose keys are all read alike.
struct Fields<'a, 'de>(Reader<'a, dyn Entries<'de> + 'a>);

impl<'de> MapAccess<'de> for Fields<'_, 'de> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        match self.0.next_key_seed(Identifier)? {
            Some(name) => seed.deserialize(StrDeserializer::new(name)).map(Some),
            None => Ok(None),
        }
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value> {
        self.0.next_value_seed(seed)
    }
}

impl<'de> EnumAccess<'de> for Reader<'_, dyn Variant<'de> + '_> {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self)> {
        let mut name = Slot::new(Identifier);
        self.0.name(&mut name)?;
        Ok((
            seed.deserialize(StrDeserializer::<Error>::new(name.filled()?))?,
            self,
        ))
    }
}

impl<'de> VariantAccess<'de> for Reader<'_, dyn Variant<'de> + '_> {
    type Error = Error;

    fn unit_variant(self) -> Result<()> {
        self.0.unit()
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value> {
        let mut slot = Slot::new(seed);
        self.0.newtype(&mut slot)?;
        slot.filled()
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value> {
        let mut slot = Slot::new(|found: Found<'_, 'de>| visit_items(found, visitor));
        self.0.tuple(length, &mut slot)?;
        slot.filled()
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: Names, visitor: V) -> Result<V::Value> {
        let mut slot = Slot::new(|found: Found<'_, 'de>| visit_fields(found, visitor));
        self.0.fields(fields, &mut slot)?;
        slot.filled()
    }
}
