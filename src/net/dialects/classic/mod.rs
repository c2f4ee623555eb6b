//! The protocol of mrlukasbos/catan-server, as `protocol/classic.md` describes it.
//!
//! A classic client names no table and answers only what it is asked. So each message, reply and
//! push merely updates what the connection knows and wants, and `Classic::advance` then takes the
//! next step: towards a seat, a table to watch, a start, or through a turn.

mod caretaker;
mod control;
mod hall;
mod message;
mod picture;
mod plan;
mod playing;
mod recall;
mod response;
mod seating;
mod turn;
mod visit;

use std::collections::VecDeque;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Serialize;

pub use hall::Hall;
pub use message::parse_message;
pub use plan::array_to_actions;
pub use response::Fault;

use super::{Dialect, Out};
use crate::games::catan::Catan;
use crate::games::{Game, GameId, Json, Seat};
use crate::protocol::{Code, Failure, Frame, Push, Pushed, Reply, Request};
use hall::{Founding, Identity, Place};
use message::Message;
use seating::Wish;
use visit::Visit;

/// A `game` is some 25 KB, so those that nobody waits for are merged.
const PICTURE_INTERVAL: Duration = Duration::from_millis(500);
/// More than a response: an earlier `game` is still waiting to be sent.
const BEHIND_BYTES: usize = 4 * 1024;
const RETRY_AFTER: Duration = Duration::from_secs(1);

pub fn on_tcp(hall: &Arc<Hall>, address: IpAddr) -> Box<dyn Dialect> {
    Box::new(Classic::new(hall, address, Medium::Program))
}

pub fn on_websocket(hall: &Arc<Hall>, address: IpAddr) -> Box<dyn Dialect> {
    Box::new(Classic::new(hall, address, Medium::Page))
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
enum Medium {
    /// On TCP. It may read slowly, so it is sent only the pictures that it needs.
    Program,
    /// On the WebSocket. It always shows a table, and every move at it.
    Page,
}

/// Why a request was made, and so what to do with its reply.
enum Purpose {
    Hello,
    Found(Founding),
    Watch,
    Sit(Place),
    Leave,
    AddBot,
    Start,
    Resign,
    /// Plays the client's array.
    Answer,
    /// Acts for the client, on the state with this `seq`.
    Chore(u64),
}

/// A time in which nothing is done unasked. It begins at one alarm and ends at a later one, so
/// that input is read in between, however long the server is held up.
#[derive(Clone, Copy)]
enum Rest {
    Due(Duration),
    Until(Instant),
}

struct Classic {
    hall: Arc<Hall>,
    address: IpAddr,
    medium: Medium,
    /// The original's viewer takes every frame for a `game`, and never sends `join`.
    may_be_the_viewer: bool,
    identity: Option<Identity>,
    awaited: VecDeque<Purpose>,
    visit: Option<Visit>,
    wish: Option<Wish>,
    wants_start: bool,
    resting: Option<Rest>,
    picture_is_stale: bool,
    drawn_at: Option<Instant>,
    /// The soonest time at which something is to be looked at again.
    alarm: Option<Instant>,
}

impl Classic {
    fn new(hall: &Arc<Hall>, address: IpAddr, medium: Medium) -> Self {
        Self {
            hall: hall.clone(),
            address: address.to_canonical(),
            medium,
            may_be_the_viewer: medium == Medium::Page,
            identity: None,
            awaited: VecDeque::new(),
            visit: None,
            wish: None,
            wants_start: false,
            resting: None,
            picture_is_stale: false,
            drawn_at: None,
            alarm: None,
        }
    }

    fn advance(&mut self, out: &mut Out) {
        if !self.awaited.is_empty() || !self.visit.as_ref().is_none_or(Visit::is_up_to_date) {
            return;
        }
        self.welcome(out);
        self.show_end(out);
        let resting = self.resting;
        match resting {
            Some(Rest::Due(_)) => self.wake_at(Instant::now()),
            Some(Rest::Until(end)) => self.wake_at(end),
            None if self.wish.is_some() => self.pursue_seat(out),
            None if self.should_move_on() => self.find_table_to_watch(out),
            None if self.wants_start => self.pursue_start(out),
            None => self.play(out),
        }
        if self.awaited.is_empty() && self.wish.is_none() {
            self.refresh_picture(out);
        }
        if let Some(alarm) = self.alarm.take() {
            out.set_timer(alarm.saturating_duration_since(Instant::now()));
        }
    }

    fn ask(&mut self, request: Request, purpose: Purpose, out: &mut Out) {
        self.awaited.push_back(purpose);
        out.request(request);
    }

    fn wake_at(&mut self, time: Instant) {
        self.alarm = Some(self.alarm.map_or(time, |set| set.min(time)));
    }

    fn rest(&mut self, time: Duration) {
        self.resting = Some(Rest::Due(time));
        self.wake_at(Instant::now());
    }

    /// Tells of a failure, unless the client might take the response for a `game`.
    fn report(&mut self, error: impl Into<Fault>, out: &mut Out) {
        if !self.may_be_the_viewer {
            self.refuse(&error.into(), out);
        }
    }

    fn draw(&mut self, out: &mut Out) {
        let visit = self.visit.as_ref();
        let sitting = visit.and_then(|visit| visit.sitting.as_ref());
        out.send(picture::game(
            visit.and_then(|visit| visit.info.as_ref()),
            visit.and_then(|visit| visit.position.as_ref()),
            sitting.and_then(|sitting| sitting.prompter.open_question()),
        ));
        self.picture_is_stale = false;
        self.drawn_at = Some(Instant::now());
    }

    fn wants_pictures(&self) -> bool {
        self.medium == Medium::Page || self.visit.as_ref().is_some_and(|visit| visit.took_part)
    }

    fn refresh_picture(&mut self, out: &mut Out) {
        if !self.picture_is_stale || !self.wants_pictures() {
            return;
        }
        match self.drawn_at.map(|time| time + PICTURE_INTERVAL) {
            Some(due) if due > Instant::now() => self.wake_at(due),
            // A page that draws slowly skips moves, and is not dropped for its unsent bytes.
            _ if out.unsent.len() > BEHIND_BYTES => self.wake_at(Instant::now() + PICTURE_INTERVAL),
            _ => self.draw(out),
        }
    }

    fn note_push(&mut self, frame: &Frame) -> serde_json::Result<()> {
        let Some(visit) = &mut self.visit else {
            return Ok(());
        };
        match frame.decode()? {
            Pushed::State { table, game } if table == visit.table && game == Catan::ID => {
                visit.note_state(frame.state_of::<Catan>()?);
                self.picture_is_stale |= self.medium == Medium::Page;
            }
            Pushed::State { .. } => {}
            Pushed::Other(push) => match *push {
                Push::Table(info) if info.table == visit.table => {
                    self.hall.observe(&info);
                    self.picture_is_stale |= visit.note_table(info);
                }
                _ => {}
            },
        }
        Ok(())
    }

    fn note_reply(&mut self, purpose: Purpose, reply: Reply, out: &mut Out) {
        let answer = match reply {
            Reply::Welcome(welcome) => return self.note_welcome(welcome),
            Reply::Ok(done) => Ok(done),
            Reply::Error(failure) => Err(failure),
            _ => return,
        };
        match (purpose, answer) {
            (Purpose::Found(founding), Ok(done)) => self.note_founded(founding, done),
            (Purpose::Hello, Err(failure)) => self.note_unwelcome(failure, out),
            (Purpose::Found(_), Err(failure)) => self.give_up(failure, out),
            (Purpose::Watch, Err(failure)) => self.note_turned_away(failure, out),
            (Purpose::Sit(place), answer) => self.set_seated(place, answer, out),
            (Purpose::Start, Ok(_)) => self.note_started(),
            (Purpose::Start, Err(failure)) => self.note_not_started(failure, out),
            (Purpose::Resign, Err(failure)) => self.report(failure, out),
            (Purpose::Answer, answer) => self.note_answered(answer, out),
            (Purpose::Chore(seq), answer) => self.note_chore(seq, answer),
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
            Ok(Message::Unlabelled) if self.may_be_the_viewer => {}
            Ok(Message::Unlabelled) => self.reject(&message::unknown_model(), out),
            Err(error) => self.reject(&error, out),
        }
        self.advance(out);
    }

    fn on_error(&mut self, failure: Failure, out: &mut Out) {
        match failure.code {
            Code::BadRequest | Code::TooLarge => self.reject(&Fault::malformed(failure), out),
            _ => self.report(failure, out),
        }
        self.advance(out);
    }

    fn on_reply(&mut self, reply: Reply, out: &mut Out) {
        if let Some(purpose) = self.awaited.pop_front() {
            self.note_reply(purpose, reply, out);
        }
        self.advance(out);
    }

    fn on_push(&mut self, frame: &Frame, out: &mut Out) {
        if let Err(error) = self.note_push(frame) {
            log::error!("the classic dialect cannot read a push: {error}");
        }
        self.advance(out);
    }

    fn on_timer(&mut self, out: &mut Out) {
        self.resting = match self.resting {
            Some(Rest::Due(time)) => Some(Rest::Until(Instant::now() + time)),
            Some(Rest::Until(end)) if end <= Instant::now() => None,
            unchanged => unchanged,
        };
        self.advance(out);
    }
}
