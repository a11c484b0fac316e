//! What the parser offers a reader, with no type of either in it.

use std::borrow::Cow;

use super::error::Error;

pub type Result<T> = std::result::Result<T, Error>;
pub type Names = &'static [&'static str];

pub type Take<'a, 'de> = &'a mut dyn Taker<'de>;
pub type Visit<'a, 'de> = &'a mut dyn Finder<'de>;

/// Is handed a value that is yet to be read.
pub trait Taker<'de> {
    fn take(&mut self, value: &mut dyn Value<'de>) -> Result<()>;
}

/// Is handed what a value has turned out to be.
pub trait Finder<'de> {
    fn find(&mut self, found: Found<'_, 'de>) -> Result<()>;
}

/// One for each of a deserializer's methods.
#[derive(Clone, Copy)]
pub enum Wanted {
    Any,
    Bool,
    I8,
    I16,
    I32,
    I64,
    U8,
    U16,
    U32,
    U64,
    F32,
    F64,
    Char,
    Text,
    Identifier,
    Unit,
    Option,
    UnitStruct(&'static str),
    Newtype(&'static str),
    Seq,
    Tuple(usize),
    TupleStruct(&'static str, usize),
    Map,
    Struct(&'static str, Names),
    Enum(&'static str, Names),
}

/// One for each of a visitor's methods.
pub enum Found<'a, 'de> {
    Scalar(Scalar<'de>),
    Some(&'a mut dyn Value<'de>),
    Newtype(&'a mut dyn Value<'de>),
    Items(&'a mut dyn Items<'de>),
    Entries(&'a mut dyn Entries<'de>),
    Variant(&'a mut dyn Variant<'de>),
}

pub enum Scalar<'de> {
    Bool(bool),
    Signed(i64),
    Unsigned(u64),
    Float(f64),
    Char(char),
    Text(Cow<'de, str>),
    Unit,
    None,
}

/// It can be read, or skipped, once.
pub trait Value<'de> {
    fn read(&mut self, wanted: Wanted, visit: Visit<'_, 'de>) -> Result<()>;
    fn skip(&mut self) -> Result<()>;
}

pub trait Items<'de> {
    /// After the last, `take` is not called.
    fn next(&mut self, take: Take<'_, 'de>) -> Result<()>;
}

pub trait Entries<'de> {
    /// After the last, `take` is not called.
    fn key(&mut self, take: Take<'_, 'de>) -> Result<()>;
    fn value(&mut self, take: Take<'_, 'de>) -> Result<()>;
}

/// Its name is read first, and then its content in one of the four ways.
pub trait Variant<'de> {
    fn name(&mut self, take: Take<'_, 'de>) -> Result<()>;
    fn unit(&mut self) -> Result<()>;
    fn newtype(&mut self, take: Take<'_, 'de>) -> Result<()>;
    fn tuple(&mut self, length: usize, visit: Visit<'_, 'de>) -> Result<()>;
    fn fields(&mut self, fields: Names, visit: Visit<'_, 'de>) -> Result<()>;
}
