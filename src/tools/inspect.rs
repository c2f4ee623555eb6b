//! Answers a question about a position, given as one line of JSON.

use serde::{Deserialize, Serialize};

use crate::games::{GameModule, Json};

/// One line of output.
#[derive(Serialize)]
pub struct Row {
    /// As in the input.
    id: Option<Json>,
    #[serde(flatten)]
    pub result: RowResult,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RowResult {
    Answer(Json),
    Error(String),
}

#[derive(Deserialize)]
struct WithId {
    id: Option<Json>,
}

/// `None` for a blank line.
pub fn answer(game: &dyn GameModule, line: &[u8]) -> Option<Row> {
    let unreadable = |error| {
        Some(Row {
            id: None,
            result: RowResult::Error(error),
        })
    };
    let Ok(line) = str::from_utf8(line) else {
        return unreadable("it is not UTF-8: save the file in that encoding".to_owned());
    };
    let line = line.trim_start_matches('\u{feff}').trim();
    let position: Json = match serde_json::from_str(line) {
        _ if line.is_empty() => return None,
        Ok(json) if line.starts_with('{') => json,
        Ok(_) => return unreadable("each line must be one JSON object".to_owned()),
        Err(error) => return unreadable(format!("each line must be one JSON object: {error}")),
    };
    let id = position.parse().ok().and_then(|WithId { id }| id);
    let result = game
        .inspect(&position)
        .map_or_else(RowResult::Error, RowResult::Answer);
    Some(Row { id, result })
}
