//! The levels of the built-in bots.

use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumMessage, IntoStaticStr, VariantArray};

use crate::games::variants;

/// How well a built-in bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", try_from = "String")]
#[schemars(!try_from)]
#[derive(Display, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Level {
    #[strum(message = "Random")]
    Random,
    #[strum(message = "Easy")]
    Easy,
    #[strum(message = "Medium")]
    Medium,
    #[strum(message = "Hard")]
    Hard,
}

impl Level {
    pub const ALL: [Self; 4] = variants::all();

    /// The name in lower case, as it is sent and typed.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The name to show.
    pub fn title(self) -> &'static str {
        self.get_message().unwrap_or(self.name())
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        variants::find(text)
            .ok_or_else(|| format!("{text:?} is no level: choose random, easy, medium or hard"))
    }
}

impl TryFrom<String> for Level {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_is_read_from_its_name_or_title_with_spaces_around() {
        for level in Level::ALL {
            assert_eq!(serde_json::to_value(level).unwrap(), level.name());
            assert_eq!(level.to_string().parse(), Ok(level));
            assert_eq!(format!(" {} ", level.title()).parse(), Ok(level));
        }
        assert_eq!(
            Level::ALL.map(Level::title),
            ["Random", "Easy", "Medium", "Hard"]
        );
        assert!("expert".parse::<Level>().unwrap_err().contains("no level"));
    }
}
