//! The top level of a request: its `type`, its `id`, and which of its other fields are unknown.

use std::borrow::Cow;
use std::fmt;

use arrayvec::ArrayVec;
use serde::de::{self, DeserializeOwned, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};
use serde_json::value::RawValue;

use super::Json;

const MAX_IGNORED_FIELDS: usize = 10;
/// A longer name is cut, wherever a reply repeats it.
const MAX_NAME_CHARS: usize = 40;
/// Room for all the fields of any request, and for the unknown ones that a reply lists.
const MAX_FIELDS: usize = 32;

/// Reading it allocates nothing for an ordinary request but its `id`.
#[derive(Default)]
pub struct TopLevel<'a> {
    pub kind: Option<&'a RawValue>,
    pub id: Option<Json>,
    other_fields: ArrayVec<Cow<'a, str>, MAX_FIELDS>,
}

impl TopLevel<'_> {
    /// In the order in which they were sent.
    pub fn fields_not_in(&self, known: &[&str]) -> Vec<String> {
        (self.other_fields.iter())
            .filter(|name| !known.contains(&name.as_ref()))
            .take(MAX_IGNORED_FIELDS)
            .map(|name| shortened(name))
            .collect()
    }
}

pub fn shortened(name: &str) -> String {
    name.chars().take(MAX_NAME_CHARS).collect()
}

/// A JSON string, which is borrowed unless it has escapes.
#[derive(Deserialize)]
pub struct Text<'a>(#[serde(borrow)] pub Cow<'a, str>);

impl<'de> Deserialize<'de> for TopLevel<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(TopLevelVisitor)
    }
}

struct TopLevelVisitor;

impl<'de> Visitor<'de> for TopLevelVisitor {
    type Value = TopLevel<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut top = TopLevel::default();
        while let Some(Text(name)) = map.next_key()? {
            match name.as_ref() {
                "type" if top.kind.is_some() => return Err(de::Error::duplicate_field("type")),
                "id" if top.id.is_some() => return Err(de::Error::duplicate_field("id")),
                "type" => top.kind = map.next_value()?,
                "id" => top.id = map.next_value()?,
                _ => {
                    map.next_value::<IgnoredAny>()?;
                    if !top.other_fields.is_full() && !top.other_fields.contains(&name) {
                        top.other_fields.push(name);
                    }
                }
            }
        }
        Ok(top)
    }
}

/// The fields of a struct, which its derived `Deserialize` names before it reads anything.
pub fn field_names<T: DeserializeOwned>() -> &'static [&'static str] {
    let mut names: &[&str] = &[];
    let _ = T::deserialize(FieldNames(&mut names));
    names
}

struct FieldNames<'a>(&'a mut &'static [&'static str]);

impl<'de> Deserializer<'de> for FieldNames<'_> {
    type Error = NothingToRead;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        _: V,
    ) -> Result<V::Value, NothingToRead> {
        *self.0 = fields;
        Err(NothingToRead)
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, NothingToRead> {
        Err(NothingToRead)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

/// Unlike serde's own errors, it allocates nothing.
#[derive(Debug, thiserror::Error)]
#[error("there is nothing to read")]
struct NothingToRead;

impl de::Error for NothingToRead {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }
}
