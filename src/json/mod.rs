//! JSON text to and from the app's types.
//!
//! serde_json parses and writes the text. Reading goes by way of a flat list of tokens, because serde_json's own
//! reader is compiled afresh for every type, which would be a fifth of the first download.

mod reader;
mod tokens;

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{DeserializeOwned, Visitor},
};

/// The error when the text ends too soon.
pub const CUT_SHORT: &str = "it is cut short";

/// How the error for bad syntax starts. Its place follows.
pub const NOT_JSON: &str = "it is not JSON";

/// Any value, left unread as compact JSON.
pub struct Raw(pub String);

impl<'de> Deserialize<'de> for Raw {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_bytes(Self(String::new()))
    }
}

impl Visitor<'_> for Raw {
    type Value = Self;

    fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("any value")
    }

    fn visit_str<E>(self, text: &str) -> Result<Self, E> {
        Ok(Self(text.into()))
    }
}

pub fn write<T: Serialize + ?Sized>(value: &T) -> String {
    serde_json::to_string(value).ok().unwrap_or_else(|| unreachable!("the app's types have no maps or floats"))
}

/// An error says what is wrong, and where.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let mut reader = reader::Reader::new(tokens::of(text)?);
    T::deserialize(&mut reader).map_err(|fault| reader.explain(fault))
}
