//! The word that a new player needs on a server for members only.

use std::fmt;
use std::str::FromStr;

use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;
use unicode_normalization::UnicodeNormalization;

#[derive(Clone)]
pub struct JoinCode([u8; 32]);

impl FromStr for JoinCode {
    type Err = &'static str;

    /// A blank code is refused, so that an argument left empty by mistake does not open the server.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.trim().is_empty() {
            return Err("it is blank: give a word, or leave it out to let everybody in");
        }
        Ok(Self(hash(text)))
    }
}

impl JoinCode {
    /// Takes the same time however much of `candidate` is right.
    pub fn matches(&self, candidate: &str) -> bool {
        self.0.ct_eq(&hash(candidate)).into()
    }
}

/// Even the hash is hidden, because a word can be found from it.
impl fmt::Debug for JoinCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("<join code>")
    }
}

/// Keyboards differ in how they encode an accent, and phones add capitals and spaces.
fn hash(text: &str) -> [u8; 32] {
    let text: String = text.nfkc().collect();
    let words: Vec<_> = text.split_whitespace().collect();
    // By way of upper case, ß is the same as ss.
    Sha256::digest(words.join(" ").to_uppercase().to_lowercase()).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_spaces_and_the_encoding_of_accents_do_not_matter() {
        let code: JoinCode = " Café Straße\n".parse().unwrap();
        for typed in ["café straße", "\tCAFÉ  STRASSE ", "cafe\u{301}\u{a0}straße"] {
            assert!(code.matches(typed), "{typed:?}");
        }
        for typed in ["", "café", "cafe straße", "café straßen"] {
            assert!(!code.matches(typed), "{typed:?}");
        }
    }
}
