//! A table's way into memory and out of it, and back on its feet after a panic.

use std::panic::catch_unwind;

use actix::{ActorContext, ActorFutureExt, AsyncContext, Handler, Message, WrapFuture};

use super::referee::{self, Referee, Telling};
use super::{Ctx, Table, Verdict};
use crate::lobby::Listing;
use crate::metrics::METRICS;
use crate::protocol::{Done, Failure};
use crate::store::{Sheet, Stored, StoredTable};

#[derive(Default, PartialEq, Eq)]
pub enum Life {
    #[default]
    Active,
    /// Being rebuilt from the journal. A panic now would only come again.
    Recovering,
    /// Out of the directory, and passing on what is left in its mailbox.
    Retired,
}

impl Life {
    pub fn is_retired(&self) -> bool {
        *self == Self::Retired
    }
}

pub fn referee_after(sheet: &Sheet, steps: &str) -> Result<Option<Box<dyn Referee>>, Failure> {
    let fault = match catch_unwind(|| referee::resume(sheet, steps)) {
        Ok(Ok(referee)) => return Ok(referee),
        Ok(Err(broken)) => broken.to_string(),
        Err(_) => "its rules panicked".to_owned(),
    };
    log::error!("table {} cannot be opened: {fault}", sheet.table);
    Err(Failure::unavailable(
        "this game cannot be opened: it is kept, and the server's log says why",
    ))
}

pub fn rebuild(stored: &StoredTable) -> Result<Option<Box<dyn Referee>>, Failure> {
    referee_after(&stored.sheet, &stored.steps)
}

impl Table {
    /// Trusts nothing that was in memory about the game, and tells everyone where it stands.
    pub(super) fn recover(&mut self, ctx: &mut Ctx) {
        METRICS.panics.inc();
        log::error!(
            "table {} panicked, and is rebuilt from its journal",
            self.sheet.table
        );
        self.news.abandon();
        if self.life == Life::Recovering {
            return self.retire(ctx);
        }
        self.life = Life::Recovering;
        let stored = self.hub.store.load(self.sheet.table).into_actor(self);
        ctx.wait(stored.map(|stored, table, ctx| table.resume_from(stored, ctx)));
    }

    fn resume_from(&mut self, stored: Stored<Option<StoredTable>>, ctx: &mut Ctx) {
        let rebuilt = stored
            .ok()
            .flatten()
            .and_then(|stored| Some((rebuild(&stored).ok()?, stored.sheet)));
        let Some((referee, sheet)) = rebuilt else {
            return self.retire(ctx);
        };
        self.episode(ctx, |table| {
            (table.referee, table.sheet) = (referee, sheet);
            table.excuse_outage(true);
            table.news.table_changed = true;
            table.news.state = Some(Telling::FromTheStart);
            Ok(Verdict::Done(Done::default()))
        });
        if self.life == Life::Recovering {
            self.life = Life::Active;
        }
    }

    /// Leaves memory. All is stored already, so the next command for the table loads it again.
    pub(super) fn retire(&mut self, ctx: &mut Ctx) {
        let table = self.sheet.table;
        if let Some(since) = self.deserted_since() {
            self.hub.store.fall_asleep(table, since.elapsed());
        }
        for client in std::mem::take(&mut self.audience).people() {
            client.unfollow(table);
        }
        self.hub.lobby.do_send(Listing::Gone(table));
        self.hub.directory.remove(table);
        self.life = Life::Retired;
        ctx.address().do_send(MailboxDrained);
    }
}

/// The last message in a retired table's mailbox.
#[derive(Message)]
#[rtype(result = "()")]
struct MailboxDrained;

impl Handler<MailboxDrained> for Table {
    type Result = ();

    fn handle(&mut self, _: MailboxDrained, ctx: &mut Ctx) {
        ctx.stop();
    }
}
