//! Finds the rematch of a finished game without loading either table.

use super::database::Param::Text;
use super::database::Sql;
use super::error::StoreResult;
use super::meta::TableMeta;
use crate::protocol::TableId;

pub enum StoredRematch {
    None,
    Exists(TableId),
    /// The record names it, but it was called off before its start, and so is gone.
    Gone(TableId),
}

pub fn find(db: &mut dyn Sql, finished: TableId) -> StoreResult<StoredRematch> {
    let row = db.query_one(
        "SELECT sheet FROM records WHERE id = $1",
        &[Text(finished.as_str())],
    )?;
    let meta = row.map(|row| row.json::<TableMeta>(0)).transpose()?;
    let Some(rematch) = meta.and_then(|meta| meta.rematch) else {
        return Ok(StoredRematch::None);
    };
    let sql = "SELECT id FROM tables WHERE id = $1 UNION ALL SELECT id FROM records WHERE id = $1";
    Ok(match db.query_one(sql, &[Text(rematch.as_str())])? {
        Some(_) => StoredRematch::Exists(rematch),
        None => StoredRematch::Gone(rematch),
    })
}
