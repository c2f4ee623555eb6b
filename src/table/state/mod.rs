//! A table as plain data: no actor, socket or store, and no clock but the `now` that is passed in.
//!
//! `decide` says what an input does, and changes nothing. The actor stores that decision, and only
//! then calls `apply`. So a write that fails leaves nothing to undo.

mod answers;
mod chat;
mod clock;
mod decision;
mod messages;
mod outbox;
mod presence;
mod requests;
mod result;
mod rollback;
mod seats;
mod storing;
#[cfg(test)]
mod tests;
mod timers;
mod watchers;

use std::sync::Arc;
use std::time::{Duration, Instant};

use answers::Answers;
use chat::RecentChat;
use clock::{ClockEvent, TurnClock};
pub use decision::{Decision, Input};
pub use messages::Messages;
pub use outbox::{Outbox, Recipient};
pub use presence::Role;
use presence::{Presence, Progress};
use result::TableResult;
use seats::Seats;
pub use timers::TimerTask;
use timers::Timers;
use watchers::WatcherNames;

use crate::bot::{BotConfig, HintQuestion};
use crate::client::Client;
use crate::games::{GameModule, Level, Registry, Seat, SeatSet};
use crate::lazy_box::LazyBox;
use crate::protocol::{
    Failure, MyTable, Note, NoteKind, PlayerId, Settings, Status, TableId, TableInfo, Timestamp,
    Turn,
};
use crate::referee::{BrokenRecord, GameLog, StateKind};
use crate::store::{Controls, InTournament, Opening, StoredClock, StoredTable};

const STAND_IN_LEVEL: Level = Level::Medium;
/// A stand-in moves quickly enough for so many steps to fit on the clock.
const STAND_IN_STEPS_PER_TURN: u32 = 20;
/// How much longer than other tables a slow one waits for its start.
const EXTRA_WAIT_FOR_SLOW_START: Duration = Duration::from_secs(14 * 86_400);
/// A game with more takes milliseconds to load.
const LONG_GAME_EVENTS: usize = 2_000;
const FOR_EVER: Duration = Duration::from_secs(100 * 365 * 86_400);
/// After each such wait the table is loaded, in case the server has its game by then.
const WAIT_FOR_ANOTHER_SERVER: Duration = Duration::from_secs(86_400);

/// The server's settings that a table follows.
#[derive(Clone)]
pub struct TableConfig {
    /// How long a player may be away before a bot stands in.
    pub grace: Duration,
    pub unload_after: Duration,
    pub expire_after: Duration,
    pub max_spectators: usize,
}

/// The time, for deadlines and for records.
#[derive(Clone, Copy)]
pub struct Now {
    pub instant: Instant,
    pub timestamp: Timestamp,
}

impl Now {
    pub fn read() -> Self {
        Self {
            instant: Instant::now(),
            timestamp: Timestamp::now(),
        }
    }
}

pub struct TableState {
    config: Arc<TableConfig>,
    /// `None` if the table is broken: its game cannot be rebuilt. Its record is kept, and it can
    /// only be closed or expire.
    module: Option<&'static dyn GameModule>,
    /// It is broken only here, and so does not expire.
    needs_another_server: bool,

    // These are always what the store holds.
    id: TableId,
    settings: Settings,
    controls: LazyBox<Controls>,
    created_at: Timestamp,
    tournament: Option<Box<InTournament>>,
    seats: Seats,
    opening: Option<Opening>,
    log: Option<GameLog>,
    result: TableResult,
    revision: u64,

    /// It is stored only in a slow game, or for a pause.
    clock: TurnClock,
    /// Watchers' lines are stored a moment after they are shown.
    chat: LazyBox<RecentChat>,

    // These are lost when the table is unloaded.
    presence: Presence,
    answers: Answers,
    timers: LazyBox<Timers>,
    loaded: rollback::Loaded,
    watcher_names: WatcherNames,
}

impl TableState {
    /// A stored table with nobody there.
    pub fn load(config: Arc<TableConfig>, games: &Registry, stored: StoredTable) -> Self {
        let meta = stored.meta;
        let log = GameLog::load(games, &meta, &stored.steps);
        let needs_another_server = log.as_ref().is_err_and(BrokenRecord::needs_another_server);
        let log = log.map_err(|error| error.report(meta.table));
        let paused_ms = meta
            .controls
            .pause
            .as_ref()
            .and_then(|pause| pause.clock_ms);
        let paused = paused_ms.map(|left| StoredClock::new(Duration::from_millis(left), false));
        let clock = match (&log, stored.clock.or(paused)) {
            (Ok(Some(log)), Some(clock)) => {
                TurnClock::resumed(meta.settings.clock, log.game(), clock)
            }
            _ => TurnClock::new(meta.settings.clock),
        };
        let mut chat = LazyBox::<RecentChat>::default();
        if !stored.chat.is_empty() {
            *chat = RecentChat::new(stored.chat);
            chat.drop_lines_of(&meta.controls.banned);
        }
        Self {
            config,
            module: games.get(meta.settings.game).ok().filter(|_| log.is_ok()),
            needs_another_server,
            id: meta.table,
            created_at: meta.created_at,
            seats: Seats::read_from(&meta),
            tournament: meta.tournament,
            opening: meta.opening,
            log: log.ok().flatten(),
            result: TableResult::new(meta.ending, meta.rematch, meta.rematch_offer),
            presence: Presence::default(),
            clock,
            answers: Answers::default(),
            chat,
            controls: meta.controls.into(),
            timers: LazyBox::default(),
            watcher_names: WatcherNames::default(),
            settings: meta.settings,
            revision: meta.revision,
            loaded: Default::default(),
        }
        .with_load_recorded()
    }

    /// Replaces all that is stored, and keeps who is here.
    pub fn reload(&mut self, games: &Registry, stored: StoredTable, now: Now) {
        let before = std::mem::replace(self, Self::load(self.config.clone(), games, stored));
        (self.presence, self.chat, self.timers) = (before.presence, before.chat, before.timers);
        self.timers.retry_later(now.instant);
    }

    /// The same table before its start, with nobody there.
    pub fn without_its_game(&self, games: &Registry) -> Self {
        let mut meta = self.meta_after(&Decision::nothing());
        meta.opening = None;
        Self::load(
            self.config.clone(),
            games,
            StoredTable::new(meta, String::new()),
        )
    }

    pub fn mark_broken(&mut self) {
        (self.module, self.log) = (None, None);
    }

    pub fn decide(&self, input: Input, now: Now) -> Result<Decision, Failure> {
        requests::decide(self, input, now)
    }

    /// Carries out a decision that is stored, and adds to `outbox` who must be told what.
    pub fn apply(&mut self, decision: Decision, now: Now, outbox: &mut Outbox) {
        outbox.table_changed |= decision.announces_table;
        self.revision += u64::from(decision.changes_meta());
        let (undoing, clock_event) = (decision.undoing(), decision.clock_event());
        if let Some(settings) = decision.settings {
            (self.clock, self.settings) = (TurnClock::new(settings.clock), *settings);
            outbox.table_changed = true;
        }
        if let Some(controls) = decision.controls {
            // Programs that were refused during the pause need a state to answer.
            if self.controls.pause.is_some() && controls.pause.is_none() {
                outbox.state = Some(StateKind::First);
            }
            self.chat.drop_lines_of(&controls.banned);
            self.controls = (*controls).into();
            outbox.table_changed = true;
        }
        if let Some(seats) = decision.seats {
            self.seats = seats;
            outbox.table_changed = true;
        }
        if let Some(result) = decision.result {
            if !self.status().is_over() {
                outbox.state = Some(StateKind::EndedByTable);
            }
            self.result = result;
            outbox.table_changed = true;
        }
        if let Some(start) = decision.start {
            (self.log, self.opening) = (Some(start.0), Some(start.1));
            outbox.table_changed = true;
            outbox.state = Some(StateKind::First);
        }
        let mover = decision.step.as_ref().map(|step| step.seat);
        if let Some(log) = &mut self.log {
            if let Some(seat) = undoing {
                log.undo(seat);
            }
            if undoing.is_some() || (decision.notes.iter()).any(|note| note.seqs_skipped.is_some())
            {
                (outbox.state, outbox.restarts_bots) = (Some(StateKind::First), true);
            }
            let noted = log.notes().all().len();
            decision
                .notes
                .into_iter()
                .for_each(|note| log.add_note(note));
            if let Some(step) = decision.step {
                self.presence.on_step(step.seat, step.by, now.instant);
                log.commit(step);
                outbox.state = Some(StateKind::AfterStep);
            }
            for note in &log.notes().all()[noted..] {
                outbox.notes.push(Note {
                    at: None,
                    ..note.clone()
                });
                outbox.table_changed |= note.note != NoteKind::TimedOut;
            }
        }
        for change in decision.presence {
            self.presence.apply(change, self.id, outbox);
        }
        if let Some(line) = decision.chat {
            self.chat.push(&line);
            outbox.chat = Some(*line);
        }
        self.update_clocks(mover, clock_event, now.instant, outbox);
    }

    /// Starts and stops the bots, the turn clock and the timers, by who is here now.
    fn update_clocks(
        &mut self,
        mover: Option<Seat>,
        event: Option<ClockEvent>,
        now: Instant,
        outbox: &mut Outbox,
    ) {
        let (status, paused) = (self.status(), self.is_paused());
        let is_playing = status == Status::Playing && !self.is_broken();
        let running = is_playing && !paused && self.controls.pause.is_none();
        let game = self.log.as_ref().map(GameLog::game);
        let (turn, to_act, due) = game
            .map(|game| (game.turn(), game.to_act(), game.due()))
            .unwrap_or_default();
        let progress = Progress {
            running,
            stand_ins: self.stand_ins(),
            due,
        };
        self.presence
            .update(self.seats.occupants(), progress, now, outbox);
        // After a pause, people get their time to answer again.
        let asked = match self.controls.pause {
            Some(_) => SeatSet::EMPTY,
            None => to_act.minus(due),
        };
        self.answers.update(asked, mover, now);
        // Bots that play alone may be made to wait, and a clock would then move for them.
        let is_timed = running && (self.settings.is_slow() || !self.bots_play_alone());
        self.clock.update((turn, due), event, is_timed, now);
        let slow_game = is_playing && self.settings.is_slow();
        let waits_for_people = slow_game && due.intersection(self.presence.bot_seats()).is_empty();
        let conditions = timers::Conditions {
            empty: (!running || waits_for_people) && self.has_nobody_but_added_bots(),
            paused,
            over: status.is_over(),
            host_away: requests::host::replacement_for_absent_host(self).is_some(),
            accepter_away: requests::rematch::is_an_accepter_away(self),
            invited_away: !requests::invitation::awaited_seats(self).is_empty(),
            slow_game,
            long_game: (self.log.as_ref())
                .is_some_and(|log| log.game().event_count() > LONG_GAME_EVENTS),
            extra_wait: self.extra_wait(),
        };
        self.timers = self.timers.updated(conditions, outbox, now).into();
    }

    /// A write that fails costs nobody time, and is not tried again at once.
    pub fn on_failed_write(&mut self, was_a_move: bool, now: Now) {
        self.timers.retry_later(now.instant);
        if was_a_move {
            self.clock.on_failed_move();
        }
    }

    /// Takes the store's word for a slow game's clock.
    pub fn set_time_left(&mut self, left: Duration, now: Now) {
        self.clock.set_time_left(left, now.instant);
    }

    /// Extends deadlines after any outage, since players could not reconnect during it.
    pub fn extend_deadlines(&mut self, outage_end: Instant) {
        self.presence.forgive_absences_until(outage_end);
        self.timers.forgive_absences_until(outage_end);
        self.clock.restart_from(outage_end);
    }

    /// The task that is due first, and when.
    pub fn next_timer(&self) -> Option<(Instant, TimerTask)> {
        let seats = self.seats.occupants().held().iter();
        let stand_ins = seats.filter_map(|seat| {
            let at = requests::stand_in::due_at(self, seat)?;
            Some((at, TimerTask::StandIn(seat)))
        });
        let forfeit = requests::tournament::forfeit_at(self);
        let absences = stand_ins.chain(forfeit.map(|at| (at, TimerTask::ForfeitAbsent)));
        self.timers.next(&self.config, &self.clock, absences)
    }

    /// The players to invite now. The next time is a moment later.
    pub fn take_invitations(&mut self, now: Now) -> Vec<PlayerId> {
        self.timers.on_invited(now.instant);
        let seats = requests::invitation::awaited_seats(self).iter();
        let players = seats.filter_map(|seat| self.seats.occupants().get(seat)?.holder());
        players.collect()
    }

    pub fn hint(&self, sender: &Recipient, seat: Option<Seat>) -> Result<HintQuestion, Failure> {
        requests::hint::question(self, sender, seat)
    }

    pub fn is_in_a_tournament(&self) -> bool {
        self.tournament.is_some()
    }

    /// The pushes that `outbox` calls for. The requester's come first, even if there are none.
    pub fn messages(&self, outbox: &Outbox, requester: Option<Recipient>, now: Now) -> Messages {
        messages::encode(self, outbox, requester, now.instant)
    }

    pub fn id(&self) -> TableId {
        self.id
    }

    pub fn status(&self) -> Status {
        Status::of(self.opening.is_some(), self.result.result())
    }

    pub fn is_broken(&self) -> bool {
        self.module.is_none()
    }

    pub fn bots_play_alone(&self) -> bool {
        let taken = self.seats.occupants().taken();
        taken.minus(self.presence.bot_seats()).is_empty()
    }

    /// Whether one is playing now.
    pub fn has_bots(&self) -> bool {
        !self.presence.bot_seats().is_empty()
    }

    /// Whether nobody is here, and no bot plays on.
    pub fn is_deserted(&self) -> bool {
        self.people().next().is_none() && !self.has_bots()
    }

    pub fn turn(&self) -> Turn {
        let turn = |log: &GameLog| Turn {
            due: log.game().due(),
            asked: self.answers.unanswered(),
        };
        self.running_log().map(turn).unwrap_or_default()
    }

    /// When the clock runs out, while it runs.
    pub fn deadline(&self) -> Option<Instant> {
        self.clock.deadline()
    }

    /// Those who hold a seat at an unfinished table, each once.
    pub fn players(&self) -> Vec<PlayerId> {
        let occupants = self
            .seats
            .occupants()
            .iter()
            .filter(|_| !self.status().is_over());
        let mut players: Vec<_> = occupants
            .filter_map(|(_, occupant)| occupant.holder())
            .collect();
        players.sort();
        players.dedup();
        players
    }

    /// The table as `mine` shows it to one of those.
    pub fn entry_for(&self, player: PlayerId, now: Now) -> Option<MyTable> {
        let deadline = (self.clock.time_left(now.instant)).map(|left| now.timestamp.after(left));
        MyTable::new(player, self.info(), self.turn(), deadline)
    }

    /// Everyone but the built-in bots. One with several seats comes up several times.
    pub fn people(&self) -> impl Iterator<Item = &Client> {
        self.presence.people()
    }

    pub fn role_of(&self, client: &Client) -> Option<Role> {
        self.presence.role_of(client)
    }

    /// The bot that must be running for a seat now: its own, or a stand-in.
    pub fn bot_for(&self, seat: Seat) -> Option<BotConfig> {
        let game = self
            .module
            .filter(|_| self.presence.bot_seats().contains(seat))?;
        let level = self.seats.occupants().get(seat)?.level();
        let pace = match self.settings.clock.filter(|_| level.is_none()) {
            Some(clock) => self
                .pace()
                .min(Duration::from_secs(clock.turn_s.into()) / STAND_IN_STEPS_PER_TURN),
            None => self.pace(),
        };
        Some(BotConfig {
            game,
            seat,
            level: level.unwrap_or(STAND_IN_LEVEL),
            pace,
            seed: self.settings.seed,
        })
    }

    fn pace(&self) -> Duration {
        Duration::from_millis(self.settings.pace_ms.into())
    }

    fn running_log(&self) -> Option<&GameLog> {
        self.log.as_ref().filter(|_| !self.status().is_over())
    }

    /// The seats that a bot plays until their player is back.
    fn stand_ins(&self) -> SeatSet {
        self.running_log()
            .map(|log| log.notes().stand_ins())
            .unwrap_or_default()
    }

    /// In a rated game, the seats that have not made a first move. It can be called off until
    /// there is none.
    fn yet_to_move(&self) -> SeatSet {
        match self.settings.rated {
            true => self.without_a_move(),
            false => SeatSet::EMPTY,
        }
    }

    /// The people's seats in a running game for which nothing has been played.
    fn without_a_move(&self) -> SeatSet {
        let Some(log) = self.running_log() else {
            return SeatSet::EMPTY;
        };
        let seats = self.seats.occupants().held().iter();
        seats
            .filter(|seat| !log.has_acted_since(*seat, 0))
            .collect()
    }

    /// Until when a bot on turn waits for people to answer it.
    fn answer_deadline(&self) -> Option<Instant> {
        let bots = self.presence.bot_seats();
        let people = self.presence.connected_seats().minus(bots);
        let deadline = self.answers.deadline(people, self.pace())?;
        let only_bots_are_due = self.running_log()?.game().due().minus(bots).is_empty();
        only_bots_are_due.then(|| {
            self.clock
                .deadline()
                .map_or(deadline, |clock| clock.min(deadline))
        })
    }

    /// Since when a game without a clock has waited for a person.
    fn waiting_since(&self) -> Option<Instant> {
        let seats = self
            .seats
            .occupants()
            .held()
            .iter()
            .filter(|_| self.settings.clock.is_none());
        seats
            .filter_map(|seat| self.presence.absence(seat)?.awaited_since)
            .min()
    }

    /// How much longer than other tables this one waits for its players before it expires.
    fn extra_wait(&self) -> Duration {
        let has_people = !self.seats.occupants().held().is_empty();
        match self.status() {
            _ if self.needs_another_server => WAIT_FOR_ANOTHER_SERVER,
            _ if !self.settings.is_slow() || self.is_broken() => Duration::ZERO,
            Status::Waiting => EXTRA_WAIT_FOR_SLOW_START,
            Status::Playing if has_people => FOR_EVER,
            _ => Duration::ZERO,
        }
    }

    /// Bots and the clock wait while none of the seated people is connected, unless the game is
    /// slow or a tournament's. An added bot waits as a built-in one does.
    fn is_paused(&self) -> bool {
        let occupants = self.seats.occupants();
        let awaited = match occupants.held().minus(occupants.added()) {
            SeatSet::EMPTY => occupants.held(),
            people => people,
        };
        self.status() == Status::Playing
            && !self.settings.is_slow()
            && !self.is_in_a_tournament()
            && !awaited.is_empty()
            && (self.presence.connected_seats().intersection(awaited)).is_empty()
    }

    /// An added bot is always connected, and must not keep a table in memory. Only a slow game
    /// that waits for it stays there.
    fn has_nobody_but_added_bots(&self) -> bool {
        let added = self.seats.occupants().added();
        let is_due = self.settings.is_slow() && !self.turn().due.intersection(added).is_empty();
        let connected = self.presence.connected_seats();
        self.presence.spectators().len() == 0
            && connected
                .minus(if is_due { SeatSet::EMPTY } else { added })
                .is_empty()
    }

    fn info(&self) -> TableInfo {
        let mut info = self.meta_after(&Decision::nothing()).info();
        let (connected, stand_ins) = (self.presence.connected_seats(), self.stand_ins());
        for seat in info.seats.iter_mut().flatten() {
            seat.connected |= connected.contains(seat.seat);
            seat.stand_in |= stand_ins.contains(seat.seat) && info.status == Status::Playing;
        }
        TableInfo {
            spectators: self.presence.spectators().len(),
            paused: self.is_paused(),
            ..info
        }
    }

    #[cfg(test)]
    pub fn relocates_with_every_move(&self) -> bool {
        self.settings.seed == Some(crate::fault_injection::RELOCATING_SEED)
    }

    #[cfg(test)]
    pub fn maybe_panic(&self) {
        use crate::fault_injection::{PanicPoint, maybe_panic};
        maybe_panic(
            self.log.as_ref().and(self.settings.seed),
            PanicPoint::ReadingGame,
        );
    }
}
