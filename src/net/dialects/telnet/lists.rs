//! Tables, past games and ratings as lists.

use std::collections::VecDeque;
use std::time::{Duration, UNIX_EPOCH};

use super::ending::{Ending, how_given_up};
use super::games::Games;
use super::screen::Screen;
use super::table::taken_seats;
use super::{names, wording};
use crate::games::GameId;
use crate::games::text::fit_to_width;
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
            _ if info.locked => "locked".to_owned(),
            (Status::Waiting, 0) => "full".to_owned(),
            (Status::Waiting, 1) => "1 seat free".to_owned(),
            (Status::Waiting, free) => format!("{free} seats free"),
            _ if info.paused || info.paused_by.is_some() => "paused".to_owned(),
            _ => "playing".to_owned(),
        };
        let (number, id) = (self.tables.len(), info.table);
        let game = games.title(info.settings.game);
        let mut details = vec![players(info)];
        details.extend(wording::settings(games, &info.settings));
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
        let if_empty = "You have no unfinished game. Type `play`, `new` or `list`.";
        self.show_footer(if_empty, "Type `join 1` to go to one.", out);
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
            Status::Abandoned => "no result",
            _ if own_seats > 1 => "shared",
            _ if past.won => "won",
            _ => "lost",
        };
        let change = past.rating_change.map(|change| format!(" {change:+}"));
        let result = format!("{result}{}", change.unwrap_or_default());
        let (number, players) = (self.tables.len(), players(&past.table));
        let game = games.title(past.table.settings.game);
        out.say(format!(
            "{number:3}. {date:.10}  {game:9}  {result:9}  {players}"
        ));
        if let Some(result) = &past.table.result {
            let ending = Ending::new(games.text(past.table.settings.game), &past.table, result);
            out.quote("     ", &format!("Result: {}", ending.summary()));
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
        let how = own.filter_map(how_given_up).next().unwrap_or("lost");
        self.tables.push(info.table);
        let (number, game) = (self.tables.len(), games.title(info.settings.game));
        let players = players(info);
        out.say(format!(
            "{number:3}. running     {game:9}  {how:9}  {players}"
        ));
        let watch = if is_banned {
            String::new()
        } else {
            format!(": `watch {number}`")
        };
        out.quote("     ", &format!("It goes on without you{watch}."));
    }

    pub fn show_footer(&self, if_empty: &str, advice: &str, out: &mut Out) {
        if self.tables.is_empty() {
            out.say(if_empty);
        } else if self.next_page.is_some() || !self.unshown.is_empty() {
            out.say(format!("{advice} `more` shows the next page."));
        } else {
            out.say(advice);
        }
    }
}

fn players(info: &TableInfo) -> String {
    names::list(&names::by_seat(info), taken_seats(info))
}

pub fn show_leaderboard(
    game: GameId,
    title: &str,
    players: &[Standing],
    you: Option<&Standing>,
    out: &mut Out,
) {
    if players.is_empty() {
        return out.say(format!(
            "Nobody has a {title} rating yet. `quick {game}` plays a rated game."
        ));
    }
    let heading = fit_to_width(title, Name::MAX_CHARS + 5);
    out.say(format!("{heading} Rating  Games   Wins"));
    for (rank, player) in (1..).zip(players) {
        let name = fit_to_width(&names::display(&player.name), Name::MAX_CHARS);
        let (rating, games, wins) = (player.rating, player.games, player.wins);
        let remark = provisional(player);
        out.say(format!(
            "{rank:3}. {name} {rating:6} {games:6} {wins:6}{remark}"
        ));
    }
    if let Some(you) = you {
        out.say(format!(
            "Your {title} rating is {}{}.",
            you.rating,
            provisional(you)
        ));
    }
}

fn provisional(standing: &Standing) -> &'static str {
    if standing.provisional {
        " (provisional)"
    } else {
        ""
    }
}
