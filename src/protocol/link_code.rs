//! The secrets with which another device becomes a player.

use std::fmt;

use arrayvec::ArrayString;
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use super::ids::random_code;
use super::reply::Done;

/// 39 random bits, which is enough only because the code soon ends and guesses are limited.
const SHORT_LENGTH: usize = 8;
/// 138 random bits.
const RECOVERY_LENGTH: usize = 28;
const GROUP_LENGTH: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKind {
    /// Works once, for a few minutes.
    Short,
    /// Works until it is replaced.
    Recovery,
}

/// It has no `Display`, so that it cannot reach a log by accident.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct LinkCode(ArrayString<RECOVERY_LENGTH>);

impl LinkCode {
    pub fn random(kind: LinkKind) -> Self {
        let mut code = ArrayString::from_byte_string(&random_code()).expect("a code is ASCII");
        if kind == LinkKind::Short {
            code.truncate(SHORT_LENGTH);
        }
        Self(code)
    }

    /// Takes any letter case, any spaces and punctuation, and a link that ends in the code.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.trim_end_matches(|end: char| !end.is_alphanumeric());
        let last = text.rsplit(['/', '#', '=', '?']).next()?;
        let mut code = ArrayString::new();
        for letter in last.nfkc().filter(|letter| letter.is_alphanumeric()) {
            code.try_push(letter.to_ascii_lowercase()).ok()?;
        }
        let fits = code.is_ascii() && matches!(code.len(), SHORT_LENGTH | RECOVERY_LENGTH);
        fits.then_some(Self(code))
    }

    pub fn kind(&self) -> LinkKind {
        match self.0.len() {
            SHORT_LENGTH => LinkKind::Short,
            _ => LinkKind::Recovery,
        }
    }

    /// What the store keeps.
    pub fn hash(&self) -> [u8; 32] {
        Sha256::digest(self.0.as_str()).into()
    }

    /// As it is shown to its player, such as `k7m2-q9xw`.
    pub fn in_groups(&self) -> String {
        let starts = (0..self.0.len()).step_by(GROUP_LENGTH);
        let groups = starts.map(|start| &self.0[start..start + GROUP_LENGTH]);
        groups.collect::<Vec<_>>().join("-")
    }
}

impl fmt::Debug for LinkCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("<link code>")
    }
}

/// Leaves the link code out.
impl fmt::Debug for Done {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Done")
            .field("table", &self.table)
            .field("seat", &self.seat)
            .field("seq", &self.seq)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::{Reply, parse_request};

    #[test]
    fn a_code_is_read_as_people_type_and_paste_it() {
        for text in [
            "k7m2-q9xw",
            "K7M2Q9XW",
            " k7m2 q9xw\r\n",
            "k7m2\u{2013}q9xw",
            "\u{feff}k7m2\u{a0}-\u{200b}q9xw",
            "\u{201c}k7m2-q9xw\u{201d}.",
            "ｋ７ｍ２－ｑ９ｘｗ",
            "https://parlor.example.org/link/k7m2-q9xw/",
            "<https://parlor.example.org/link#k7m2-q9xw>",
            "localhost:8080/#link=K7M2-Q9XW",
        ] {
            let code = LinkCode::read(text).map(|code| code.in_groups());
            assert_eq!(code.as_deref(), Some("k7m2-q9xw"), "{text:?}");
        }
        for text in [
            "",
            "-",
            "k7m2-q9x",
            "k7m2-q9xww",
            "k7m2-q9é",
            &"a".repeat(99),
        ] {
            assert_eq!(LinkCode::read(text), None, "{text:?}");
        }
    }

    #[test]
    fn a_code_that_was_shown_is_read_back_with_its_kind() {
        for (kind, shown_length) in [(LinkKind::Short, 9), (LinkKind::Recovery, 34)] {
            let code = LinkCode::random(kind);
            assert_eq!(code.in_groups().len(), shown_length);
            assert_eq!(LinkCode::read(&code.in_groups()), Some(code));
            assert_eq!(code.kind(), kind);
        }
    }

    #[test]
    fn no_debug_print_shows_a_code() {
        let reply = Reply::Ok(Done {
            link_code: Some("k7m2-q9xw".into()),
            ..Done::default()
        });
        let hello = br#"{"type":"hello","token":"k7m2","link_code":"k7m2","join_code":"k7m2"}"#;
        let (hello, code) = (parse_request(hello).1.unwrap(), LinkCode::read("k7m2-q9xw"));
        let printed = format!("{reply:?} {hello:?} {code:?}");
        assert!(!printed.contains("k7m2"), "{printed}");
    }
}
