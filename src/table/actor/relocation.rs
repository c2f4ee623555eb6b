//! How a table goes to another arbiter, without anybody noticing.
//!
//! An actix actor cannot change threads. So the directory gets a new mailbox, the old actor handles
//! what was sent before that, and a new actor goes on with the same `Table`.

use actix::dev::channel::{self, AddressReceiver};
use actix::{ActorContext, Addr, AsyncContext, Context, Handler, Message};

use super::{Ctx, Lifecycle, Table};
use crate::metrics::METRICS;
use crate::table::arbiters::Placement;
use crate::table::directory::Location;

/// As that of any actor. Commands are queued past it.
const MAILBOX_CAPACITY: usize = 16;

/// The last command in the old mailbox.
#[derive(Message)]
#[rtype(result = "()")]
struct Relocate {
    placement: Placement,
    mailbox: AddressReceiver<Table>,
    /// Actix stops an actor that has no address left, and drops what is still in its mailbox.
    _keep_alive: Addr<Table>,
}

impl Table {
    pub(super) fn relocate_if_asked(&mut self, ctx: &mut Ctx) {
        let placement = self.tables.arbiters.better_place(self.placement);
        #[cfg(test)]
        let placement = (self.state.relocates_with_every_move())
            .then(|| self.tables.arbiters.next_place(self.placement))
            .or(placement);
        if let Some(placement) = placement
            && self.lifecycle == Lifecycle::Active
            && !self.is_relocating
        {
            self.is_relocating = true;
            let (sender, mailbox) = channel::channel(MAILBOX_CAPACITY);
            let location = Location::Here(Addr::new(sender), placement.arbiter);
            self.tables.directory.relocate(self.state.id(), location);
            ctx.address().do_send(Relocate {
                placement,
                mailbox,
                _keep_alive: ctx.address(),
            });
        }
    }

    /// The timer, and the wait for watchers' chat to be stored, ended with the old actor.
    pub(super) fn on_relocated(&mut self, ctx: &mut Ctx) {
        METRICS.relocated_tables.inc();
        (self.is_relocating, self.is_saving_chat, self.timer) = (false, false, None);
        if self.lifecycle == Lifecycle::Unloaded {
            return self.stop_after_the_mailbox(ctx);
        }
        self.save_watchers_chat(ctx);
        self.set_timer(ctx);
    }
}

impl Handler<Relocate> for Table {
    type Result = ();

    fn handle(&mut self, to: Relocate, ctx: &mut Ctx) {
        // The old actor owns a table until it is dropped.
        let blank = self.state.without_its_game(&self.tables.games);
        let blank = Self::new(self.tables.clone(), blank, None, self.placement);
        let mut table = std::mem::replace(self, blank);
        ctx.stop();
        table.placement = to.placement;
        let arbiter = self.tables.arbiters.handle(to.placement.arbiter);
        arbiter.spawn_fn(move || drop(Context::with_receiver(to.mailbox).run(table)));
    }
}
