//! What follows from each reply.

use std::time::Duration;

use super::room::Room;
use super::screen::Screen;
use super::{ASK_NAME, Identity, Queue, Telnet, lists, wording};
use crate::games::{GameId, Level};
use crate::net::dialects::Out;
use crate::protocol::request::{AddBot, AtSeat, AtTable, History, Join, List};
use crate::protocol::{
    Code, Done, Failure, Page, PastGame, Reply, Request, Status, TableId, TableInfo, Welcome,
};

const OFFER_BOTS_AFTER: Duration = Duration::from_secs(10);

const FIRST_STEPS: &str = "
  play santorini   start now against a bot: a short game of building towers
  play catan       start now against three bots: settle and trade
  list             the tables that you can join or watch
  help             everything else, such as a table for friends, and `color`";

/// Why a request was made.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    /// The reply, or the pushes after it, say all that there is to say.
    Plain,
    /// The person did not ask for it, and need not hear of it.
    Tidy,
    Resume,
    FirstPage(Option<GameId>),
    NextPage(Option<GameId>),
    Create(Filling),
    /// One of the steps after `Create`. The table is shown after the last.
    Fill,
    Enter(TableId),
    Queue(Queue),
    Rematch,
    Leave,
    Move,
}

/// What to do with a new table, besides sitting down at it.
#[derive(Clone, Copy)]
pub(super) struct Filling {
    pub level: Option<Level>,
    pub seats: usize,
    pub starts: bool,
}

impl Telnet {
    pub(super) fn take_reply(&mut self, purpose: Purpose, reply: Reply, out: &mut Out) {
        match reply {
            Reply::Ok(done) => self.succeeded(purpose, done, out),
            Reply::Error(failure) => self.refused(purpose, &failure, out),
            Reply::Welcome(welcome) => self.welcome(purpose, &welcome, out),
            Reply::Tables(page) => self.show_tables(purpose, page, out),
            Reply::History { games, next } => self.show_history(purpose, &games, next, out),
            Reply::Leaderboard { game, players, you } => {
                lists::leaderboard(game, &players, you.as_ref(), out)
            }
        }
    }

    fn succeeded(&mut self, purpose: Purpose, done: Done, out: &mut Out) {
        match (purpose, done.table) {
            (Purpose::Create(filling), Some(table)) => self.fill(table, filling, out),
            (Purpose::Rematch, Some(table)) => self.join(table, out),
            (Purpose::Enter(table), _) => self.enter(table, out),
            (Purpose::Queue(queue), _) => {
                self.leave_room(out);
                self.queue = Some(queue);
                self.set_alarm(OFFER_BOTS_AFTER, out);
                out.say(format!(
                    "Looking for a rated game of {}. `cancel` stops that.",
                    queue.game.title()
                ));
            }
            (Purpose::Leave, _) => {
                let gave_up = self.room.take().is_some_and(|room| room.is_playing());
                let what = if gave_up {
                    "gave the game up and left"
                } else {
                    "left the table"
                };
                out.say(format!("You {what}. Type `play`, `list` or `help`."));
            }
            (Purpose::Move, _) => {
                if let Some(board) = self.room.as_mut().and_then(|room| room.board.as_mut()) {
                    board.accepted(done.seq);
                }
            }
            _ => {}
        }
    }

    fn refused(&mut self, purpose: Purpose, failure: &Failure, out: &mut Out) {
        if matches!(purpose, Purpose::Tidy) {
            return;
        }
        out.say(wording::failure(failure));
        if self.me.is_none() {
            out.say(ASK_NAME);
        }
        let board = self.room.as_mut().and_then(|room| room.board.as_mut());
        match (purpose, failure.code, board) {
            (Purpose::Move, Code::Stale, Some(board)) => {
                board.forget_list();
                out.say("Type `board` or `moves` to see where it stands.");
            }
            (Purpose::Move, Code::IllegalAction, _) => {
                out.say("Nothing was played. `moves` lists what you can do.")
            }
            (Purpose::Enter(table), Code::TableFull, _) if failure.message.contains("watch") => {
                out.say(format!("Type: watch {table}"));
            }
            _ => {}
        }
    }

    fn welcome(&mut self, purpose: Purpose, welcome: &Welcome, out: &mut Out) {
        let identity = Identity {
            player: welcome.player,
            token: welcome.token,
        };
        let before = self.me.replace(identity);
        if before.is_some_and(|before| before.player != welcome.player) {
            (self.room, self.queue, self.alarm) = (None, None, None);
            self.kept.clear();
        }
        let name = wording::name(&welcome.name);
        match (purpose, before) {
            (Purpose::Resume, _) => {
                out.say(format!("Welcome back, {name}."));
                self.take_seat_back(&welcome.tables, out);
            }
            (_, Some(_)) => out.say(format!("Your name is now {name}.")),
            (_, None) => {
                out.say(format!("Welcome, {name}."));
                self.show_token(out);
                out.say(FIRST_STEPS);
            }
        }
    }

    /// Goes to the newest running game, or else the newest waiting table.
    fn take_seat_back(&mut self, tables: &[TableInfo], out: &mut Out) {
        let running = tables.iter().find(|info| info.status == Status::Playing);
        let Some(first) = running.or(tables.first()) else {
            return out.say(FIRST_STEPS);
        };
        if tables.len() > 1 {
            out.say("You have a seat at these tables. `join` and a number goes to another.");
            self.start_list();
            self.list_tables(tables, out);
        }
        self.join(first.table, out);
    }

    fn fill(&mut self, table: TableId, filling: Filling, out: &mut Out) {
        self.enter(table, out);
        self.ask(
            Request::Join(Join {
                table,
                seat: None,
                name: None,
            }),
            Purpose::Fill,
            out,
        );
        for level in (1..filling.seats).filter_map(|_| filling.level) {
            self.ask(
                Request::AddBot(AddBot {
                    table,
                    level,
                    seat: None,
                }),
                Purpose::Fill,
                out,
            );
        }
        if filling.starts {
            self.ask(Request::Start(AtTable { table }), Purpose::Fill, out);
        }
    }

    /// The table and its game are sent afresh to whoever comes, or comes again.
    pub(super) fn enter(&mut self, table: TableId, out: &mut Out) {
        self.leave_queue(out);
        if self.room.as_ref().is_some_and(|room| room.id != table) {
            self.leave_room(out);
        }
        self.kept.retain(|kept| *kept != table);
        self.room = self.me.map(|me| Room::new(table, me.player));
    }

    /// Only a typed `leave` or `resign` gives a running game up.
    fn leave_room(&mut self, out: &mut Out) {
        let Some(room) = self.room.take() else { return };
        let table = room.id;
        if room.status().is_some_and(Status::is_over)
            || room.own_seats().is_empty()
            || room.status() == Some(Status::Waiting)
        {
            self.ask(
                Request::Leave(AtSeat { table, seat: None }),
                Purpose::Tidy,
                out,
            );
        } else {
            self.kept.push(table);
            out.say(format!(
                "Your seat in the other game is kept. To go back, type: join {table}"
            ));
        }
    }

    fn start_list(&mut self) {
        self.listed.clear();
        self.next_page = None;
    }

    fn list_tables(&mut self, tables: &[TableInfo], out: &mut Out) {
        for info in tables {
            self.listed.push(info.table);
            lists::table(self.listed.len(), info, out);
        }
    }

    fn show_tables(&mut self, purpose: Purpose, page: Page, out: &mut Out) {
        let (Purpose::FirstPage(game) | Purpose::NextPage(game)) = purpose else {
            return;
        };
        if matches!(purpose, Purpose::FirstPage(_)) {
            self.start_list();
        }
        self.list_tables(&page.tables, out);
        self.next_page = page.next.map(|next| {
            Request::List(List {
                game,
                after: Some(next),
            })
        });
        self.end_list(
            "No table is open. Type `play catan`, or `new catan` to open one.",
            "Type `join 1` to take a seat, or `watch 1`.",
            out,
        );
    }

    fn show_history(
        &mut self,
        purpose: Purpose,
        games: &[PastGame],
        next: Option<String>,
        out: &mut Out,
    ) {
        if matches!(purpose, Purpose::FirstPage(_)) {
            self.start_list();
        }
        for past in games {
            self.listed.push(past.table.table);
            lists::past_game(self.listed.len(), past, out);
        }
        self.next_page = next.map(|next| {
            Request::History(History {
                player: None,
                after: Some(next),
            })
        });
        self.end_list(
            "You have not finished a game yet.",
            "Type `replay 1` for the link to a replay.",
            out,
        );
    }

    fn end_list(&self, if_empty: &str, advice: &str, out: &mut Out) {
        match self.next_page {
            _ if self.listed.is_empty() => out.say(if_empty),
            Some(_) => out.say(format!("{advice} `more` shows the next page.")),
            None => out.say(advice),
        }
    }
}
