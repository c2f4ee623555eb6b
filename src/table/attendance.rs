//! What follows from who is there, and from time passing: pauses, bots, stand-ins, timeouts, a
//! new host, and leaving memory.

use std::time::{Duration, Instant};

use actix::{AsyncContext, SpawnHandle};

use super::referee::Moves;
use super::{Command, Ctx, Decision, Table, Verdict};
use crate::bot::{BotSeat, SeatedBot};
use crate::games::{Level, Reason, Seat};
use crate::protocol::record::Author;
use crate::protocol::{Done, Status};
use crate::store::{Occupant, Sheet};

const STAND_IN_LEVEL: Level = Level::Medium;
/// Long enough for a reload, and short enough not to strand those who wait to start.
const HOST_GRACE: Duration = Duration::from_secs(10);
const SPECTATOR_COUNT_DELAY: Duration = Duration::from_millis(500);
const RETRY_AFTER_OUTAGE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Timers {
    /// Since when the host has been gone while another could take over.
    host_away_since: Option<Instant>,
    /// Since when no connection has been here, unless bots are playing on.
    empty_since: Option<Instant>,
    paused_since: Option<Instant>,
    over_since: Option<Instant>,
    /// Since when the number of spectators has differed from the one announced.
    pub count_stale_since: Option<Instant>,
    /// No chore is tried before this, after one has failed.
    retry_at: Option<Instant>,
    alarm: Option<(Instant, SpawnHandle)>,
}

#[derive(Clone, Copy)]
enum Chore {
    TimeOut,
    StandIn(Seat),
    PassHost,
    AnnounceCount,
    ServeGallery,
    Expire,
    Retire,
}

/// Keeps the moment at which a condition began to hold.
fn track(since: &mut Option<Instant>, holds: bool, now: Instant) {
    *since = holds.then(|| since.unwrap_or(now));
}

impl Table {
    pub(super) fn is_paused(&self) -> bool {
        self.sheet.status() == Status::Playing
            && self.audience.connected_seats().is_empty()
            && !self.sheet.held_seats().is_empty()
    }

    pub(super) fn settle_attendance(&mut self, ctx: &mut Ctx) {
        let (now, status, paused) = (Instant::now(), self.sheet.status(), self.is_paused());
        let running = status == Status::Playing && !paused && !self.life.is_broken();
        for seat in self.sheet.taken_seats().iter() {
            self.settle_chair(seat, running, now, ctx);
        }
        if let Some((clock, referee)) = self.clock.as_mut().zip(self.referee.as_ref()) {
            clock.follow(referee.turn(), referee.due(), running, now);
        }
        #[cfg(test)]
        if self.referee.is_some() {
            crate::mishap::strike(self.sheet.settings.seed, crate::mishap::Moment::Following);
        }
        if status.is_over() {
            self.permit = None;
        }
        let empty = !running && self.audience.people().next().is_none();
        let host_away = !status.is_over() && self.heir_of_absent_host().is_some();
        let timers = &mut self.timers;
        track(&mut timers.empty_since, empty, now);
        track(&mut timers.paused_since, paused, now);
        track(&mut timers.over_since, status.is_over(), now);
        track(&mut timers.host_away_since, host_away, now);
        if self.news.spectators_changed {
            timers.count_stale_since.get_or_insert(now);
        }
    }

    fn settle_chair(&mut self, seat: Seat, running: bool, now: Instant, ctx: &mut Ctx) {
        let Some(occupant) = self.sheet.occupant(seat) else {
            return;
        };
        let chair = self.audience.chair_mut(seat);
        let needs_bot = occupant.holder().is_none() || chair.stood_in;
        track(
            &mut chair.away_since,
            running && !needs_bot && chair.person.is_none(),
            now,
        );
        if !(running && needs_bot) {
            chair.bot = None;
        } else if chair.bot.is_none() {
            let settings = &self.sheet.settings;
            let place = BotSeat {
                game: settings.game,
                seat,
                level: Occupant::level(occupant).unwrap_or(STAND_IN_LEVEL),
                pace: Duration::from_millis(settings.pace_ms.into()),
                seed: settings.seed,
            };
            let table = ctx.address();
            let bot = SeatedBot::start(place, self.hub.thinkers.clone(), move |asker, act| {
                table.do_send(Command::Ask(asker, super::Ask::Act(act)));
            });
            self.news.newcomers.push(bot.client().clone());
            chair.bot = Some(bot);
        }
    }

    fn heir_of_absent_host(&self) -> Option<crate::protocol::PlayerId> {
        let host = self.sheet.host?;
        let heir = self.heir_present(host)?;
        self.audience
            .people()
            .all(|client| client.player() != host)
            .then_some(heir)
    }

    /// A store that cannot be written costs nobody time.
    pub(super) fn excuse_outage(&mut self, was_a_move: bool) {
        self.timers.retry_at = Some(Instant::now() + RETRY_AFTER_OUTAGE);
        if let Some(clock) = self.clock.as_mut().filter(|_| was_a_move) {
            clock.refill();
        }
    }

    /// A table need not have tried to write to be owed this: its players may have been unable
    /// to come back, or seen no point in moving.
    fn excuse_absence_until(&mut self, outage_end: Instant) {
        let excuse = |since: &mut Option<Instant>| *since = since.map(|at| at.max(outage_end));
        for seat in self.sheet.held_seats().iter() {
            excuse(&mut self.audience.chair_mut(seat).away_since);
        }
        excuse(&mut self.timers.host_away_since);
        if let Some(clock) = &mut self.clock {
            clock.excuse(outage_end);
        }
    }

    fn next_chore(&self) -> Option<(Instant, Chore)> {
        let (times, timers) = (&self.hub.config.times, &self.timers);
        let after = |since: Option<Instant>, wait, chore| since.map(|since| (since + wait, chore));
        let stand_ins = self.sheet.held_seats().iter();
        let stand_ins = stand_ins.map(|seat| {
            after(
                self.audience.chair(seat).away_since,
                times.grace,
                Chore::StandIn(seat),
            )
        });
        let unload_when_empty = if timers.over_since.is_some() {
            Duration::ZERO
        } else {
            times.unload_after
        };
        let chores = [
            self.clock
                .as_ref()
                .and_then(|clock| Some((clock.deadline()?, Chore::TimeOut))),
            after(
                timers.host_away_since,
                HOST_GRACE.min(times.grace),
                Chore::PassHost,
            ),
            after(
                timers.count_stale_since,
                SPECTATOR_COUNT_DELAY,
                Chore::AnnounceCount,
            ),
            (self.audience.gallery.next_serving()).map(|at| (at, Chore::ServeGallery)),
            after(self.deserted_since(), times.expire_after, Chore::Expire),
            after(timers.empty_since, unload_when_empty, Chore::Retire),
            after(timers.over_since, times.unload_after, Chore::Retire),
        ];
        let (at, chore) = chores
            .into_iter()
            .chain(stand_ins)
            .flatten()
            .min_by_key(|(at, _)| *at)?;
        Some((timers.retry_at.map_or(at, |retry| at.max(retry)), chore))
    }

    pub(super) fn deserted_since(&self) -> Option<Instant> {
        self.timers
            .paused_since
            .or(self.timers.empty_since)
            .filter(|_| self.timers.over_since.is_none())
    }

    /// An alarm that is early finds nothing to do and sets the next, so most moves touch no timer.
    pub(super) fn set_alarm(&mut self, ctx: &mut Ctx) {
        let Some((at, _)) = self.next_chore() else {
            return;
        };
        match self.timers.alarm {
            Some((set_for, _)) if set_for <= at => return,
            Some((_, later)) => drop(ctx.cancel_future(later)),
            None => {}
        }
        let alarm = ctx.run_later(at.saturating_duration_since(Instant::now()), Self::ring);
        self.timers.alarm = Some((at, alarm));
    }

    fn ring(&mut self, ctx: &mut Ctx) {
        self.timers.alarm = None;
        // Actix polls timers once more after a handler has begun a wait. A chore would then
        // answer a request that is not yet stored. The end of the wait sets the alarm again.
        if ctx.waiting() {
            return;
        }
        if let Some(outage_end) = self.hub.last_outage() {
            self.excuse_absence_until(outage_end);
        }
        match self.next_chore().filter(|(at, _)| *at <= Instant::now()) {
            _ if self.life.is_retired() => {}
            None => self.set_alarm(ctx),
            Some((_, Chore::Retire)) => self.retire(ctx),
            Some((_, chore)) => self.episode(ctx, |table| table.do_chore(chore)),
        }
    }

    fn do_chore(&mut self, chore: Chore) -> Decision {
        match chore {
            Chore::TimeOut => {
                if let Some(seat) = self
                    .referee
                    .as_ref()
                    .and_then(|referee| referee.due().first())
                {
                    return self
                        .play(seat, Moves::Default, Author::Clock)
                        .inspect_err(|failure| {
                            log::error!(
                                "table {}: a default action was refused: {failure}",
                                self.sheet.table
                            );
                            self.excuse_outage(true);
                        });
                }
            }
            Chore::PassHost => {
                let sheet = Sheet {
                    host: self.heir_of_absent_host(),
                    ..self.sheet.clone()
                };
                return Ok(Verdict::store(sheet, |_| Done::default()));
            }
            Chore::Expire => return Ok(self.expire_if_deserted()),
            Chore::ServeGallery => return Ok(Verdict::Done(Done::default())),
            Chore::StandIn(seat) => self.audience.chair_mut(seat).stood_in = true,
            Chore::AnnounceCount | Chore::Retire => {}
        }
        self.news.table_changed = true;
        Ok(Verdict::Done(Done::default()))
    }

    pub(super) fn expire_if_deserted(&self) -> Verdict {
        match self.deserted_since() {
            Some(_) => self.call_off(Reason::Expired),
            None => Verdict::Done(Done::default()),
        }
    }
}
