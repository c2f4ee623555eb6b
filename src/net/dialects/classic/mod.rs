//! The protocol of mrlukasbos/catan-server, as `protocol/classic.md` describes it.
//!
//! A classic client names no table and answers only what it is asked. So each message, reply and
//! push merely updates what the connection knows and wants, and `Classic::advance` then takes the
//! next step: towards a seat, a table to watch, a start, or through a turn.

mod closed;
mod control;
mod current_table;
mod error;
mod game_message;
mod message;
mod plan;
mod playing;
mod position;
mod prompter;
mod response;
mod seat_reaper;
mod seat_search;
mod seating;
mod shown_table;
mod stages;
mod tables;

use std::collections::VecDeque;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Serialize;

pub use error::ClassicError;
pub use message::parse_message;
pub use plan::array_to_actions;
pub use tables::ClassicTables;

use super::{Dialect, Out};
use crate::games::catan::Catan;
use crate::games::{Game, GameId, Json, Registry, Seat};
use crate::protocol::{Code, Failure, Frame, Push, Pushed, Reply, Request};
use current_table::CurrentTable;
use message::Message;
use plan::Question;
use position::Position;
use seating::PendingJoin;
use shown_table::ShownTable;
use tables::{CreatePermit, Identity, SeatClaim};

/// A `game` is some 25 KB, so those that nobody waits for are merged.
const GAME_MESSAGE_INTERVAL: Duration = Duration::from_millis(500);
/// More than a response: an earlier `game` is still waiting to be sent.
const BACKLOG_BYTES: usize = 4 * 1024;
const RETRY_AFTER: Duration = Duration::from_secs(1);

pub fn has_its_game(games: &Registry) -> bool {
    games.get(Catan::ID).is_ok()
}

pub fn on_tcp(tables: &Arc<ClassicTables>, address: IpAddr) -> Box<dyn Dialect> {
    open(tables, address, Transport::Tcp)
}

pub fn on_websocket(tables: &Arc<ClassicTables>, address: IpAddr) -> Box<dyn Dialect> {
    open(tables, address, Transport::WebSocket)
}

fn open(tables: &Arc<ClassicTables>, address: IpAddr, transport: Transport) -> Box<dyn Dialect> {
    if tables.service.is_closed() {
        return Box::new(closed::Closed);
    }
    Box::new(Classic::new(tables, address, transport))
}

/// The list of actions for a bare command array, as typed at a terminal, or the message to show.
pub fn command_array(
    game: GameId,
    line: &str,
    seat: Seat,
    setup: &Json,
    view: &Json,
) -> Result<Json, String> {
    if game != Catan::ID {
        return Err("a command array is for Catan: type `moves`".to_owned());
    }
    let setup = setup.parse().map_err(|error| error.describe("setup"))?;
    let view = view.parse().map_err(|error| error.describe("view"))?;
    let actions = array_to_actions(line, seat, &setup, &view).map_err(|error| error.to_string())?;
    Ok(Json::of(&actions))
}

#[derive(Serialize)]
struct Envelope<T> {
    model: &'static str,
    attributes: T,
}

impl<T: Serialize> Envelope<T> {
    fn new(model: &'static str, attributes: T) -> Self {
        Self { model, attributes }
    }

    fn encode(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("wire types have string keys")
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Transport {
    /// A bot. It may read slowly, so it is sent only the `game` messages that it needs.
    Tcp,
    /// A page. It always shows a table, and every move at it.
    WebSocket,
}

/// Why a request was made, and so what to do with its reply.
enum Purpose {
    Hello,
    Create(CreatePermit),
    Watch,
    Join(SeatClaim),
    Leave,
    AddBot,
    Start,
    Resign,
    /// Plays the client's array.
    Answer,
    /// Acts for the client, on the state with this `seq`.
    AutoPlay(u64),
}

/// A time in which `advance` takes no step. It begins at one timer and ends at a later one, so
/// that input is read in between, however busy the server is.
#[derive(Clone, Copy)]
enum Pause {
    Due(Duration),
    Until(Instant),
}

struct Classic {
    tables: Arc<ClassicTables>,
    address: IpAddr,
    transport: Transport,
    /// The original's viewer takes every frame for a `game`, and never sends `join`.
    may_be_viewer: bool,
    /// `None` until a `join`. To watch, a connection needs no stored player.
    identity: Option<Identity>,
    is_guest: bool,
    unanswered: VecDeque<Purpose>,
    current: Option<CurrentTable>,
    joining: Option<PendingJoin>,
    wants_start: bool,
    pause: Option<Pause>,
    game_is_stale: bool,
    game_sent_at: Option<Instant>,
    /// The earliest time at which `advance` must run again.
    timer: Option<Instant>,
    /// When the connection's timer fires.
    timer_set_for: Option<Instant>,
}

impl Classic {
    fn new(tables: &Arc<ClassicTables>, address: IpAddr, transport: Transport) -> Self {
        Self {
            tables: tables.clone(),
            address: address.to_canonical(),
            transport,
            may_be_viewer: transport == Transport::WebSocket,
            identity: None,
            is_guest: false,
            unanswered: VecDeque::new(),
            current: None,
            joining: None,
            wants_start: false,
            pause: None,
            game_is_stale: false,
            game_sent_at: None,
            timer: None,
            timer_set_for: None,
        }
    }

    fn advance(&mut self, out: &mut Out) {
        if !self.unanswered.is_empty()
            || !self
                .current
                .as_ref()
                .is_none_or(CurrentTable::is_up_to_date)
        {
            return;
        }
        self.send_id_if_due(out);
        self.send_end_if_due(out);
        let pause = self.pause;
        match pause {
            Some(Pause::Due(_)) => self.set_timer_at(Instant::now()),
            Some(Pause::Until(end)) => self.set_timer_at(end),
            None if self.joining.is_some() => self.advance_join(out),
            None if self.should_move_on() => self.find_table_to_watch(out),
            None if self.wants_start => self.advance_start(out),
            None => self.play(out),
        }
        if self.unanswered.is_empty() && self.joining.is_none() {
            self.send_game_if_stale(out);
        }
        if let Some(timer) = self.timer.take()
            && self.timer_set_for.replace(timer) != Some(timer)
        {
            out.set_timer(timer.saturating_duration_since(Instant::now()));
        }
    }

    fn request(&mut self, request: Request, purpose: Purpose, out: &mut Out) {
        self.unanswered.push_back(purpose);
        out.request(request);
    }

    fn set_timer_at(&mut self, time: Instant) {
        self.timer = Some(self.timer.map_or(time, |set| set.min(time)));
    }

    fn pause_for(&mut self, time: Duration) {
        self.pause = Some(Pause::Due(time));
        self.set_timer_at(Instant::now());
    }

    /// The viewer would take the response for a `game`.
    fn send_error_unless_viewer(&mut self, error: impl Into<ClassicError>, out: &mut Out) {
        if !self.may_be_viewer {
            self.send_error(&error.into(), out);
        }
    }

    fn send_game(&mut self, out: &mut Out) {
        let current = self.current.as_ref();
        let own_seat = current.and_then(|current| current.own_seat.as_ref());
        let asked = own_seat.and_then(|own_seat| own_seat.prompter.open_question());
        let shown = current.and_then(|current| current.shown.as_deref());
        let shown = shown.unwrap_or(ShownTable::none());
        match current.and_then(|current| current.position.as_ref()) {
            Some(position) => {
                out.send(&*position.game_message(&shown.seating, asked == Some(Question::Trade)))
            }
            None => out.send(shown.game_message()),
        }
        self.game_is_stale = false;
        self.game_sent_at = Some(Instant::now());
    }

    fn wants_game_messages(&self) -> bool {
        self.transport == Transport::WebSocket
            || self
                .current
                .as_ref()
                .is_some_and(|current| current.took_part)
    }

    fn send_game_if_stale(&mut self, out: &mut Out) {
        if !self.game_is_stale || !self.wants_game_messages() {
            return;
        }
        match self.game_sent_at.map(|time| time + GAME_MESSAGE_INTERVAL) {
            Some(due) if due > Instant::now() => self.set_timer_at(due),
            // A page that draws slowly skips moves, and is not dropped for its unsent bytes.
            _ if out.unsent_bytes() > BACKLOG_BYTES => {
                self.set_timer_at(Instant::now() + GAME_MESSAGE_INTERVAL)
            }
            _ => self.send_game(out),
        }
    }

    fn read_push(&mut self, frame: &Frame) -> serde_json::Result<()> {
        let Some(current) = &mut self.current else {
            return Ok(());
        };
        match &*frame.shared(|| frame.decode())? {
            Pushed::State { table, game } if *table == current.table && *game == Catan::ID => {
                current.position = Position::after(current.position.as_deref(), frame)?;
                self.game_is_stale |= self.transport == Transport::WebSocket;
            }
            Pushed::State { .. } => {}
            Pushed::Other(push) => match **push {
                Push::Table(ref info) if info.table == current.table => {
                    self.tables.on_table(info);
                    self.game_is_stale |= current.on_table(info, ShownTable::of(frame, info));
                }
                Push::Banned { table } | Push::TableGone { table } if table == current.table => {
                    if let Some(own_seat) = current.own_seat.take() {
                        own_seat.claim.release();
                    }
                    (self.current, self.game_is_stale) = (None, true);
                }
                _ => {}
            },
        }
        Ok(())
    }

    fn handle_reply(&mut self, purpose: Purpose, reply: Reply, out: &mut Out) {
        let answer = match reply {
            Reply::Welcome(welcome) => return self.on_welcome(welcome),
            Reply::Ok(done) => Ok(done),
            Reply::Error(failure) => Err(failure),
            _ => return,
        };
        match (purpose, answer) {
            (Purpose::Create(permit), Ok(done)) => self.on_created(permit, done),
            (Purpose::Hello, Err(failure)) => self.on_hello_error(failure, out),
            (Purpose::Create(_), Err(failure)) => self.fail_request(failure, out),
            (Purpose::Watch, Err(failure)) => self.on_watch_error(failure, out),
            (Purpose::Join(claim), answer) => self.on_join_reply(claim, answer, out),
            (Purpose::Start, Ok(_)) => self.on_started(),
            (Purpose::Start, Err(failure)) => self.on_start_error(failure, out),
            (Purpose::Resign, Err(failure)) => self.send_error_unless_viewer(failure, out),
            (Purpose::Answer, answer) => self.on_answer_reply(answer, out),
            (Purpose::AutoPlay(seq), answer) => self.on_auto_play_reply(seq, answer),
            // A bot that could not be added shows in the start that follows.
            _ => {}
        }
    }
}

impl Dialect for Classic {
    fn on_open(&mut self, out: &mut Out) {
        self.advance(out);
    }

    fn on_message(&mut self, message: &[u8], out: &mut Out) {
        match parse_message(message) {
            Ok(Message::Join(join)) => self.join(join, out),
            Ok(Message::Leave) => self.leave(out),
            Ok(Message::Start) => self.start(),
            Ok(Message::Stop) => self.stop(out),
            Ok(Message::Answer(array)) => self.answer(&array, out),
            Ok(Message::Unlabelled) if self.may_be_viewer => {}
            Ok(Message::Unlabelled) => {
                self.send_error_and_use_a_try(&message::unknown_model(), out)
            }
            Err(error) => self.send_error_and_use_a_try(&error, out),
        }
        self.advance(out);
    }

    fn on_error(&mut self, failure: Failure, out: &mut Out) {
        match failure.code {
            Code::BadRequest | Code::TooLarge => {
                self.send_error_and_use_a_try(&ClassicError::malformed(failure), out)
            }
            _ => self.send_error_unless_viewer(failure, out),
        }
        self.advance(out);
    }

    fn on_reply(&mut self, reply: Reply, out: &mut Out) {
        if let Some(purpose) = self.unanswered.pop_front() {
            self.handle_reply(purpose, reply, out);
        }
        self.advance(out);
    }

    fn on_push(&mut self, frame: &Frame, out: &mut Out) {
        if let Err(error) = self.read_push(frame) {
            log::error!("the classic dialect cannot read a push: {error}");
        }
        self.advance(out);
    }

    fn on_timer(&mut self, out: &mut Out) {
        self.timer_set_for = None;
        self.pause = match self.pause {
            Some(Pause::Due(time)) => Some(Pause::Until(Instant::now() + time)),
            Some(Pause::Until(end)) if end <= Instant::now() => None,
            unchanged => unchanged,
        };
        self.advance(out);
    }
}
