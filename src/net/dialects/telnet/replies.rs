//! Shows each reply, and makes the requests that follow from it.

use super::lists::{self, NumberedList};
use super::screen::Screen;
use super::{Identity, NAME_PROMPT, QuickMatch, Telnet, help, names};
use crate::games::{GameId, Level};
use crate::net::dialects::Out;
use crate::protocol::request::{AddBot, AtTable, History, Join, List};
use crate::protocol::{
    Code, Done, ErrorReason, Failure, Page, PastGame, Reply, Request, Status, TableId, TableInfo,
    Welcome,
};

/// Why a request was made.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Resume,
    /// Of `list` or `history`. `game` is the filter of `list`.
    Page {
        is_first: bool,
        game: Option<GameId>,
    },
    Create(AfterCreate),
    /// One of the steps after `Create`. The table is shown after the last.
    SetUpTable,
    Enter(TableId),
    QuickMatch(QuickMatch),
    Rematch,
    Leave {
        gives_up: bool,
    },
    Move,
    /// The player did not type it, so not even an error is shown.
    Cleanup,
    /// Nothing follows from the reply.
    Other,
}

/// What to do with a new table, besides sitting down at it.
#[derive(Clone, Copy)]
pub(super) struct AfterCreate {
    /// Of the bots that fill the other seats.
    pub level: Option<Level>,
    pub seats: usize,
    pub start: bool,
}

impl Telnet {
    pub(super) fn handle_reply(&mut self, purpose: Purpose, reply: Reply, out: &mut Out) {
        match reply {
            Reply::Ok(done) => self.on_success(purpose, done, out),
            Reply::Error(failure) => self.on_failure(purpose, &failure, out),
            Reply::Welcome(welcome) => self.on_welcome(purpose, &welcome, out),
            Reply::Tables(page) => self.show_tables(purpose, page, out),
            Reply::History {
                games,
                running,
                next,
            } => self.show_history(purpose, &running, &games, next, out),
            Reply::Mine { .. } => {}
            Reply::Leaderboard { game, players, you } => {
                let title = self.games.title(game);
                lists::show_leaderboard(game, &title, &players, you.as_ref(), out)
            }
        }
    }

    fn on_success(&mut self, purpose: Purpose, done: Done, out: &mut Out) {
        match (purpose, done.table) {
            (Purpose::Create(plan), Some(table)) => self.set_up_table(table, plan, out),
            (Purpose::Rematch, Some(table)) => {
                if let Some(finished) = self.table.as_mut().filter(|current| current.id != table) {
                    finished.accepted_rematch = Some(table);
                }
            }
            (Purpose::Enter(table), _) => self.enter_table(table, out),
            (Purpose::QuickMatch(quick_match), _) => {
                self.cancel_rematch(out);
                self.leave_current_table(out);
                self.quick_match = Some(quick_match);
                self.schedule_bot_offer(out);
                let title = self.games.title(quick_match.game);
                out.say(format!(
                    "Looking for a rated game of {title}. `cancel` stops that."
                ));
            }
            (Purpose::Leave { gives_up }, _) => {
                let what = if gives_up {
                    "gave the game up and left"
                } else {
                    "left the table"
                };
                self.table = None;
                out.say(format!("You {what}. Type `play`, `list` or `help`."));
            }
            (Purpose::Move, _) => {
                if let Ok((board, _)) = self.board(out) {
                    board.on_move_accepted(done.seq);
                }
            }
            _ => {}
        }
    }

    fn on_failure(&mut self, purpose: Purpose, failure: &Failure, out: &mut Out) {
        if matches!(purpose, Purpose::Cleanup) {
            return;
        }
        self.show_error(failure, out);
        if self.me.is_none() {
            out.say(NAME_PROMPT);
        }
        let may_watch = matches!(
            failure.reason_as(),
            Some(ErrorReason::AllSeatsTaken { .. } | ErrorReason::TooLateToJoin)
        );
        match (purpose, failure.code, self.board(out)) {
            (Purpose::Move, Code::Stale, Ok((board, _))) => {
                board.forget_choices();
                out.say("Type `board` or `moves` to see where it stands.");
            }
            (Purpose::Move, Code::IllegalAction, _) => {
                out.say("Nothing was played. `moves` lists what you can do.")
            }
            (Purpose::Enter(table), _, _) if may_watch => out.say(format!("Type: watch {table}")),
            _ => {}
        }
    }

    fn on_welcome(&mut self, purpose: Purpose, welcome: &Welcome, out: &mut Out) {
        let before = self.me.replace(Identity {
            player: welcome.player,
            token: welcome.token,
        });
        if before.is_some_and(|before| before.player != welcome.player) {
            (self.table, self.quick_match, self.reminder_at) = (None, None, None);
            self.other_tables.clear();
        }
        let name = names::display(&welcome.name);
        match (purpose, before) {
            (Purpose::Resume, _) => {
                out.say(format!("Welcome back, {name}."));
                self.rejoin(&welcome.tables, out);
            }
            (_, Some(_)) => out.say(format!("Your name is now {name}.")),
            (_, None) => {
                out.say(format!("Welcome, {name}."));
                self.show_token(out);
                out.say(help::first_screen(&self.games));
            }
        }
    }

    /// Joins the newest running game, or else the newest waiting table.
    fn rejoin(&mut self, tables: &[TableInfo], out: &mut Out) {
        let running = tables.iter().find(|info| info.status == Status::Playing);
        let Some(first) = running.or(tables.first()) else {
            return out.say(help::first_screen(&self.games));
        };
        if tables.len() > 1 {
            out.say("You have a seat at these tables. `join` and a number goes to another.");
            self.list = NumberedList::default();
            for info in tables {
                self.list.add_table(info, &self.games, out);
            }
        }
        self.join(first.table, out);
    }

    fn set_up_table(&mut self, table: TableId, plan: AfterCreate, out: &mut Out) {
        self.enter_table(table, out);
        let (seat, name) = (None, None);
        let mut requests = vec![Request::Join(Join { table, seat, name })];
        let levels = (1..plan.seats).filter_map(|_| plan.level);
        requests.extend(levels.map(|level| Request::AddBot(AddBot { table, level, seat })));
        requests.extend(plan.start.then_some(Request::Start(AtTable { table })));
        for request in requests {
            self.request_for(Purpose::SetUpTable, request, out);
        }
    }

    fn show_tables(&mut self, purpose: Purpose, page: Page, out: &mut Out) {
        let Purpose::Page { is_first, game } = purpose else {
            return;
        };
        if is_first {
            self.list = NumberedList::default();
        }
        for info in &page.tables {
            self.list.add_table(info, &self.games, out);
        }
        let after = page.next;
        self.list.next_page = after
            .is_some()
            .then_some(Request::List(List { game, after }));
        let game = self.games.example();
        self.list.show_footer(
            &format!("No table is open. Type `play {game}`, or `new {game}` to open one."),
            "Type `join 1` to take a seat, or `watch 1`.",
            out,
        );
    }

    fn show_history(
        &mut self,
        purpose: Purpose,
        running: &[TableInfo],
        games: &[PastGame],
        after: Option<String>,
        out: &mut Out,
    ) {
        if matches!(purpose, Purpose::Page { is_first: true, .. }) {
            self.list = NumberedList::default();
        }
        for info in running {
            self.list.add_resigned_game(info, &self.games, out);
        }
        for past in games {
            self.list
                .add_past_game(past, self.me.map(|me| me.player), &self.games, out);
        }
        let (has_more, player) = (after.is_some(), None);
        self.list.next_page = has_more.then_some(Request::History(History { player, after }));
        self.list.show_footer(
            "You have not finished a game yet.",
            "Type `replay 1` for the link to a replay.",
            out,
        );
    }
}
