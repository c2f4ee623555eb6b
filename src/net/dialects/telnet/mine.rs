//! The player's unfinished tables: `mine`, the line when a turn comes, and where to go on returning.

use std::cmp::Reverse;

use super::games::Games;
use super::lists::NumberedList;
use super::replies::Purpose;
use super::screen::Screen;
use super::table::taken_seats;
use super::{Telnet, help, names, wording};
use crate::games::SeatSet;
use crate::games::text::{Language, message};
use crate::net::dialects::Out;
use crate::protocol::request::Mine;
use crate::protocol::{MyTable, Origin, PlayerId, Request, Status, TableId, TableInfo, Timestamp};

/// The most that a connection keeps, which are the newest.
const MAX_TABLES: usize = 200;

/// What happens once the last page of `mine` has come.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum AfterMine {
    Nothing,
    Show,
    Rejoin,
}

impl Telnet {
    pub(super) fn request_mine(&mut self, then: AfterMine, after: Option<String>, out: &mut Out) {
        let is_first = after.is_none();
        let subscribe = is_first.then_some(true);
        let request = Request::Mine(Mine { subscribe, after });
        self.request_for(Purpose::Mine { is_first, then }, request, out);
    }

    pub(super) fn on_mine(
        &mut self,
        purpose: Purpose,
        tables: Vec<MyTable>,
        next: Option<String>,
        out: &mut Out,
    ) {
        let Purpose::Mine { is_first, then } = purpose else {
            return;
        };
        if is_first {
            self.mine.clear();
        }
        tables
            .into_iter()
            .for_each(|entry| self.keep_in_mine(entry));
        match then {
            _ if next.is_some() && self.mine.len() < MAX_TABLES => {
                self.request_mine(then, next, out)
            }
            AfterMine::Nothing => {}
            AfterMine::Show => self.show_mine(out),
            AfterMine::Rejoin => self.rejoin(out),
        }
    }

    pub(super) fn on_mine_update(&mut self, tables: Vec<MyTable>, gone: &[TableId], out: &mut Out) {
        let ended = self
            .mine
            .extract_if(.., |entry| gone.contains(&entry.table.table));
        for MyTable { table: info, .. } in Vec::from_iter(ended) {
            // Only a slow game goes on, and can end, with its players elsewhere.
            if info.status == Status::Playing && info.settings.is_slow() && !self.is_at(info.table)
            {
                let game = game_and_opponents(&info, self.player(), &self.games, out.language());
                out.window.needs_line_break = !out.window.echoes;
                out.say(message!(out, "mine-ended", game));
            }
        }
        for entry in tables {
            let id = entry.table.table;
            let was_due = (self.mine.iter()).any(|old| old.table.table == id && old.your_turn);
            if self.waits_elsewhere(&entry) && !was_due && !self.is_about_to_enter(&entry.table) {
                let game =
                    game_and_opponents(&entry.table, self.player(), &self.games, out.language());
                out.window.needs_line_break = !out.window.echoes;
                out.say(message!(
                    out,
                    "mine-turn",
                    game,
                    left = time_left(&entry, out.language()),
                    id
                ));
            }
            self.keep_in_mine(entry);
        }
    }

    fn keep_in_mine(&mut self, entry: MyTable) {
        self.mine.retain(|old| old.table.table != entry.table.table);
        self.mine.push(entry);
        if self.mine.len() > MAX_TABLES {
            self.mine
                .sort_by_key(|entry| Reverse(entry.table.created_at));
            self.mine.truncate(MAX_TABLES);
        }
    }

    /// The update for a quick match, a rematch or a tournament's game may overtake the table's own push.
    fn is_about_to_enter(&self, info: &TableInfo) -> bool {
        let is_rematch = self
            .table
            .as_ref()
            .is_some_and(|table| table.is_rematch(info.table));
        let is_coming = info.tournament.is_some() && !info.settings.is_slow();
        is_rematch || is_coming || (info.settings.rated && self.quick_match.is_some())
    }

    fn waits_elsewhere(&self, entry: &MyTable) -> bool {
        let mut own = entry
            .table
            .occupants()
            .filter(|seat| seat.player == self.player());
        entry.your_turn && !self.is_at(entry.table.table) && own.any(|seat| !seat.stand_in)
    }

    /// How many games but the one that is shown are waiting for this player.
    pub(super) fn turns_elsewhere(&self) -> usize {
        self.mine
            .iter()
            .filter(|entry| self.waits_elsewhere(entry))
            .count()
    }

    /// The player's turns, with the earliest deadline first. Then the rest, the newest first.
    fn sort_mine(&mut self) {
        self.mine.sort_by_key(|entry| {
            let deadline = entry.deadline.filter(|_| entry.your_turn);
            let urgency = (!entry.your_turn, deadline.is_none(), deadline, !entry.asked);
            (urgency, Reverse(entry.table.created_at))
        });
    }

    fn show_mine(&mut self, out: &mut Out) {
        self.sort_mine();
        let line = |entry: &MyTable| {
            let game = game_and_opponents(&entry.table, self.player(), &self.games, out.language());
            let here = self
                .is_at(entry.table.table)
                .then(|| message!(out, "mine-here"));
            let here = names::remarks(here.into_iter());
            (
                entry.table.table,
                format!(
                    "{game}{here}: {}",
                    whose_turn(entry, self.player(), out.language())
                ),
            )
        };
        let lines = self.mine.iter().map(line).collect();
        self.list = NumberedList::default();
        self.list.unshown = lines;
        self.list.show_own_tables(out);
    }

    fn rejoin(&mut self, out: &mut Out) {
        self.sort_mine();
        let chosen = self.table_to_return_to();
        if self.mine.len() > usize::from(chosen.is_some()) {
            out.say(message!(out, "mine-heading"));
            self.show_mine(out);
        }
        match chosen {
            Some(table) => self.join(table, out),
            None => out.say(help::first_screen(&self.games, out.language())),
        }
    }

    /// The newest running game or accepted rematch, or else the newest waiting table. Slow games
    /// all run at once, so in place of one of them it is the most urgent.
    fn table_to_return_to(&self) -> Option<TableId> {
        let tables = self.mine.iter().map(|entry| &entry.table);
        // To join a kept seat would accept the rematch.
        let tables = tables.filter(|info| !is_offered_to(self.player(), info));
        let under_way = tables.clone().filter(|info| {
            info.status == Status::Playing
                || (info.origin == Origin::Rematch && !info.settings.is_slow())
        });
        let chosen = match under_way.clone().max_by_key(|info| info.created_at) {
            Some(newest) if newest.settings.is_slow() => under_way.clone().next(),
            newest => newest.or(tables.clone().next()),
        };
        chosen.map(|info| info.table)
    }
}

/// Whether `info` is a rematch that this player has not accepted yet.
fn is_offered_to(me: Option<PlayerId>, info: &TableInfo) -> bool {
    info.occupants().any(|seat| seat.player == me && seat.kept)
}

/// The title, and then such as "with Bo and Cy".
fn game_and_opponents(
    info: &TableInfo,
    me: Option<PlayerId>,
    games: &Games,
    language: Language,
) -> String {
    let own = info.occupants().filter(|seat| seat.player == me);
    let others = taken_seats(info).minus(own.map(|seat| seat.seat).collect());
    let title = games.title(info.settings.game);
    match others {
        SeatSet::EMPTY => title,
        _ => message!(
            language,
            "mine-game",
            title,
            names = names::list(&names::by_seat(info, language), others, language)
        ),
    }
}

fn whose_turn(entry: &MyTable, me: Option<PlayerId>, language: Language) -> String {
    let info = &entry.table;
    let turn = match &info.paused_by_name {
        _ if is_offered_to(me, info) => return message!(language, "mine-rematch"),
        _ if info.status == Status::Waiting => return message!(language, "mine-not-started"),
        Some(name) => {
            return message!(
                language,
                "mine-paused",
                name = names::display(name, language)
            );
        }
        None if entry.your_turn => message!(language, "mine-your-turn"),
        None => message!(
            language,
            "mine-waiting",
            names = names::list(&names::by_seat(info, language), entry.due, language)
        ),
    };
    let turn = turn + &time_left(entry, language);
    match entry.asked && !entry.your_turn {
        true => message!(language, "mine-asked", turn),
        false => turn,
    }
}

fn time_left(entry: &MyTable, language: Language) -> String {
    let left = entry
        .deadline
        .map(|end| wording::between(Timestamp::now(), end));
    names::remarks(
        left.map(|left| wording::time_left(left, language))
            .into_iter(),
    )
}
