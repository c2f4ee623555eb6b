//! Text that people write and others read. It is cleaned once, here.

use std::fmt;
use std::sync::{Arc, LazyLock};

use icu_properties::props::{
    BidiControl, BinaryProperty, DefaultIgnorableCodePoint, EnumeratedProperty, GeneralCategory,
    GeneralCategoryGroup,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::{ErrorReason, Failure};
use crate::games::Level;

/// `text` without the characters that control a terminal or reorder the text around them.
pub fn printable(text: &str) -> impl Iterator<Item = char> + '_ {
    let is_hidden = |c: char| {
        c.is_control() || BidiControl::for_char(c) || matches!(c, '\u{200b}' | '\u{feff}')
    };
    text.chars()
        .map(|c| if c.is_whitespace() { ' ' } else { c })
        .filter(move |c| !is_hidden(*c))
}

fn draws_nothing(c: char) -> bool {
    // Blanks that Unicode does not mark as such: Braille's, and a note without a head.
    c.is_whitespace()
        || DefaultIgnorableCodePoint::for_char(c)
        || matches!(c, '\u{2800}' | '\u{1d159}')
}

/// A mark, such as an accent, needs a letter to be drawn on.
fn draws_something(text: &str) -> bool {
    let is_mark = |c| GeneralCategoryGroup::Mark.contains(GeneralCategory::for_char(c));
    text.chars().any(|c| !draws_nothing(c) && !is_mark(c))
}

/// `text` with single spaces between its words, and its length in characters, which is 0 if it
/// draws nothing.
fn clean(text: &str) -> (Arc<str>, usize) {
    let visible: String = printable(text).collect();
    let cleaned = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    let length = if draws_something(&cleaned) {
        cleaned.chars().count()
    } else {
        0
    };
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

    pub fn of_bot(level: Level) -> Self {
        Self(format!("{} bot", level.title()).into())
    }

    /// This name, with a number if it looks like one of `others`: "Ada 2".
    pub fn unlike<'a>(&self, others: impl Iterator<Item = &'a Self>) -> Self {
        let others: Vec<_> = others.map(Self::look).collect();
        self.unlike_looks(others.iter())
    }

    /// The same, for a caller that compares many names with the same others.
    pub fn unlike_looks<'a>(&self, others: impl Iterator<Item = &'a NameLook> + Clone) -> Self {
        let (mut name, mut number) = (self.clone(), 1);
        while name.look().is_like_any(others.clone()) {
            number += 1;
            name = self.with_suffix(&number.to_string());
        }
        name
    }

    /// This name, marked if it looks like a built-in bot's, numbered or not.
    pub fn unlike_a_bot(&self) -> Self {
        static BOTS: LazyLock<Vec<NameLook>> = LazyLock::new(|| {
            let levels = <Level as strum::VariantArray>::VARIANTS.iter();
            levels.map(|level| Name::of_bot(*level).look()).collect()
        });
        let stem = Self::trusted(
            self.0
                .trim_end_matches(|c: char| c.is_numeric() || draws_nothing(c)),
        );
        if stem.look().is_like_any(BOTS.iter()) {
            return stem.with_suffix("(person)");
        }
        self.clone()
    }

    pub fn look(&self) -> NameLook {
        let drawn: String = self.0.nfkc().filter(|c| !draws_nothing(*c)).collect();
        NameLook {
            lowercase_first: skeleton(&drawn.to_lowercase()),
            lowercase_last: skeleton(&drawn).to_lowercase(),
        }
    }

    /// The name is cut to make room.
    fn with_suffix(&self, suffix: &str) -> Self {
        let stem: String = self
            .0
            .chars()
            .take(Self::MAX_CHARS - 1 - suffix.len())
            .collect();
        Self(format!("{} {suffix}", stem.trim_end()).into())
    }

    /// For a name that the server made up or has stored.
    pub fn trusted(text: &str) -> Self {
        Self(text.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// `text` with each letter replaced by the first of those that are drawn alike.
fn skeleton(text: &str) -> String {
    // Searching Unicode's table for each letter is much of what a `join` costs.
    static OF_ASCII: LazyLock<Vec<String>> = LazyLock::new(|| {
        let letters = ('\0'..='\x7f').map(String::from);
        Vec::from_iter(letters.map(|letter| unicode_security::skeleton(&letter).collect()))
    });
    match text.is_ascii() {
        true => String::from_iter(text.bytes().map(|byte| &*OF_ASCII[usize::from(byte)])),
        false => unicode_security::skeleton(text).collect(),
    }
}

/// A name without its case, its spacing, and the differences between letters that are drawn alike.
/// Case is folded both before and after the letters, because I looks like l, and i does not.
pub struct NameLook {
    lowercase_first: String,
    lowercase_last: String,
}

impl NameLook {
    fn is_like_any<'a>(&self, mut others: impl Iterator<Item = &'a Self>) -> bool {
        others.any(|other| {
            self.lowercase_first == other.lowercase_first
                || self.lowercase_last == other.lowercase_last
        })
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
    fn the_skeleton_of_ascii_is_unicodes() {
        let letters = || ' '..='~';
        for text in letters().flat_map(|a| letters().map(move |b| String::from_iter([a, b]))) {
            assert!(
                skeleton(&text)
                    .chars()
                    .eq(unicode_security::skeleton(&text)),
                "{text}"
            );
        }
    }

    #[test]
    fn a_name_must_draw_something() {
        for blank in
            "\u{3164}\u{2800}\u{200d}\u{2060}\u{ad}\u{200e}\u{200f}\u{61c}\u{fe0f}\u{301}\u{e0041}"
                .chars()
        {
            let failure = Name::new(&format!("{blank} {blank}")).unwrap_err();
            assert_eq!(failure.reason, "blank_name", "{blank:?}");
        }
        for name in ["❤\u{fe0f}", "👩\u{200d}🚀", "נועה", "e\u{301}"] {
            assert_eq!(Name::new(name).unwrap().as_str(), name);
        }
        assert_eq!(Name::new("\u{200f}Ada\u{61c}").unwrap().as_str(), "Ada");
    }

    #[test]
    fn a_name_that_looks_like_another_is_numbered() {
        let others = ["Ada", "Ada 2", "Bill", &"x".repeat(32)].map(Name::trusted);
        let shown = |name: &str| Name::trusted(name).unlike(others.iter()).to_string();
        for alike in [
            "Ada",
            "ADA",
            "\u{410}d\u{430}",
            "A\u{2060}da",
            "Ａｄａ",
            "A da",
        ] {
            assert_eq!(shown(alike), format!("{alike} 3"));
        }
        assert_eq!(shown("BiII"), "BiII 2");
        assert_eq!(shown("Adam"), "Adam");
        assert_eq!(shown(&"x".repeat(32)), "x".repeat(30) + " 2");
    }

    #[test]
    fn a_person_cannot_pass_for_a_built_in_bot() {
        let shown = |name| Name::trusted(name).unlike_a_bot().to_string();
        assert_eq!(shown("Hard bot"), "Hard bot (person)");
        assert_eq!(shown("easy b\u{43e}t 2"), "easy b\u{43e}t (person)");
        assert_eq!(shown("Hard botanist"), "Hard botanist");
    }

    #[test]
    fn a_name_is_measured_in_characters() {
        assert!(Name::new(&"é".repeat(32)).is_ok());
        assert_eq!(Name::new(&"e".repeat(33)).unwrap_err().code, Code::TooLarge);
        assert_eq!(Name::new(" \x1b ").unwrap_err().code, Code::BadRequest);
    }
}
