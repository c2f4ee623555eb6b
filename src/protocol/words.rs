//! Text that people write and others read. It is cleaned once, here.

use std::fmt;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::error::{Code, Failure};

/// `text` without the characters that steer a terminal or reorder the text around them.
pub fn printable(text: &str) -> impl Iterator<Item = char> + '_ {
    let steers = |c: char| {
        c.is_control()
            || matches!(c, '\u{200b}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
    };
    text.chars()
        .map(|c| if c.is_whitespace() { ' ' } else { c })
        .filter(move |c| !steers(*c))
}

fn clean(text: &str, what: &str, max_chars: usize) -> Result<Arc<str>, Failure> {
    let visible: String = printable(text).collect();
    let cleaned = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    match cleaned.chars().count() {
        0 => Err(Failure::bad_request(format!(
            "{what} needs at least one visible character"
        ))),
        length if length > max_chars => Err(Failure::new(
            Code::TooLarge,
            format!("{what} may have {max_chars} characters, and this one has {length}"),
        )),
        _ => Ok(cleaned.into()),
    }
}

/// What a player is called: 1 to 32 characters, none of them a control character.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub struct Name(Arc<str>);

impl Name {
    pub const MAX_CHARS: usize = 32;

    pub fn new(text: &str) -> Result<Self, Failure> {
        clean(text, "a name", Self::MAX_CHARS).map(Self)
    }

    /// For a name that the server made up or has stored.
    pub fn trusted(text: &str) -> Self {
        Self(text.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A chat line: 1 to 500 characters, none of them a control character.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub struct ChatText(Arc<str>);

impl ChatText {
    pub const MAX_CHARS: usize = 500;

    pub fn new(text: &str) -> Result<Self, Failure> {
        clean(text, "a chat line", Self::MAX_CHARS).map(Self)
    }
}

impl fmt::Display for ChatText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_loses_what_would_steer_a_terminal() {
        let name = Name::new("\u{feff} \x1b[2JAda\t\r\n Love\u{9b}\u{202e}lace\x07 ").unwrap();
        assert_eq!(name.as_str(), "[2JAda Lovelace");
    }

    #[test]
    fn a_name_is_measured_in_characters() {
        assert!(Name::new(&"é".repeat(32)).is_ok());
        assert_eq!(Name::new(&"e".repeat(33)).unwrap_err().code, Code::TooLarge);
        assert_eq!(Name::new(" \x1b ").unwrap_err().code, Code::BadRequest);
    }
}
