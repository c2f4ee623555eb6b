//! A table's way into memory and out of it, and back on its feet after a panic.

use std::panic::catch_unwind;

use actix::{ActorContext, ActorFutureExt, AsyncContext, Handler, Message, WrapFuture};

use super::referee::{self, Referee, Telling};
use super::{Ctx, Table, Verdict};
use crate::client::Delivery;
use crate::lobby::Listing;
use crate::metrics::METRICS;
use crate::protocol::{Done, Failure};
use crate::store::{Sheet, Stored, StoredTable};

#[derive(PartialEq, Eq)]
pub enum Life {
    Active,
    /// Being rebuilt from the journal. A panic now would only come again.
    Recovering,
    /// Its game cannot be rebuilt. The record is kept, and the table can only be closed or expire.
    Broken,
    /// Out of the directory, and passing on what is left in its mailbox.
    Retired,
}

impl Life {
    pub fn is_retired(&self) -> bool {
        *self == Self::Retired
    }

    pub fn is_broken(&self) -> bool {
        *self == Self::Broken
    }
}

pub fn broken() -> Failure {
    Failure::unavailable("this game cannot be opened: it is kept, and the server's log says why")
}

pub fn referee_after(sheet: &Sheet, steps: &str) -> Result<Option<Box<dyn Referee>>, Failure> {
    let fault = match catch_unwind(|| referee::resume(sheet, steps)) {
        Ok(Ok(referee)) => return Ok(referee),
        Ok(Err(misfit)) => misfit.to_string(),
        Err(_) => "its rules panicked".to_owned(),
    };
    log::error!("table {} cannot be opened: {fault}", sheet.table);
    Err(broken())
}

pub fn rebuild(stored: &StoredTable) -> Result<Option<Box<dyn Referee>>, Failure> {
    referee_after(&stored.sheet, &stored.steps)
}

impl Table {
    /// Trusts nothing that was in memory about the game, and tells everyone where it stands.
    pub(super) fn recover(&mut self, ctx: &mut Ctx) {
        METRICS.panics.inc();
        let table = self.sheet.table;
        self.news.abandon();
        match self.life {
            Life::Active => log::error!("table {table} panicked, and is rebuilt from its journal"),
            Life::Recovering => {
                log::error!("table {table} panicked again, and cannot be played");
                return self.break_down(ctx);
            }
            Life::Broken | Life::Retired => return self.retire(ctx),
        }
        self.life = Life::Recovering;
        let stored = self.hub.store.load(table).into_actor(self);
        ctx.wait(stored.map(|stored, table, ctx| table.resume_from(stored, ctx)));
    }

    fn resume_from(&mut self, stored: Stored<Option<StoredTable>>, ctx: &mut Ctx) {
        let Ok(Some(stored)) = stored else {
            return self.retire(ctx);
        };
        let rebuilt = rebuild(&stored);
        self.sheet = stored.sheet;
        let Ok(referee) = rebuilt else {
            return self.break_down(ctx);
        };
        self.episode(ctx, |table| {
            table.referee = referee;
            table.excuse_outage(true);
            table.news.table_changed = true;
            table.news.state = Some(Telling::FromTheStart);
            Ok(Verdict::Done(Done::default()))
        });
        if self.life == Life::Recovering {
            self.life = Life::Active;
        }
    }

    /// Stays in memory, or each command would load the table only to fail in the same way.
    fn break_down(&mut self, ctx: &mut Ctx) {
        (self.life, self.referee, self.clock) = (Life::Broken, None, None);
        self.hub.lobby.note(Listing::Gone(self.sheet.table));
        self.episode(ctx, |_| Ok(Verdict::Done(Done::default())));
    }

    /// Leaves memory. All is stored already, so the next command for the table loads it again.
    pub(super) fn retire(&mut self, ctx: &mut Ctx) {
        let table = self.sheet.table;
        if let Some(since) = self.deserted_since() {
            self.hub.store.fall_asleep(table, since.elapsed());
        }
        for client in std::mem::take(&mut self.audience).people() {
            client.unfollow(table);
            // A client's own node learns of its place with each delivery.
            client.deliver(Delivery::default());
        }
        self.hub.store.release(table);
        self.leave_memory(ctx);
    }

    pub(super) fn evict(&mut self, ctx: &mut Ctx) {
        for client in std::mem::take(&mut self.audience).people() {
            self.hub.bring_back(self.sheet.table, client.clone());
        }
        self.leave_memory(ctx);
    }

    fn leave_memory(&mut self, ctx: &mut Ctx) {
        let table = self.sheet.table;
        self.hub.lobby.note(Listing::Gone(table));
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
