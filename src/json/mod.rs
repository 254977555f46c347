//! JSON text to and from the app's types.
//!
//! serde_json parses and writes the text. Reading goes by way of a flat list of tokens, because serde_json's own
//! reader is compiled afresh for every type, which would be a fifth of the first download.

mod reader;
mod tokens;

use serde::{Serialize, de::DeserializeOwned};

pub fn write<T: Serialize + ?Sized>(value: &T) -> String {
    serde_json::to_string(value).ok().unwrap_or_else(|| unreachable!("the app's types have no maps or floats"))
}

/// An error says what is wrong, and where.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let mut reader = reader::Reader::new(tokens::of(text)?);
    T::deserialize(&mut reader).map_err(|fault| reader.explain(fault))
}
