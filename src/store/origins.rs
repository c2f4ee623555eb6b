//! The addresses from which players who are never shown a token took their seats.
//!
//! Such a player comes back by address and name. An address is kept until the game is over.

use super::database::Param::{Blob, Text};
use super::meta::TableMeta;
use super::{Store, StoreFuture};
use crate::protocol::{Name, PlayerId, TableId, Token};

const MOST_TABLES: usize = 500;

impl Store {
    pub fn record_origin(
        &self,
        table: TableId,
        player: PlayerId,
        address: String,
    ) -> StoreFuture<u64> {
        self.write(move |db| {
            db.execute(
                "INSERT INTO origins (table_id, player, address)
                 SELECT id, $2, $3 FROM tables WHERE id = $1 ON CONFLICT DO NOTHING",
                &[Text(table.as_str()), Text(player.as_str()), Text(&address)],
            )
        })
    }

    /// The unfinished tables where a player of this name and origin has a seat, newest first.
    pub fn tables_joined_from(
        &self,
        address: String,
        name: Name,
    ) -> StoreFuture<Vec<(PlayerId, TableMeta)>> {
        let sql = format!(
            "SELECT player, sheet FROM origins JOIN seats USING (table_id, player)
             JOIN players ON players.id = player JOIN tables ON tables.id = table_id
             WHERE address = $1 AND name = $2 ORDER BY created_at DESC LIMIT {MOST_TABLES}"
        );
        self.query(move |db| {
            let rows = db.query(&sql, &[Text(&address), Text(name.as_str())])?;
            let read = rows.iter().map(|row| Ok((row.parsed(0)?, row.json(1)?)));
            read.collect()
        })
    }

    /// The old token, which only a server ever held, stops working.
    pub fn replace_token(&self, player: PlayerId, token: &Token) -> StoreFuture<u64> {
        let hash = token.hash();
        self.write(move |db| {
            let sql = "UPDATE players SET token_hash = $2 WHERE id = $1";
            db.execute(sql, &[Text(player.as_str()), Blob(&hash)])
        })
    }
}
