//! The table's rules, with no socket and no sleep: time is a number that the tests advance.

mod absence;
mod ending;
mod model;
mod names;
mod playing;
mod rematch;
mod results;
mod seating;

use std::time::Duration;

use serde_json::{Value, json};

use super::{Decision, Input, Now, Outbox, Recipient, TableConfig, TableState, TimerTask};
use crate::client::Client;
use crate::games::{Game, Json, Level, Register, Registry, Seat};
use crate::protocol::request::Act;
use crate::protocol::{
    Absent, Answer, Clock, Done, ErrorReason, Failure, Frame, Name, PlayerId, Settings, Timestamp,
};
use crate::store::{Occupants, TableMeta};
use crate::table::TableRequest;
use crate::testing::race::{Action, Race};

const CONFIG: TableConfig = TableConfig {
    grace: Duration::from_secs(60),
    unload_after: Duration::from_secs(300),
    expire_after: Duration::from_secs(7 * 86_400),
    max_spectators: 3,
};

fn person(name: &str) -> Client {
    Client::with_sender(PlayerId::random(), Name::trusted(name), None, |_, _| ())
}

fn second_connection(client: &Client) -> Client {
    Client::with_sender(client.player(), client.name(), None, |_, _| ())
}

fn games() -> Registry {
    let mut games = Registry::built_in();
    games.register::<Race<1>>();
    games
}

/// For the game `Race`.
fn settings(turn_s: Option<u32>) -> Settings {
    Settings {
        game: Race::<1>::ID,
        options: Json::of(&json!({})),
        private: false,
        anyone_starts: false,
        clock: turn_s.map(|turn_s| Clock { turn_s }),
        pace_ms: 0,
        seed: Some(1),
        rated: false,
        absent: Absent::StandIn,
    }
}

/// Does the actor's work, with a store and sockets that are plain values.
struct TestTable {
    state: TableState,
    now: Now,
    stored: TableMeta,
    journal: String,
    new_tables: Vec<TableMeta>,
    /// Requests for other tables.
    notifications: Vec<(crate::protocol::TableId, TableRequest)>,
    store_is_down: bool,
    is_unloaded: bool,
    sent: Vec<(Recipient, Value)>,
}

impl TestTable {
    fn from_stored(stored: TableMeta) -> Self {
        Self {
            state: TableState::load(CONFIG, &games(), stored.clone(), ""),
            now: Now::read(),
            stored,
            journal: String::new(),
            new_tables: Vec::new(),
            notifications: Vec::new(),
            store_is_down: false,
            is_unloaded: false,
            sent: Vec::new(),
        }
    }

    /// A waiting table, which `host` watches.
    fn created(host: &Client, seats: usize, settings: Settings) -> Self {
        let stored = TableMeta::new(settings, Occupants::empty(seats), host.player());
        let mut table = Self::from_stored(stored);
        table.ok(host, TableRequest::WatchCreated);
        table
    }

    fn new(host: &Client, seats: usize, turn_s: Option<u32>) -> Self {
        Self::created(host, seats, settings(turn_s))
    }

    /// A running game. The first of `players` hosts.
    fn started(players: &[&Client], settings: Settings) -> Self {
        let mut table = Self::created(players[0], players.len(), settings);
        for player in players {
            table.join(player);
        }
        table.ok(players[0], TableRequest::Start);
        table.sent.clear();
        table
    }

    fn playing(players: &[&Client], turn_s: Option<u32>) -> Self {
        Self::started(players, settings(turn_s))
    }

    fn rated(players: &[&Client]) -> Self {
        Self::started(
            players,
            Settings {
                rated: true,
                ..settings(Some(90))
            },
        )
    }

    fn input(&mut self, input: Input) -> Answer {
        let requester = match &input {
            Input::Request(sender, _) => Some(sender.clone()),
            _ => None,
        };
        let decided = self.state.decide(input, self.now);
        let stored = decided.and_then(|decision| self.store(decision));
        let (answer, decision) = match stored {
            Ok(decision) => (Ok(decision.reply()), decision),
            Err(failure) => (Err(failure), Decision::nothing()),
        };
        let mut outbox = Outbox::default();
        self.state.apply(decision, self.now, &mut outbox);
        self.send(&outbox, requester);
        answer
    }

    fn store(&mut self, mut decision: Decision) -> Result<Decision, Failure> {
        let Some(change) = self.state.take_change(&mut decision) else {
            return Ok(decision);
        };
        if self.store_is_down {
            self.state.on_failed_write(decision.is_move(), self.now);
            return Err(ErrorReason::DatabaseUnavailable.into());
        }
        self.journal
            .extend(change.entries.into_iter().map(|(_, entry)| entry + "\n"));
        self.notifications.extend(decision.take_notification());
        self.new_tables.extend(decision.new_table().cloned());
        if let Some(meta) = change.meta {
            self.stored = *meta;
        }
        Ok(decision)
    }

    fn send(&mut self, outbox: &Outbox, requester: Option<Recipient>) {
        let mut messages = self.state.messages(outbox, requester.clone(), self.now);
        if let Some(requester) = requester {
            // The actor sends the one reply with the first entry.
            let entries = messages.direct.iter().enumerate();
            let own = entries.filter(|(_, (recipient, _))| *recipient == requester);
            assert_eq!(own.map(|(index, _)| index).collect::<Vec<_>>(), [0]);
        }
        for spectator in self.state.presence.spectators() {
            let spectator = Recipient::Person(spectator.clone());
            if messages.direct.iter().all(|(other, _)| *other != spectator) {
                messages
                    .direct
                    .push((spectator, messages.spectators.clone()));
            }
        }
        for (recipient, frames) in messages.direct {
            let decode = |frame: &Frame| serde_json::from_slice(frame.json()).unwrap();
            self.sent.extend(
                frames
                    .iter()
                    .map(|frame| (recipient.clone(), decode(frame))),
            );
        }
    }

    fn request(&mut self, client: &Client, request: TableRequest) -> Answer {
        self.input(Input::Request(Recipient::Person(client.clone()), request))
    }

    fn ok(&mut self, client: &Client, request: TableRequest) -> Done {
        self.request(client, request).unwrap()
    }

    /// The reason why a request is refused.
    fn refusal(&mut self, client: &Client, request: TableRequest) -> String {
        self.request(client, request).unwrap_err().reason
    }

    fn join(&mut self, client: &Client) -> Seat {
        self.ok(client, join(None)).seat.unwrap()
    }

    fn disconnect(&mut self, client: &Client) {
        self.input(Input::Disconnect(client.clone())).unwrap();
    }

    fn roll(&self, seq: Option<u64>) -> TableRequest {
        TableRequest::Act(Act {
            table: self.state.id(),
            action: Some(Json::of(&Action::Roll)),
            actions: None,
            seq,
            seat: None,
        })
    }

    /// Plays for a seat as its bot would.
    fn bot_rolls(&mut self, seat: usize) {
        let bot = Recipient::Bot(Seat::new(seat));
        self.input(Input::Request(bot, self.roll(None))).unwrap();
    }

    /// As after unloading or a restart: only what is stored is left.
    fn load_again(&mut self) {
        self.state = TableState::load(CONFIG, &games(), self.stored.clone(), &self.journal);
        self.is_unloaded = false;
        self.state
            .apply(Decision::nothing(), self.now, &mut Outbox::default());
    }

    /// The notes of the first state that a new watcher gets, as `note seat`.
    fn notes(&mut self) -> Vec<String> {
        let watcher = person("Watcher");
        self.ok(&watcher, TableRequest::Watch);
        self.disconnect(&watcher);
        let state = self.pushes(&watcher).remove(1);
        let notes = state["notes"].as_array().into_iter().flatten();
        notes
            .map(|note| format!("{} {}", note["note"].as_str().unwrap(), note["seat"]))
            .collect()
    }

    /// Lets time pass, and runs each timer task when it is due.
    fn wait(&mut self, seconds: u64) {
        let end = self.now.instant + Duration::from_secs(seconds);
        while let Some((at, task)) = self.state.next_timer().filter(|(at, _)| *at <= end) {
            self.set_time(at.max(self.now.instant));
            if task == TimerTask::Unload {
                self.is_unloaded = true;
                break;
            }
            let answer = self.input(Input::Timer(task));
            assert!(answer.is_ok() || self.store_is_down, "{answer:?}");
        }
        self.set_time(end);
    }

    fn set_time(&mut self, instant: std::time::Instant) {
        let passed = (instant - self.now.instant).as_millis() as i64;
        let timestamp = Timestamp(self.now.timestamp.0 + passed);
        self.now = Now { instant, timestamp };
    }

    /// Takes what `client` was sent since the last call.
    fn pushes(&mut self, client: &Client) -> Vec<Value> {
        let own = self
            .sent
            .extract_if(.., |(recipient, _)| recipient.person() == Some(client));
        own.map(|(_, push)| push).collect()
    }

    fn push_types(&mut self, client: &Client) -> Vec<Value> {
        let pushes = self.pushes(client).into_iter();
        pushes.map(|mut push| push["type"].take()).collect()
    }

    /// The table as a `table` push shows it.
    fn info(&self) -> Value {
        json!(self.state.info())
    }

    fn bot_level(&self, seat: usize) -> Option<Level> {
        self.state.bot_for(Seat::new(seat)).map(|bot| bot.level)
    }

    fn steps(&self) -> Vec<Value> {
        let lines = self
            .journal
            .lines()
            .filter(|entry| entry.contains("actions"));
        lines
            .map(|step| serde_json::from_str(step).unwrap())
            .collect()
    }
}

fn join(seat: Option<usize>) -> TableRequest {
    TableRequest::Join {
        seat: seat.map(Seat::new),
        name: None,
    }
}

fn add_bot(level: Level) -> TableRequest {
    TableRequest::AddBot { level, seat: None }
}
