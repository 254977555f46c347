//! A serde reader over tokens. Whatever need not know the type being read is kept out of the generic methods.

use super::tokens::{self, Token};
use serde::de::{self, DeserializeSeed, Visitor, value::StrDeserializer};
use std::fmt;

#[derive(Debug)]
#[expect(clippy::box_collection, reason = "one pointer wide, so that every Result stays small")]
pub struct Fault(Box<String>);

type Result<T> = std::result::Result<T, Fault>;

impl Fault {
    #[inline(never)]
    fn new(what: &str) -> Self {
        Self(Box::new(what.into()))
    }

    #[inline(never)]
    fn about(name: &str, what: &str) -> Self {
        Self::new(&["“", name, "” ", what].concat())
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for Fault {}

impl de::Error for Fault {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::new(&message.to_string())
    }

    // The defaults of these two would bring float formatting with them.
    fn invalid_type(_: de::Unexpected, _: &dyn de::Expected) -> Self {
        Self::new("a value is of the wrong kind")
    }

    fn invalid_value(_: de::Unexpected, _: &dyn de::Expected) -> Self {
        Self::new("a value is not allowed")
    }

    fn invalid_length(_: usize, _: &dyn de::Expected) -> Self {
        Self::new("a list is too short")
    }

    fn unknown_variant(name: &str, _: &[&str]) -> Self {
        Self::about(name, "is not one of the choices")
    }

    fn unknown_field(name: &str, _: &[&str]) -> Self {
        Self::new(&["unknown field `", name, "`"].concat())
    }

    fn missing_field(name: &str) -> Self {
        Self::about(name, "is missing")
    }

    fn duplicate_field(name: &str) -> Self {
        Self::about(name, "is given twice")
    }
}

pub struct Reader<'a> {
    tokens: Vec<Token<'a>>,
    next: usize,
    /// The place of the last key read.
    key: Option<usize>,
}

impl<'a> Reader<'a> {
    pub fn new(tokens: Vec<Token<'a>>) -> Self {
        Self { tokens, next: 0, key: None }
    }

    pub fn explain(&self, fault: Fault) -> String {
        match self.key.and_then(|place| self.tokens.get(place)) {
            Some(Token::Text(key)) if !fault.0.ends_with(&[key, "`"].concat()) => {
                [&fault.0, ", near “", key, "”"].concat()
            }
            _ => *fault.0,
        }
    }

    fn take(&mut self) -> &Token<'a> {
        self.next += 1;
        self.tokens.get(self.next - 1).unwrap_or(&Token::End)
    }

    #[inline(never)]
    fn at(&self, token: &Token) -> bool {
        self.tokens.get(self.next).unwrap_or(&Token::End) == token
    }

    fn skip_if(&mut self, token: &Token) -> bool {
        let found = self.at(token);
        self.next += usize::from(found);
        found
    }

    #[inline(never)]
    fn open(&mut self, map: bool) -> Result<()> {
        let (token, fault) =
            if map { (&Token::Map, "fields in braces are wanted") } else { (&Token::List, "a list is wanted") };
        self.skip_if(token).then_some(()).ok_or_else(|| Fault::new(fault))
    }

    #[inline(never)]
    fn close(&mut self) -> Result<()> {
        self.skip_if(&Token::End).then_some(()).ok_or_else(|| Fault::new("there are too many values"))
    }

    #[inline(never)]
    fn whole<T: TryFrom<i64>>(&mut self) -> Result<T> {
        match *self.take() {
            Token::Whole(number) => number.try_into().map_err(|_| Fault::new("a number is out of range")),
            _ => Err(Fault::new("a whole number is wanted")),
        }
    }

    #[inline(never)]
    fn flag(&mut self) -> Result<bool> {
        match *self.take() {
            Token::Bool(on) => Ok(on),
            _ => Err(Fault::new("true or false is wanted")),
        }
    }

    #[inline(never)]
    fn text(&mut self) -> Result<&str> {
        match self.take() {
            Token::Text(text) => Ok(text),
            _ => Err(Fault::new("text in quotes is wanted")),
        }
    }

    #[inline(never)]
    fn key(&mut self) -> Option<&str> {
        if self.skip_if(&Token::End) {
            return None;
        }
        self.key = Some(self.next);
        self.text().ok()
    }

    #[inline(never)]
    fn skip_value(&mut self) -> &[Token<'a>] {
        let (start, mut depth) = (self.next, 0);
        loop {
            depth += match self.take() {
                Token::List | Token::Map => 1,
                Token::End => -1,
                _ => 0,
            };
            if depth <= 0 {
                return self.tokens.get(start..self.next).unwrap_or_default();
            }
        }
    }
}

macro_rules! scalars {
    ($($deserialize:ident $visit:ident $read:ident,)*) => {$(
        fn $deserialize<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
            visitor.$visit(self.$read()?)
        }
    )*};
}

impl<'de> de::Deserializer<'de> for &mut Reader<'_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value> {
        Err(Fault::new("this kind of value is never saved"))
    }

    serde::forward_to_deserialize_any!(f32 f64 char byte_buf unit unit_struct map);

    scalars!(
        deserialize_bool visit_bool flag,
        deserialize_i8 visit_i8 whole,
        deserialize_i16 visit_i16 whole,
        deserialize_i32 visit_i32 whole,
        deserialize_i64 visit_i64 whole,
        deserialize_u8 visit_u8 whole,
        deserialize_u16 visit_u16 whole,
        deserialize_u32 visit_u32 whole,
        deserialize_u64 visit_u64 whole,
        deserialize_str visit_str text,
        deserialize_string visit_str text,
        deserialize_identifier visit_str text,
    );

    /// Serves [`super::Raw`]: any value, as text.
    fn deserialize_bytes<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_str(&tokens::spell(self.skip_value()))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.skip_if(&Token::Null) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.open(false)?;
        let value = visitor.visit_seq(&mut *self)?;
        self.close().map(|()| value)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(self, _: &str, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    /// A struct's visitor asks for keys until there are none, which takes the map's end.
    /// Inlined, the rules' structs make one function so long that compiling it delays the start.
    #[inline(never)]
    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value> {
        self.open(true)?;
        visitor.visit_map(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value> {
        let has_value = self.skip_if(&Token::Map);
        let value = visitor.visit_enum(Variant { reader: self, has_value })?;
        if has_value { self.close().map(|()| value) } else { Ok(value) }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.skip_value();
        visitor.visit_unit()
    }
}

impl<'de> de::SeqAccess<'de> for &mut Reader<'_> {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        if self.at(&Token::End) { Ok(None) } else { seed.deserialize(&mut **self).map(Some) }
    }
}

impl<'de> de::MapAccess<'de> for &mut Reader<'_> {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.key().map(|key| seed.deserialize(StrDeserializer::new(key))).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value> {
        seed.deserialize(&mut **self)
    }
}

/// `"name"`, or `{"name": value}`.
struct Variant<'r, 'a> {
    reader: &'r mut Reader<'a>,
    has_value: bool,
}

impl<'r, 'a> Variant<'r, 'a> {
    #[inline(never)]
    fn with_value(self, wanted: bool) -> Result<&'r mut Reader<'a>> {
        let fault = if wanted { "a choice lacks its value" } else { "a choice takes no value" };
        (self.has_value == wanted).then_some(self.reader).ok_or_else(|| Fault::new(fault))
    }
}

impl<'de> de::EnumAccess<'de> for Variant<'_, '_> {
    type Error = Fault;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self)> {
        Ok((seed.deserialize(&mut *self.reader)?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_, '_> {
    type Error = Fault;

    fn unit_variant(self) -> Result<()> {
        self.with_value(false).map(drop)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value> {
        seed.deserialize(self.with_value(true)?)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        de::Deserializer::deserialize_seq(self.with_value(true)?, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: &'static [&'static str], visitor: V) -> Result<V::Value> {
        de::Deserializer::deserialize_struct(self.with_value(true)?, "", fields, visitor)
    }
}
