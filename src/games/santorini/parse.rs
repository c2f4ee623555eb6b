//! Parsing names from JSON strings, and quoting bad ones in errors.

use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;

use serde::Deserializer;
use serde::de::{Error, Visitor};

/// Reads a string through `FromStr`, without allocating.
pub fn deserialize_parsed<'de, D: Deserializer<'de>, T: FromStr<Err = String>>(
    deserializer: D,
    expected: &'static str,
) -> Result<T, D::Error> {
    struct StrVisitor<T>(&'static str, PhantomData<T>);

    impl<T: FromStr<Err = String>> Visitor<'_> for StrVisitor<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str(self.0)
        }

        fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
            text.parse().map_err(E::custom)
        }
    }

    deserializer.deserialize_str(StrVisitor(expected, PhantomData))
}

/// The start of a user's text, quoted and escaped for an error message.
pub fn quoted(word: &str) -> String {
    let start: String = word.chars().take(20).collect();
    format!("{start:?}")
}
