//! The five resources.

use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de};
use strum::{Display, EnumMessage, IntoStaticStr, VariantArray};

use crate::games::variants;

/// Input also takes stone, lumber, sheep, whool and wheat, in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "CatanResource")]
#[derive(Display, EnumMessage, IntoStaticStr, VariantArray)]
pub enum Resource {
    #[strum(to_string = "brick", serialize = "bricks")]
    #[strum(serialize = "stone", serialize = "stones")]
    Brick,
    #[strum(to_string = "wood", serialize = "woods", serialize = "lumber")]
    Wood,
    #[strum(to_string = "wool", serialize = "wools")]
    #[strum(serialize = "sheep", serialize = "whool")]
    Wool,
    #[strum(to_string = "grain", serialize = "grains")]
    #[strum(serialize = "wheat", serialize = "wheats")]
    Grain,
    #[strum(to_string = "ore", serialize = "ores")]
    Ore,
}

impl Resource {
    pub const ALL: [Self; 5] = variants::all();

    pub const fn index(self) -> usize {
        self as usize
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl FromStr for Resource {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        variants::find(text).ok_or_else(|| {
            format!("{text:.20?} is no resource: choose brick, wood, wool, grain or ore")
        })
    }
}

impl<'de> Deserialize<'de> for Resource {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(de::Error::custom)
    }
}
