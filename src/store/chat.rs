//! The last lines of chat at unfinished tables.

use super::database::Param::{Int, Text};
use super::database::Sql;
use super::error::StoreResult;
use crate::protocol::{Chat, Json, TableId};

pub const CHAT_LINES_KEPT: usize = 50;

#[derive(Clone, Debug)]
pub struct ChatLine {
    /// Rises with each line at the table.
    pub number: i64,
    pub chat: Chat,
}

/// Adds lines, oldest first, and drops the oldest beyond the limit.
pub fn append(db: &mut dyn Sql, table: TableId, lines: &[ChatLine]) -> StoreResult<()> {
    let table = Text(table.as_str());
    for line in lines {
        // The table may have ended on another node.
        db.execute(
            "INSERT INTO chat (table_id, number, line) SELECT id, $2, $3 FROM tables WHERE id = $1
             ON CONFLICT DO NOTHING",
            &[table, Int(line.number), Text(Json::of(&line.chat).text())],
        )?;
    }
    let newest = lines.last().map_or(0, |line| line.number);
    db.execute(
        "DELETE FROM chat WHERE table_id = $1 AND number <= $2",
        &[table, Int(newest - CHAT_LINES_KEPT as i64)],
    )?;
    Ok(())
}

/// Oldest first.
pub fn load(db: &mut dyn Sql, table: TableId) -> StoreResult<Vec<ChatLine>> {
    let sql = "SELECT number, line FROM chat WHERE table_id = $1 ORDER BY number";
    let rows = db.query(sql, &[Text(table.as_str())])?;
    let line = |row: &super::database::Row| {
        let (number, chat) = (row.int(0)?, row.json(1)?);
        Ok(ChatLine { number, chat })
    };
    rows.iter().map(line).collect()
}
