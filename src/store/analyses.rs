//! The analyses of records.

use super::database::Param::Text;
use super::{Store, StoreFuture};
use crate::protocol::analysis::Analysis;
use crate::protocol::{Json, TableId};

impl Store {
    /// The record may have been pruned meanwhile, or analysed by another node.
    pub fn save_analysis(&self, table: TableId, analysis: &Analysis) -> StoreFuture<u64> {
        let sql = "INSERT INTO analyses (table_id, summary, positions)
                   SELECT id, $2, $3 FROM records WHERE id = $1 ON CONFLICT DO NOTHING";
        let (summary, positions) = (Json::of(&analysis.summary), analysis.positions.clone());
        self.write(move |db| {
            let texts = [table.as_str(), summary.text(), positions.text()];
            db.execute(sql, &texts.map(Text))
        })
    }

    pub fn load_analysis(&self, table: TableId) -> StoreFuture<Option<Analysis>> {
        let sql = "SELECT summary, positions FROM analyses WHERE table_id = $1";
        self.query(move |db| {
            let row = db.query(sql, &[Text(table.as_str())])?.pop();
            let read = row.map(|row| {
                let (summary, positions) = (row.json(0)?, row.json(1)?);
                Ok(Analysis { summary, positions })
            });
            read.transpose()
        })
    }
}
