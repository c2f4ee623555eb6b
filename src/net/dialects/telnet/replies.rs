//! Shows each reply, and makes the requests that follow from it.

use super::lists::{self, NumberedList};
use super::mine::AfterMine;
use super::programs::Destination;
use super::screen::Screen;
use super::{QuickMatch, Telnet};
use crate::games::text::message;
use crate::games::{GameId, Json, Level};
use crate::net::dialects::Out;
use crate::protocol::request::{AddBot, AtTable, History, Join, List};
use crate::protocol::{
    Code, Done, ErrorReason, Failure, LinkCode, Page, PastGame, PlayerId, Reply, Request, TableId,
    TableInfo,
};

/// Why a request was made.
pub(super) enum Purpose {
    Name(String),
    /// A first line is tried as a code.
    NameOrCode(String),
    /// With a token.
    Resume,
    /// The history says whether to ask before this code is used.
    BeforeCode(LinkCode),
    UseCode,
    Link,
    Recovery,
    Mine {
        is_first: bool,
        then: AfterMine,
    },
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
    Remove,
    /// With the name or the number that was typed.
    FindProgram(String, Destination),
    /// The standings are shown afterwards.
    ChangeTournament,
    /// The standings are not shown.
    FollowTournament,
    Round(u32),
    RankPrograms,
    /// With whether it is the first request of those that wait for it.
    Analysis(TableId, bool),
    /// With the name as it is shown.
    Ban(PlayerId, String),
    /// Success is told in these words.
    Confirm(String),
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
            Reply::Welcome(welcome) => self.on_welcome(purpose, welcome, out),
            Reply::Tables(page) => self.show_tables(purpose, page, out),
            Reply::History {
                games,
                running,
                next,
            } => match purpose {
                Purpose::BeforeCode(code) => {
                    self.use_code(&code, !games.is_empty() || !running.is_empty(), out)
                }
                _ => self.show_history(purpose, &running, &games, next, out),
            },
            Reply::Mine { tables, next } => self.on_mine(purpose, tables, next, out),
            Reply::Leaderboard { game, players, you } => {
                let title = self.games.title(game);
                match purpose {
                    Purpose::RankPrograms if players.is_empty() => {
                        out.say(message!(out, "no-program-rating", title))
                    }
                    _ => lists::show_leaderboard(game, &title, &players, you.as_ref(), out),
                }
            }
            Reply::Catalog { .. } => {}
            Reply::Bots { bots } => self.on_bots(purpose, &bots, out),
            Reply::Standings(standings) => self.on_standings(purpose, standings, out),
            Reply::Hint { seq, actions, .. } => {
                if let Ok((board, context)) = self.board(out) {
                    board.show_hint(seq, &Json::of(&actions), &context, out);
                }
            }
            Reply::Analysis { summary, .. } => self.on_analysis(purpose, summary.as_deref(), out),
            Reply::Tournaments { tournaments } => self.show_tournaments(&tournaments, out),
        }
    }

    fn on_success(&mut self, purpose: Purpose, done: Done, out: &mut Out) {
        let code = done.link_code.as_deref().unwrap_or_default();
        match (purpose, done.table) {
            (Purpose::Link, _) => self.links.show_link_code(code, out),
            (Purpose::Recovery, _) => self.links.show_recovery_code(code, out),
            (Purpose::Confirm(text), _) => out.say(text),
            (Purpose::ChangeTournament, _) => {
                if let Some(id) = done.tournament {
                    self.show_tournament(id, out);
                }
            }
            (Purpose::Ban(player, name), _) => {
                self.chat.drop_lines_of(player);
                out.say(message!(out, "have-banned", name));
            }
            (Purpose::Create(plan), Some(table)) => self.set_up_table(table, plan, out),
            (Purpose::Rematch, Some(table)) => {
                if let Some(finished) = self.table.as_mut().filter(|current| current.id != table) {
                    finished.accepted_rematch = Some(table);
                }
            }
            (Purpose::Enter(table), _) => self.enter_table(table, out),
            (Purpose::QuickMatch(quick_match), _) => {
                self.walk_away_from_rematch(out);
                self.leave_current_table(out);
                self.quick_match = Some(quick_match);
                self.schedule_bot_offer(out);
                let title = self.games.title(quick_match.game);
                out.say(match quick_match.seats {
                    Some(seats) => message!(out, "quick-looking-for", title, seats),
                    None => message!(out, "quick-looking", title),
                });
            }
            (Purpose::Leave { gives_up }, _) => {
                self.table = None;
                out.say(message!(out, "left", gives_up));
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
        match purpose {
            Purpose::Cleanup
            | Purpose::Mine {
                then: AfterMine::Nothing,
                ..
            } => return,
            Purpose::NameOrCode(name) => return self.on_not_a_code(name, failure, out),
            _ => self.show_error(failure, out),
        }
        let has_started = failure.reason_as() == Some(ErrorReason::AlreadyStarted);
        let may_watch = matches!(
            failure.reason_as(),
            Some(
                ErrorReason::AllSeatsTaken { .. }
                    | ErrorReason::TooLateToJoin
                    | ErrorReason::SeatGivenAway { .. }
            )
        );
        match (purpose, failure.code, self.board(out)) {
            (Purpose::Move, Code::Stale, Ok((board, _))) => {
                board.forget_choices();
                out.say(message!(out, "after-stale"));
            }
            (Purpose::Move, Code::IllegalAction, _) => out.say(message!(out, "after-refusal")),
            (Purpose::Name(name), _, _) => self.on_name_refused(name, failure),
            (Purpose::Mine { .. }, _, _) => out.say(message!(out, "mine-again")),
            (Purpose::Remove, _, _) if has_started => out.say(message!(out, "only-ban")),
            (Purpose::Enter(table), _, _) if may_watch => {
                out.say(message!(out, "type-watch", table))
            }
            _ => {}
        }
    }

    fn set_up_table(&mut self, table: TableId, plan: AfterCreate, out: &mut Out) {
        self.enter_table(table, out);
        let (seat, name) = (None, None);
        let mut requests = vec![Request::Join(Join { table, seat, name })];
        let levels = (1..plan.seats).filter_map(|_| plan.level);
        requests.extend(levels.map(|level| Request::AddBot(AddBot::built_in(table, level))));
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
        self.list.next_page = after.is_some().then_some(Request::List(List {
            game,
            after,
            protocol: None,
        }));
        let game = self.games.example();
        self.list.show_footer(
            &message!(out, "list-empty", game),
            &message!(out, "list-advice"),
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
            self.list
                .add_resigned_game(info, self.player(), &self.games, out);
        }
        for past in games {
            self.list
                .add_past_game(past, self.player(), &self.games, out);
        }
        let (has_more, player) = (after.is_some(), None);
        self.list.next_page = has_more.then_some(Request::History(History {
            player,
            after,
            protocol: None,
        }));
        self.list.show_footer(
            &message!(out, "history-empty"),
            &message!(out, "history-advice"),
            out,
        );
    }
}
