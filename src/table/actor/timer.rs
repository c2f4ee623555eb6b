//! A table's one timer, which is set for whatever is due first.

use std::time::{Duration, Instant};

use actix::{ActorFutureExt, AsyncContext, WrapFuture};

use super::{Ctx, Lifecycle, Table};
use crate::store::Liveness;
use crate::table::state::{Input, Now, TimerTask};

/// How often a timer looks again whether an outage can be ruled out.
const CONFIRMATION_INTERVAL: Duration = Duration::from_millis(50);

impl Table {
    /// A timer that is early finds nothing to do and sets the next, so most moves touch no timer.
    pub(super) fn set_timer(&mut self, ctx: &mut Ctx) {
        let task_at = self.state.next_timer().map(|(at, _)| at);
        let batch_at = self.audience.spectators.next_batch_at();
        let Some(at) = task_at.into_iter().chain(batch_at).min() else {
            return;
        };
        match self.timer {
            Some((set_for, _)) if set_for <= at => return,
            Some((_, later)) => drop(ctx.cancel_future(later)),
            None => {}
        }
        let wait = at.saturating_duration_since(Instant::now());
        self.timer = Some((at, ctx.run_later(wait, Self::on_timer)));
    }

    fn on_timer(&mut self, ctx: &mut Ctx) {
        self.timer = None;
        // Actix polls timers once more after a handler has begun a wait. A task would then answer
        // a request that is not yet stored. The end of the wait sets the timer again.
        if ctx.waiting() || self.lifecycle == Lifecycle::Unloaded {
            return;
        }
        let confirmed_until = self.allow_for_outages();
        let now = Now::read();
        match self.state.next_timer().filter(|(at, _)| *at <= now.instant) {
            Some((at, task))
                if task.blames_a_player() && confirmed_until.is_some_and(|until| until < at) =>
            {
                self.audience.send_to_spectators();
                let retry = ctx.run_later(CONFIRMATION_INTERVAL, Self::on_timer);
                self.timer = Some((now.instant + CONFIRMATION_INTERVAL, retry));
            }
            Some((_, TimerTask::Unload)) => self.unload(ctx),
            Some((_, TimerTask::CheckClock)) => self.check_slow_clock(ctx),
            Some((_, TimerTask::Invite)) => {
                for player in self.state.take_invitations(now) {
                    self.tables.invite(player, self.state.id());
                }
                self.set_timer(ctx);
            }
            Some((_, task)) => self.guarded(ctx, |table, ctx| {
                table.handle_input(Input::Timer(task), now, ctx)
            }),
            None => {
                self.audience.send_to_spectators();
                self.set_timer(ctx);
            }
        }
    }

    /// Extends the deadlines past the outages that are known. In a cluster, it returns the time
    /// after which one may have begun unnoticed.
    pub(super) fn allow_for_outages(&mut self) -> Option<Instant> {
        let needed = self.tables.needed_to_play_at(self.state.id());
        let outages = needed.iter().filter_map(Liveness::last_outage);
        if let Some(outage_end) = outages.chain(self.tables.last_outage()).max() {
            self.state.extend_deadlines(outage_end);
        }
        needed.iter().map(Liveness::confirmed_at).min()
    }

    /// Only the store knows how much of a slow game's time has passed while a server was up.
    pub(super) fn check_slow_clock(&mut self, ctx: &mut Ctx) {
        let (store, table) = (&self.tables.store, self.state.id());
        if let Some(change) = self.state.stop_clock_if_broken() {
            return drop(store.change(change));
        }
        let stored = store.slow_clock(table).into_actor(self);
        ctx.wait(stored.map(|stored, table, ctx| {
            let now = Now::read();
            match stored.map(|clock| clock.map(|clock| clock.left)) {
                Ok(left) => table.state.set_time_left(left.unwrap_or_default(), now),
                Err(_) => table.state.on_failed_write(false, now),
            }
            table.set_timer(ctx);
        }));
    }
}
