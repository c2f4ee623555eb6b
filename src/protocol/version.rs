//! The protocol's versions, which decide only what lists show.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A version of the protocol, from 1.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[schemars(rename = "ProtocolVersion")]
pub struct Version(u32);

impl Version {
    pub const FIRST: Self = Self(1);
    pub const SECOND: Self = Self(2);
    pub const LATEST: Self = Self::SECOND;

    /// The nearest that this server speaks, so that a later program works with it too.
    pub fn supported(self) -> Self {
        self.clamp(Self::FIRST, Self::LATEST)
    }

    pub fn is_first(&self) -> bool {
        *self == Self::FIRST
    }

    pub fn number(self) -> i64 {
        self.0.into()
    }
}

impl Default for Version {
    fn default() -> Self {
        Self::FIRST
    }
}
