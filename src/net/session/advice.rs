//! `hint` and `analysis`

use super::Session;
use crate::analysis::Progress;
use crate::protocol::request::AtSeat;
use crate::protocol::{ErrorReason, Failure, Reply, TableId};
use crate::table::TableRequest;

impl Session {
    pub(super) fn hint(&self, AtSeat { table, seat }: AtSeat) -> Result<(), Failure> {
        let player = self.client()?.player();
        if self.services.config.no_hints {
            return Err(ErrorReason::HintsOff.into());
        }
        self.services.hints.spend(player)?;
        self.send_to_table(table, TableRequest::Hint(seat))
    }

    pub(super) fn analysis(&self, table: TableId) -> Result<(), Failure> {
        let (address, account) = (self.address, self.account.clone());
        self.spawn_query(async move |services, _| {
            let (progress, summary) = match services.analyses.ask(table, address, &account).await? {
                Progress::Working(progress) => (progress, None),
                Progress::Ready(analysis) => (1.0, Some(Box::new(analysis.summary))),
            };
            Ok(Reply::Analysis { progress, summary })
        })
    }
}
