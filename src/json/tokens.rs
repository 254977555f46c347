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
        Err(error) if error.is_eof() => Err(super::CUT_SHORT.into()),
        Err(error) => Err(format!("{} at line {}, column {}", super::NOT_JSON, error.line(), error.column())),
    }
}

/// One value's tokens as compact JSON. A number that is not whole is spelt so that it is still not whole.
pub fn spell(tokens: &[Token]) -> String {
    let mut text = String::new();
    // For each list or map that is open: its closing bracket, and how many tokens it has had.
    let mut open: Vec<(char, usize)> = Vec::new();
    for token in tokens {
        if let Some((bracket, count)) = open.last_mut().filter(|_| *token != Token::End) {
            text.extend((*count > 0).then_some(if *bracket == '}' && *count % 2 == 1 { ':' } else { ',' }));
            *count += 1;
        }
        match token {
            Token::Null => text += "null",
            Token::Bool(on) => text += if *on { "true" } else { "false" },
            Token::Whole(number) => text += &super::write(number),
            Token::Number => text += "0.5",
            Token::Text(words) => text += &super::write::<str>(words),
            Token::List | Token::Map => {
                text.push(if *token == Token::Map { '{' } else { '[' });
                open.push((if *token == Token::Map { '}' } else { ']' }, 0));
            }
            Token::End => text.extend(open.pop().map(|open| open.0)),
        }
    }
    text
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
