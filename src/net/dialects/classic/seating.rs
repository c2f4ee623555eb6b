//! Finds a connection its seat, or a table to watch.

use std::time::{Duration, Instant};

use super::hall::{Direction, Founding, Identity, Place};
use super::message::Join;
use super::recall::Recall;
use super::response::{self, Fault};
use super::turn::Prompter;
use super::visit::{Sitting, Visit};
use super::{Classic, Medium, Out, Purpose, RETRY_AFTER};
use crate::games::Game;
use crate::games::GameId;
use crate::games::catan::Catan;
use crate::games::catan::Options;
use crate::protocol::request::{self, AtSeat, AtTable, Create, Hello};
use crate::protocol::{
    Answer, Code, Done, ErrorReason, Failure, Json, Request, Status, TableId, TableInfo, Welcome,
};

const WATCHER_NAME: &str = "Classic viewer";
/// Quick enough for testing a bot, and slow enough to follow on a page.
const PACE_MS: u32 = 200;
/// How soon to look again at what another connection is in the middle of.
pub const MOMENT: Duration = Duration::from_millis(20);
/// How long a page shows the last position before it goes to the next table.
const CURTAIN: Duration = Duration::from_secs(2);

/// A `join` that has not led to a seat yet.
pub struct Wish {
    join: Join,
    way_back: Option<WayBack>,
    /// Classic tables that had no seat.
    passed: Vec<TableId>,
}

/// To the seat that the `id` of a `join` names.
enum WayBack {
    Sought(Recall),
    Found(Place),
}

impl Classic {
    pub(super) fn join(&mut self, join: Join, out: &mut Out) {
        self.may_be_the_viewer = false;
        if let Some(sitting) = self.sitting_mut() {
            if join.table.is_some_and(|table| table != sitting.place.table) {
                let error = Fault::refused("you have a seat at another table: send leave first");
                return self.refuse(&error, out);
            }
            sitting.welcomed = false;
            return sitting.prompter.withdraw();
        }
        self.resting = None;
        let way_back = join
            .id
            .map(|_| match self.hall.reclaim(&join, self.address) {
                Some(place) => WayBack::Found(place),
                None => self.seek(&join),
            });
        self.wish = Some(Wish {
            join,
            way_back,
            passed: Vec::new(),
        });
    }

    fn seek(&self, join: &Join) -> WayBack {
        WayBack::Sought(Recall::begin(self.hall.clone(), join.clone(), self.address))
    }

    pub(super) fn leave(&mut self, out: &mut Out) {
        (self.wish, self.wants_start) = (None, false);
        if self.sitting_mut().is_some() {
            self.depart(out);
        }
    }

    pub(super) fn sitting_mut(&mut self) -> Option<&mut Sitting> {
        self.visit.as_mut()?.sitting.as_mut()
    }

    pub(super) fn pursue_seat(&mut self, out: &mut Out) {
        let Some(wish) = &mut self.wish else {
            return;
        };
        match wish.way_back.take() {
            Some(WayBack::Found(place)) => return self.come_back(place, out),
            Some(WayBack::Sought(mut recall)) => match recall.result() {
                None => {
                    wish.way_back = Some(WayBack::Sought(recall));
                    return self.rest(MOMENT);
                }
                Some(Ok(Some(place))) => return self.come_back(place, out),
                Some(Ok(None)) => {}
                Some(Err(failure)) => return self.give_up(failure, out),
            },
            None => {}
        }
        let Some(who) = self
            .identity
            .clone()
            .filter(|who| who.name == wish.join.name)
        else {
            let name = wish.join.name.to_string();
            return self.hello(Some(name), None, out);
        };
        let direction = match wish.join.table {
            Some(table) => Direction::To(table),
            None => self.hall.table_to_join(&wish.passed),
        };
        let is_named = wish.join.table.is_some();
        let here = self.visit.as_ref().and_then(|visit| visit.info.as_ref());
        match (direction, here) {
            (Direction::To(table), Some(info)) if info.table == table => {
                if info.settings.game != GameId::Catan {
                    self.depart(out);
                    let title = Catan::TITLE.to_owned();
                    self.give_up(ErrorReason::WrongGame { table, title }.into(), out);
                } else if is_named || has_room(info) {
                    self.sit(self.hall.reserve(table, who), out);
                } else if self.hall.expects_vacancy(table) {
                    self.rest(MOMENT);
                } else {
                    wish.passed.push(table);
                    self.pursue_seat(out);
                }
            }
            (direction, _) => self.go(direction, out),
        }
    }

    fn come_back(&mut self, place: Place, out: &mut Out) {
        self.depart(out);
        if self.identity.as_ref().map(|who| who.token) == Some(place.who.token) {
            return self.sit(place, out);
        }
        self.hello(None, Some(place.who.token.to_string()), out);
        if let Some(wish) = &mut self.wish {
            wish.way_back = Some(WayBack::Found(place));
        }
    }

    fn hello(&mut self, name: Option<String>, token: Option<String>, out: &mut Out) {
        self.ask(Request::Hello(Hello { name, token }), Purpose::Hello, out);
    }

    fn sit(&mut self, place: Place, out: &mut Out) {
        let join = request::Join {
            table: place.table,
            seat: None,
            name: None,
        };
        self.ask(Request::Join(join), Purpose::Sit(place), out);
    }

    fn go(&mut self, direction: Direction, out: &mut Out) {
        match direction {
            Direction::Wait => self.rest(MOMENT),
            Direction::To(table) => {
                self.depart(out);
                self.visit = Some(Visit::new(table));
                self.ask(Request::Watch(AtTable { table }), Purpose::Watch, out);
            }
            Direction::Found(founding) => {
                self.depart(out);
                let create = Request::Create(classic_table());
                self.ask(create, Purpose::Found(founding), out);
            }
        }
    }

    fn depart(&mut self, out: &mut Out) {
        let Some(Visit { table, sitting, .. }) = self.visit.take() else {
            return;
        };
        if let Some(sitting) = sitting {
            sitting.place.give_up();
        }
        let leave = Request::Leave(AtSeat { table, seat: None });
        self.ask(leave, Purpose::Leave, out);
    }

    /// A watcher at a dull table keeps an eye on the others.
    pub(super) fn should_move_on(&mut self) -> bool {
        let is_curious = self.medium == Medium::Page || self.wants_start;
        match &self.visit {
            None => is_curious,
            Some(visit) if visit.is_over() => true,
            Some(visit) if is_curious && visit.sitting.is_none() && visit.is_dull() => {
                let here = visit.table;
                self.wake_at(Instant::now() + RETRY_AFTER);
                self.hall.lively_table().is_some_and(|table| table != here)
            }
            Some(_) => false,
        }
    }

    pub(super) fn find_table_to_watch(&mut self, out: &mut Out) {
        match self.identity {
            None => self.hello(Some(WATCHER_NAME.to_owned()), None, out),
            Some(_) => self.go(self.hall.table_to_watch(), out),
        }
    }

    /// The Rust client hears no response before a `game`, and takes its id from the one after.
    pub(super) fn welcome(&mut self, out: &mut Out) {
        let Some(sitting) = self.sitting_mut().filter(|sitting| !sitting.welcomed) else {
            return;
        };
        sitting.welcomed = true;
        let id = sitting.seat.to_string();
        self.draw(out);
        out.send(response::Code::IdAck.message(&id));
        self.draw(out);
    }

    pub(super) fn show_end(&mut self, out: &mut Out) {
        let Some(visit) = self.visit.as_mut().filter(|visit| visit.is_over()) else {
            return;
        };
        visit.sitting = None;
        if !std::mem::take(&mut visit.awaits_end) || self.wish.is_some() {
            return;
        }
        if self.wants_pictures() {
            self.draw(out);
        }
        self.wants_start = false;
        self.rest(match self.medium {
            Medium::Page => CURTAIN,
            // It moves on only so as not to be closed as idle once the table has left memory.
            Medium::Program => self.hall.services.config.times.unload_after / 2,
        });
    }

    pub(super) fn note_welcome(&mut self, welcome: Welcome) {
        let is_held = |table| welcome.tables.iter().any(|info| info.table == table);
        self.forget_place(|place| !is_held(place.table));
        self.identity = Some(Identity {
            player: welcome.player,
            token: welcome.token,
            name: welcome.name,
            address: self.address,
        });
    }

    /// The hall's token is out of date if the player has been to another server since.
    pub(super) fn note_unwelcome(&mut self, failure: Failure, out: &mut Out) {
        if failure.code == Code::BadToken
            && self.forget_place(|_| true)
            && let Some(mut wish) = self.wish.take()
        {
            wish.way_back = Some(self.seek(&wish.join));
            self.wish = Some(wish);
        } else {
            self.give_up(failure, out);
        }
    }

    fn forget_place(&mut self, is_lost: impl Fn(&Place) -> bool) -> bool {
        let is_lost = |way: &mut WayBack| matches!(way, WayBack::Found(place) if is_lost(place));
        let lost = (self.wish.as_mut()).and_then(|wish| wish.way_back.take_if(is_lost));
        let Some(WayBack::Found(place)) = lost else {
            return false;
        };
        place.give_up();
        true
    }

    pub(super) fn note_founded(&mut self, founding: Founding, done: Done) {
        if let Some(table) = done.table {
            founding.complete(table);
            self.visit = Some(Visit::new(table));
        }
    }

    pub(super) fn note_turned_away(&mut self, failure: Failure, out: &mut Out) {
        let is_named = self
            .wish
            .as_ref()
            .is_some_and(|wish| wish.join.table.is_some());
        match self.visit.take() {
            Some(visit) if failure.code == Code::NoSuchTable && !is_named => {
                self.hall.forget_table(visit.table);
            }
            _ => self.give_up(failure, out),
        }
    }

    pub(super) fn set_seated(&mut self, place: Place, answer: Answer, out: &mut Out) {
        let table = place.table;
        match answer {
            Ok(Done {
                seat: Some(seat), ..
            }) => {
                place.confirm(seat);
                let mut visit = Visit::new(table);
                visit.took_part = true;
                visit.sitting = Some(Sitting {
                    seat,
                    place,
                    prompter: Prompter::default(),
                    welcomed: false,
                });
                (self.visit, self.wish) = (Some(visit), None);
            }
            Err(failure) if matches!(failure.code, Code::TableFull | Code::WrongStatus) => {
                place.give_up();
                match &mut self.wish {
                    Some(wish) if wish.join.table.is_none() => wish.passed.push(table),
                    _ => self.give_up(failure, out),
                }
            }
            // The place is only dropped, for the player may well still have the seat.
            Err(failure) => self.give_up(failure, out),
            Ok(_) => {}
        }
    }

    /// Ends a `join` or a `START` that cannot be carried out. A page goes on looking for a table.
    pub(super) fn give_up(&mut self, failure: Failure, out: &mut Out) {
        let was_asked_for = self.wish.take().is_some() | std::mem::take(&mut self.wants_start);
        if was_asked_for {
            self.report(failure, out);
        }
        self.rest(RETRY_AFTER);
    }
}

fn has_room(info: &TableInfo) -> bool {
    info.status == Status::Waiting && info.seats.iter().any(Option::is_none)
}

fn classic_table() -> Create {
    let options = Options {
        roads_cross: true,
        open_hands: true,
        ..Options::default()
    };
    Create {
        options: Some(Json::of(&options)),
        anyone_starts: Some(true),
        pace_ms: Some(PACE_MS),
        ..Create::with_defaults(GameId::Catan)
    }
}
