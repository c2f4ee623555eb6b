//! What `catalog` says of each game.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::games::{GameId, GameModule};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct CatalogEntry {
    #[schemars(with = "String")]
    pub game: GameId,
    pub title: String,
    pub seats: SeatCounts,
    /// A JSON Schema of `options` in `create`.
    pub options: Value,
    /// What a table of the default size gets if it names none.
    pub default_options: Value,
    /// Only for a game that is not built in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub custom: Option<CustomGame>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct SeatCounts {
    pub min: usize,
    pub default: usize,
    pub max: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct CustomGame {
    pub summary: String,
    /// Plain text, with a blank line between paragraphs.
    pub rules: String,
    pub has_secrets: bool,
    /// The names of the files under `/games/GAME/`.
    pub files: Vec<String>,
}

impl CatalogEntry {
    pub fn of(game: &dyn GameModule) -> Self {
        let ((min, max), default) = (game.seats().into_inner(), game.default_seats());
        let defaults = game.complete_options(None, default).ok();
        Self {
            game: game.id(),
            title: game.title().to_owned(),
            seats: SeatCounts { min, default, max },
            options: game.options_schema().to_value(),
            default_options: serde_json::json!(defaults),
            custom: game.generic_page().map(|page| CustomGame {
                summary: page.summary.to_owned(),
                rules: page.rules.to_owned(),
                has_secrets: page.has_secrets,
                files: Vec::from_iter(page.files.iter().map(|(name, _)| (*name).to_owned())),
            }),
        }
    }
}
