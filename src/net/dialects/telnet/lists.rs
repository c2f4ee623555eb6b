//! Tables, past games and ratings as lists.

use std::collections::VecDeque;
use std::time::{Duration, UNIX_EPOCH};

use super::ending::{Ending, forfeit_remark, how_given_up};
use super::games::Games;
use super::screen::Screen;
use super::table::taken_seats;
use super::{names, wording};
use crate::games::GameId;
use crate::games::text::{Language, fit_to_width, message};
use crate::net::dialects::Out;
use crate::protocol::{
    Forfeit, Name, PastGame, PlayerId, Request, Standing, Status, TableId, TableInfo,
};

/// The last list of tables or past games, whose numbers `join`, `watch` and `replay` take.
#[derive(Default)]
pub struct NumberedList {
    tables: Vec<TableId>,
    pub next_page: Option<Request>,
    /// The rest of `mine`, each with its line. It is sorted here, so its pages are not the server's.
    pub unshown: VecDeque<(TableId, String)>,
}

impl NumberedList {
    /// `number` counts from 1.
    pub fn get(&self, number: usize) -> Option<TableId> {
        self.tables.get(number.checked_sub(1)?).copied()
    }

    pub fn add_table(&mut self, info: &TableInfo, games: &Games, out: &mut Out) {
        self.tables.push(info.table);
        let status = match (info.status, info.seats.len() - info.occupants().count()) {
            _ if info.locked => message!(out, "list-locked"),
            (Status::Waiting, 0) => message!(out, "list-full"),
            (Status::Waiting, free) => message!(out, "list-free", free),
            _ if info.paused || info.paused_by.is_some() => message!(out, "list-paused"),
            _ => message!(out, "list-playing"),
        };
        let (number, id) = (self.tables.len(), info.table);
        let game = games.title(info.settings.game);
        let mut details = vec![players(info, out.language())];
        details.extend(wording::settings(games, &info.settings, out.language()));
        let details = details.join("; ");
        out.say(format!(
            "{number:3}. {id}  {game:9}  {status:12}  {details}"
        ));
    }

    pub fn add_line(&mut self, table: TableId, text: &str, out: &mut Out) {
        self.tables.push(table);
        out.say(format!("{:3}. {text}", self.tables.len()));
    }

    /// Shows a screenful of `unshown`.
    pub fn show_own_tables(&mut self, out: &mut Out) {
        let mut room = out.window.output_rows() - 2;
        let count_before = self.tables.len();
        while let Some((table, text)) = self.unshown.front() {
            let line = format!("{:3}. {text}", self.tables.len() + 1);
            if out.rows_of(&line) > room && self.tables.len() > count_before {
                break;
            }
            room = room.saturating_sub(out.rows_of(&line));
            out.say(line);
            self.tables.push(*table);
            self.unshown.pop_front();
        }
        let if_empty = message!(out, "mine-empty");
        self.show_footer(&if_empty, &message!(out, "mine-advice"), out);
    }

    pub fn add_past_game(
        &mut self,
        past: &PastGame,
        me: Option<PlayerId>,
        games: &Games,
        out: &mut Out,
    ) {
        self.tables.push(past.table.table);
        let since_1970 = Duration::from_millis(past.finished_at.0.unsigned_abs());
        let date = humantime::format_rfc3339_seconds(UNIX_EPOCH + since_1970).to_string();
        let own_seats = past
            .table
            .occupants()
            .filter(|seat| seat.player == me)
            .count();
        let result = match past.table.status {
            Status::Abandoned => message!(out, "history-no-result"),
            _ if past
                .table
                .result
                .as_ref()
                .is_some_and(|result| result.reason.is_draw()) =>
            {
                message!(out, "history-draw")
            }
            _ if own_seats > 1 => message!(out, "history-shared"),
            _ if past.won => message!(out, "history-won"),
            _ => message!(out, "history-lost"),
        };
        let change = past.rating_change.map(|change| format!(" {change:+}"));
        let result = format!("{result}{}", change.unwrap_or_default());
        let (number, players) = (self.tables.len(), players(&past.table, out.language()));
        let game = games.title(past.table.settings.game);
        let width = result_width(out.language());
        out.say(format!(
            "{number:3}. {date:.10}  {game:9}  {result:width$}  {players}"
        ));
        if let Some(result) = &past.table.result {
            let ending = Ending::new(
                games.text(past.table.settings.game),
                &past.table,
                result,
                out.language(),
            );
            out.quote(
                "     ",
                &message!(out, "history-result", summary = ending.summary()),
            );
        }
    }

    /// A game that goes on after this player has resigned or forfeited.
    pub fn add_resigned_game(
        &mut self,
        info: &TableInfo,
        me: Option<PlayerId>,
        games: &Games,
        out: &mut Out,
    ) {
        let own = info.seats.iter().flatten().filter(|seat| seat.player == me);
        let is_banned = own
            .clone()
            .any(|seat| seat.forfeit == Some(Forfeit::Banned));
        let how = match own.filter_map(how_given_up).next() {
            Some(how) => forfeit_remark(how, out.language()),
            None => message!(out, "history-lost"),
        };
        self.tables.push(info.table);
        let (number, game) = (self.tables.len(), games.title(info.settings.game));
        let (players, width) = (players(info, out.language()), result_width(out.language()));
        let running = message!(out, "history-running");
        out.say(format!(
            "{number:3}. {running:10}  {game:9}  {how:width$}  {players}"
        ));
        let goes_on = match is_banned {
            true => message!(out, "history-goes-on"),
            false => message!(out, "history-goes-on-watch", number),
        };
        out.quote("     ", &goes_on);
    }

    pub fn show_footer(&self, if_empty: &str, advice: &str, out: &mut Out) {
        if self.tables.is_empty() {
            out.say(if_empty);
        } else if self.next_page.is_some() || !self.unshown.is_empty() {
            out.say(message!(out, "next-page", advice));
        } else {
            out.say(advice);
        }
    }
}

/// Room for a result with a change of rating.
fn result_width(language: Language) -> usize {
    message!(language, "history-lost").chars().count() + " -100".len()
}

fn players(info: &TableInfo, language: Language) -> String {
    names::list(&names::by_seat(info, language), taken_seats(info), language)
}

pub fn show_leaderboard(
    game: GameId,
    title: &str,
    players: &[Standing],
    you: Option<&Standing>,
    out: &mut Out,
) {
    if players.is_empty() {
        return out.say(message!(out, "leaderboard-empty", title, game));
    }
    let heading = fit_to_width(title, Name::MAX_CHARS + 5);
    out.say(format!(
        "{heading} {}",
        message!(out, "leaderboard-columns")
    ));
    for (rank, player) in (1..).zip(players) {
        let name = fit_to_width(
            &names::as_chosen(&player.name, out.language()),
            Name::MAX_CHARS,
        );
        let (rating, games, wins) = (player.rating, player.games, player.wins);
        let remark = provisional(player, out.language());
        out.say(format!(
            "{rank:3}. {name} {rating:6} {games:6} {wins:6}{remark}"
        ));
    }
    if let Some(you) = you {
        out.say(message!(
            out,
            "own-rating",
            title,
            rating = you.rating,
            remark = provisional(you, out.language())
        ));
    }
}

fn provisional(standing: &Standing, language: Language) -> String {
    let remark = standing
        .provisional
        .then(|| message!(language, "provisional"));
    names::remarks(remark.into_iter())
}
