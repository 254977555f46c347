use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use std::{borrow::Cow, fmt};

/// A map's keys and values come in turn. `End` closes a list or a map.
#[derive(PartialEq, Eq)]
pub enum Token<'a> {
    Null,
    Bool(bool),
    Whole(i64),
    /// Any other number. No type of ours holds one.
    Number,
    Text(Cow<'a, str>),
    List,
    Map,
    End,
}

pub fn of(text: &str) -> Result<Vec<Token<'_>>, String> {
    let (mut tokens, mut parser) = (Vec::with_capacity(text.len() / 5), serde_json::Deserializer::from_str(text));
    match Collect(&mut tokens).deserialize(&mut parser).and_then(|()| parser.end()) {
        Ok(()) => Ok(tokens),
        Err(error) if error.is_eof() => Err("it is cut short".into()),
        Err(error) => Err(format!("it is not JSON at line {}, column {}", error.line(), error.column())),
    }
}

struct Collect<'list, 'text>(&'list mut Vec<Token<'text>>);

impl<'text> Collect<'_, 'text> {
    fn add<E>(self, token: Token<'text>) -> Result<(), E> {
        self.0.push(token);
        Ok(())
    }
}

impl<'text> DeserializeSeed<'text> for Collect<'_, 'text> {
    type Value = ();

    fn deserialize<D: Deserializer<'text>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'text> Visitor<'text> for Collect<'_, 'text> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        self.add(Token::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<(), E> {
        self.add(Token::Bool(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<(), E> {
        self.add(Token::Whole(value))
    }

    fn visit_u64<E>(self, value: u64) -> Result<(), E> {
        self.add(value.try_into().map_or(Token::Number, Token::Whole))
    }

    fn visit_f64<E>(self, _: f64) -> Result<(), E> {
        self.add(Token::Number)
    }

    fn visit_borrowed_str<E>(self, text: &'text str) -> Result<(), E> {
        self.add(Token::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<(), E> {
        self.add(Token::Text(text.to_owned().into()))
    }

    fn visit_seq<A: SeqAccess<'text>>(self, mut list: A) -> Result<(), A::Error> {
        self.0.push(Token::List);
        while list.next_element_seed(Collect(self.0))?.is_some() {}
        self.add(Token::End)
    }

    fn visit_map<A: MapAccess<'text>>(self, mut map: A) -> Result<(), A::Error> {
        self.0.push(Token::Map);
        while map.next_key_seed(Collect(self.0))?.is_some() {
            map.next_value_seed(Collect(self.0))?;
        }
        self.add(Token::End)
    }
}
