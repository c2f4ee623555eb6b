//! The secret that the admin routes ask for.

use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

/// Only its hash is kept, so no log can show it. An empty variable sets none.
#[derive(Clone, Debug)]
pub struct AdminToken(Option<[u8; 32]>);

impl From<&str> for AdminToken {
    fn from(text: &str) -> Self {
        Self((!text.trim().is_empty()).then(|| hash(text)))
    }
}

impl AdminToken {
    pub fn is_set(&self) -> bool {
        self.0.is_some()
    }

    /// Takes the same time however much of `candidate` is right.
    pub fn matches(&self, candidate: &str) -> bool {
        self.0
            .is_some_and(|expected| expected.ct_eq(&hash(candidate)).into())
    }
}

fn hash(text: &str) -> [u8; 32] {
    Sha256::digest(text.trim()).into()
}
