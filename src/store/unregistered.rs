//! Finds stored games of a kind that this server does not offer.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::database::Param::Text;
use super::database::Row;
use super::{Store, StoreFuture};
use crate::games::{GameId, Registry};

/// No index has a record's game, and a start must not read them all.
const SOURCES: [&str; 3] = [
    "tables",
    "tournaments",
    "(SELECT sheet FROM records ORDER BY finished_at DESC LIMIT 10000) AS newest",
];

/// The game in the `sheet` of a table, a record or a tournament, unless that is damaged.
pub(super) fn game_in(row: &Row, column: usize) -> Option<GameId> {
    #[derive(Deserialize)]
    struct Sheet {
        settings: Settings,
    }
    #[derive(Deserialize)]
    struct Settings {
        game: GameId,
    }

    Some(row.json::<Sheet>(column).ok()?.settings.game)
}

impl Store {
    /// Their ids, from the unfinished tables, the tournaments and the newest records.
    pub fn unregistered_games(&self, games: &Registry) -> StoreFuture<BTreeSet<String>> {
        let pattern = |id| format!(r#"%"game":"{id}"%"#);
        let known: Vec<_> = games.iter().map(|game| pattern(game.id())).collect();
        let unknown = (1..=known.len()).map(|number| format!(" AND sheet NOT LIKE ${number}"));
        let unknown: String = unknown.collect();
        self.query(move |db| {
            let params: Vec<_> = known.iter().map(|pattern| Text(pattern)).collect();
            let mut found = BTreeSet::new();
            for source in SOURCES {
                let sql = format!("SELECT sheet FROM {source} WHERE 1 = 1{unknown} LIMIT 1000");
                let rows = db.query(&sql, &params)?;
                let ids = rows.iter().filter_map(|row| game_in(row, 0));
                found.extend(ids.map(|id| id.to_string()));
            }
            Ok(found)
        })
    }
}
