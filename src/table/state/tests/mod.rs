//! The table's rules, with no socket and no sleep: time is a number that the tests advance.

mod absence;
mod chat;
mod ending;
mod host_tools;
mod model;
mod names;
mod pause;
mod playing;
mod rematch;
mod results;
mod seating;
mod slow_games;
mod tournament;
mod undo;

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::{Decision, Input, Now, Outbox, Recipient, TableConfig, TableState, TimerTask};
use crate::client::Client;
use crate::games::{Game, Json, Level, Register, Registry, Seat};
use crate::protocol::request::{Act, Configure};
use crate::protocol::{
    Absent, Answer, ChatText, Clock, Done, ErrorReason, Failure, Frame, Name, PlayerId, Settings,
    Timestamp,
};
use crate::store::{ChatLine, Occupants, StoredClock, StoredTable, TableMeta};
use crate::table::{TableRequest, Target};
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
        clock: turn_s.map(|turn_s| Clock { turn_s }),
        seed: Some(1),
        ..Settings::plain(Race::<1>::ID, Json::of(&json!({})))
    }
}

/// Santorini without gods, or Catan, with undo.
fn real_game(game: &str, turn_s: Option<u32>) -> Settings {
    let options = match game {
        "santorini" => json!({"gods": "none"}),
        _ => json!({}),
    };
    let game = serde_json::from_value(json!(game)).unwrap();
    let module = games().get(game).unwrap();
    Settings {
        game,
        options: module
            .complete_options(Some(&Json::of(&options)), module.default_seats())
            .unwrap(),
        undo: true,
        ..settings(turn_s)
    }
}

/// Does the actor's work, with a store and sockets that are plain values.
struct TestTable {
    state: TableState,
    now: Now,
    stored: TableMeta,
    journal: String,
    /// A slow game's clock, and when it was stored.
    stored_clock: Option<(StoredClock, Instant)>,
    stored_chat: Vec<ChatLine>,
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
            state: TableState::load(
                CONFIG.into(),
                &games(),
                StoredTable::new(stored.clone(), String::new()),
            ),
            now: Now::read(),
            stored,
            journal: String::new(),
            stored_clock: None,
            stored_chat: Vec::new(),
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
        self.stored_chat.extend(self.state.take_unsaved_chat());
        answer
    }

    fn store(&mut self, mut decision: Decision) -> Result<Decision, Failure> {
        let Some(change) = self.state.take_change(&mut decision, self.now) else {
            self.stored_chat
                .extend(self.state.take_chat_to_store_first(&decision));
            return Ok(decision);
        };
        if self.store_is_down {
            self.state.on_failed_write(decision.is_move(), self.now);
            return Err(ErrorReason::DatabaseUnavailable.into());
        }
        if let Some((first_number, _)) = change.entries.first() {
            assert_eq!(*first_number, self.journal.lines().count() as u64 + 1);
        }
        if let Some(clock) = change.clock {
            self.stored_clock = Some((clock, self.now.instant));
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
            let decode = |frame: &Frame| serde_json::from_slice(&frame.json()).unwrap();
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

    /// The first legal action of the first seat that the game is waiting for.
    fn legal_move(&self) -> (Seat, TableRequest) {
        let log = self.state.log.as_ref().unwrap();
        let seat = log.game().due().first().unwrap();
        let legal: Vec<Json> = log.game().legal(seat).parse().unwrap();
        let act = Act::new(self.state.id(), seat, log.seq(), &legal[..1]);
        (seat, TableRequest::Act(act))
    }

    /// Whoever plays that seat makes `legal_move`. Returns the seat.
    fn play(&mut self) -> Seat {
        let (seat, act) = self.legal_move();
        let presence = &self.state.presence;
        let mut movers = presence.seated().collect::<Vec<_>>().into_iter().rev();
        let mover = movers.find(|mover| presence.seats_of(mover).contains(seat));
        self.input(Input::Request(mover.unwrap(), act)).unwrap();
        seat
    }

    fn configure(&self, mut fields: Value) -> TableRequest {
        fields["table"] = json!(self.state.id());
        let change: Configure = serde_json::from_str(&fields.to_string()).unwrap();
        TableRequest::Configure(Box::new(change))
    }

    fn stored_time_left(&self) -> Option<Duration> {
        let (clock, at) = self.stored_clock?;
        let passed = (self.now.instant - at) * u32::from(clock.is_running);
        Some(clock.left.saturating_sub(passed))
    }

    fn stored_table(&self) -> StoredTable {
        let oldest = self.stored_chat.len().saturating_sub(50);
        StoredTable {
            chat: self.stored_chat[oldest..].to_vec(),
            clock: (self.stored_clock.zip(self.stored_time_left()))
                .map(|((clock, _), left)| StoredClock { left, ..clock }),
            ..StoredTable::new(self.stored.clone(), self.journal.clone())
        }
    }

    /// The whole seconds on a clock that runs.
    fn seconds_left(&self) -> Option<u64> {
        Some(self.state.clock.time_left(self.now.instant)?.as_secs())
    }

    /// As after unloading or a restart: only what is stored is left.
    fn load_again(&mut self) {
        self.state = TableState::load(CONFIG.into(), &games(), self.stored_table());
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
            if task == TimerTask::Invite {
                self.state.take_invitations(self.now);
                continue;
            }
            if task == TimerTask::CheckClock {
                self.state
                    .set_time_left(self.stored_time_left().unwrap(), self.now);
                continue;
            }
            let answer = self.input(Input::Timer(task));
            assert!(answer.is_ok() || self.store_is_down, "{answer:?}");
        }
        self.set_time(end);
    }

    fn set_time(&mut self, instant: Instant) {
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

    /// Takes what `client` was sent, and returns the last push of a type.
    fn last_push(&mut self, client: &Client, kind: &str) -> Value {
        let mut pushes = self.pushes(client).into_iter();
        pushes.rfind(|push| push["type"] == kind).unwrap()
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

fn say(text: &str) -> TableRequest {
    TableRequest::Chat(ChatText::new(text).unwrap())
}

fn ban(client: &Client) -> TableRequest {
    TableRequest::Ban(Target::Player(client.player()))
}

fn give_seat(seat: usize, client: &Client) -> TableRequest {
    let (seat, player) = (Seat::new(seat), client.player());
    TableRequest::GiveSeat { seat, player }
}

fn undo(seq: Option<u64>) -> TableRequest {
    TableRequest::Undo { seat: None, seq }
}

/// A running game with `person` in seat 0 and bots in the others.
fn against_bots(person: &Client, seats: usize, settings: Settings) -> TestTable {
    let mut table = TestTable::created(person, seats, settings);
    table.join(person);
    (1..seats).for_each(|_| drop(table.ok(person, add_bot(Level::Easy))));
    table.ok(person, TableRequest::Start);
    table.sent.clear();
    table
}
