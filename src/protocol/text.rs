//! Text that people write and others read. It is cleaned once, here.

use std::fmt;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{ErrorReason, Failure};

/// `text` without the characters that control a terminal or reorder the text around them.
pub fn printable(text: &str) -> impl Iterator<Item = char> + '_ {
    let is_hidden = |c: char| {
        c.is_control()
            || matches!(c, '\u{200b}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
    };
    text.chars()
        .map(|c| if c.is_whitespace() { ' ' } else { c })
        .filter(move |c| !is_hidden(*c))
}

/// `text` with single spaces between its words, and its length in characters.
fn clean(text: &str) -> (Arc<str>, usize) {
    let visible: String = printable(text).collect();
    let cleaned = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    let length = cleaned.chars().count();
    (cleaned.into(), length)
}

/// What a player is called: 1 to 32 characters, none of them a control character.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub struct Name(Arc<str>);

impl Name {
    pub const MAX_CHARS: usize = 32;

    pub fn new(text: &str) -> Result<Self, Failure> {
        let limit = Self::MAX_CHARS;
        match clean(text) {
            (_, 0) => Err(ErrorReason::BlankName.into()),
            (_, length) if length > limit => Err(ErrorReason::NameTooLong { limit, length }.into()),
            (name, _) => Ok(Self(name)),
        }
    }

    /// Such as "Ada 2", cut to fit. `number` has one digit.
    pub fn numbered(&self, number: usize) -> Self {
        let stem: String = self.0.chars().take(Self::MAX_CHARS - 2).collect();
        Self(format!("{stem} {number}").into())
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
        let limit = Self::MAX_CHARS;
        match clean(text) {
            (_, 0) => Err(ErrorReason::BlankChat.into()),
            (_, length) if length > limit => Err(ErrorReason::ChatTooLong { limit, length }.into()),
            (line, _) => Ok(Self(line)),
        }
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
    use crate::protocol::Code;

    #[test]
    fn a_name_loses_what_would_control_a_terminal() {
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
