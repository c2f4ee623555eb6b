//! What a table does as time passes, and when: timeouts, stand-ins, a new host, expiry, unloading.

use std::time::{Duration, Instant};

use super::TableConfig;
use super::clock::TurnClock;
use super::outbox::Outbox;
use crate::games::Seat;
use crate::lazy_box::shared_default;

/// Long enough for a reload, and short enough not to strand those who wait to start.
const HOST_GRACE: Duration = Duration::from_secs(10);
const SPECTATOR_COUNT_DELAY: Duration = Duration::from_millis(500);
/// Long enough for a reload.
const UNLOAD_SLOW_GAME_AFTER: Duration = Duration::from_secs(2);
/// So that asking for a finished game again and again does not replay it each time.
const UNLOAD_LONG_GAME_AFTER: Duration = Duration::from_secs(10);
const INVITE_AGAIN_AFTER: Duration = Duration::from_secs(1);
const RETRY_AFTER: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimerTask {
    /// The turn clock has run out.
    TimeOut,
    /// A slow game's clock seems to have run out, which the store must confirm.
    CheckClock,
    StandIn(Seat),
    /// A tournament's players have been away for too long.
    ForfeitAbsent,
    /// Brings players to the seats that they were given.
    Invite,
    PassHost,
    /// Somebody who accepted this rematch has gone.
    LapseOffer,
    AnnounceSpectators,
    Expire,
    Unload,
}

impl TimerTask {
    /// Whether it happens because somebody did not act or come back in time.
    pub fn blames_a_player(self) -> bool {
        !matches!(self, Self::AnnounceSpectators | Self::Unload | Self::Invite)
    }
}

/// What holds of a table now.
pub struct Conditions {
    /// No connection is here, and no bots are playing on.
    pub empty: bool,
    pub paused: bool,
    pub over: bool,
    /// The host is gone, and another could take over.
    pub host_away: bool,
    /// Somebody who accepted this rematch is not here.
    pub accepter_away: bool,
    /// Somebody who was given a seat is not in it.
    pub invited_away: bool,
    /// A slow game that has started and is not over.
    pub slow_game: bool,
    /// One that is costly to load.
    pub long_game: bool,
    /// How much longer than other tables it waits for its players before it expires.
    pub extra_wait: Duration,
}

/// Since when each of the `Conditions` has held.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Timers {
    empty_since: Option<Instant>,
    paused_since: Option<Instant>,
    over_since: Option<Instant>,
    host_away_since: Option<Instant>,
    accepter_away_since: Option<Instant>,
    invite_at: Option<Instant>,
    /// Since when the number of spectators has differed from the one announced.
    count_stale_since: Option<Instant>,
    /// No task is tried before this, after a write has failed.
    retry_at: Option<Instant>,
    /// The end of the last outage. Only the time since then counts towards expiry.
    forgiven_until: Option<Instant>,
    slow_game: bool,
    long_game: bool,
    extra_wait: Duration,
}

shared_default!(Timers);

/// Keeps the moment at which a condition began to hold.
pub fn track_since(since: &mut Option<Instant>, holds: bool, now: Instant) {
    *since = holds.then(|| since.unwrap_or(now));
}

impl Timers {
    pub fn updated(mut self, conditions: Conditions, outbox: &Outbox, now: Instant) -> Self {
        track_since(&mut self.empty_since, conditions.empty, now);
        track_since(&mut self.paused_since, conditions.paused, now);
        track_since(&mut self.over_since, conditions.over, now);
        track_since(&mut self.host_away_since, conditions.host_away, now);
        track_since(&mut self.accepter_away_since, conditions.accepter_away, now);
        track_since(&mut self.invite_at, conditions.invited_away, now);
        (self.slow_game, self.extra_wait) = (conditions.slow_game, conditions.extra_wait);
        self.long_game = conditions.long_game;
        let count_differs = outbox.spectators_changed || self.count_stale_since.is_some();
        track_since(
            &mut self.count_stale_since,
            count_differs && !outbox.table_changed,
            now,
        );
        self
    }

    pub fn on_invited(&mut self, now: Instant) {
        self.invite_at = Some(now + INVITE_AGAIN_AFTER);
    }

    pub fn retry_later(&mut self, now: Instant) {
        self.retry_at = Some(now + RETRY_AFTER);
    }

    pub fn forgive_absences_until(&mut self, until: Instant) {
        for since in [&mut self.host_away_since, &mut self.accepter_away_since] {
            *since = since.map(|since| since.max(until));
        }
        self.forgiven_until = self.forgiven_until.max(Some(until));
    }

    pub fn deserted_since(&self) -> Option<Instant> {
        let since = Some(self.paused_since.or(self.empty_since)?).max(self.forgiven_until);
        since.filter(|_| self.over_since.is_none())
    }

    /// The task that is due first, and when.
    pub fn next(
        &self,
        config: &TableConfig,
        clock: &TurnClock,
        absences: impl Iterator<Item = (Instant, TimerTask)>,
    ) -> Option<(Instant, TimerTask)> {
        let after = |since: Option<Instant>, wait, task| since.map(|since| (since + wait, task));
        let unload_when_empty = match self.over_since {
            Some(_) if self.long_game => UNLOAD_LONG_GAME_AFTER.min(config.unload_after),
            Some(_) => Duration::ZERO,
            None if self.slow_game => UNLOAD_SLOW_GAME_AFTER.min(config.unload_after),
            None => config.unload_after,
        };
        let tasks = [
            clock.task(),
            after(self.invite_at, Duration::ZERO, TimerTask::Invite),
            after(
                self.accepter_away_since,
                config.grace,
                TimerTask::LapseOffer,
            ),
            after(
                self.host_away_since,
                HOST_GRACE.min(config.grace),
                TimerTask::PassHost,
            ),
            after(
                self.count_stale_since,
                SPECTATOR_COUNT_DELAY,
                TimerTask::AnnounceSpectators,
            ),
            after(
                self.deserted_since(),
                config.expire_after + self.extra_wait,
                TimerTask::Expire,
            ),
            after(self.empty_since, unload_when_empty, TimerTask::Unload),
            after(self.over_since, config.unload_after, TimerTask::Unload),
        ];
        let (at, task) = (tasks.into_iter().flatten().chain(absences)).min_by_key(|(at, _)| *at)?;
        Some((self.retry_at.map_or(at, |retry| at.max(retry)), task))
    }
}
