//! Tables, past games and ratings as lists.

use std::time::{Duration, UNIX_EPOCH};

use super::screen::{Screen, fitted};
use super::wording;
use crate::games::GameId;
use crate::net::dialects::Out;
use crate::protocol::{Name, PastGame, Standing, Status, TableInfo};

fn players(info: &TableInfo) -> String {
    let seats = info.occupants().map(|seat| seat.seat).collect();
    wording::list_of(&wording::names(info), seats)
}

pub fn table(number: usize, info: &TableInfo, out: &mut Out) {
    let status = match (info.status, info.seats.len() - info.occupants().count()) {
        (Status::Waiting, 0) => "full".to_owned(),
        (Status::Waiting, 1) => "1 seat free".to_owned(),
        (Status::Waiting, free) => format!("{free} seats free"),
        _ if info.paused => "paused".to_owned(),
        _ => "playing".to_owned(),
    };
    let (id, game) = (info.table, info.settings.game.title());
    let mut facts = vec![players(info)];
    facts.extend(wording::settings(&info.settings));
    out.say(format!(
        "{number:3}. {id}  {game:9}  {status:12}  {}",
        facts.join("; ")
    ));
}

pub fn past_game(number: usize, past: &PastGame, out: &mut Out) {
    let since_1970 = Duration::from_millis(past.finished_at.0.unsigned_abs());
    let date = humantime::format_rfc3339_seconds(UNIX_EPOCH + since_1970).to_string();
    let result = match past.table.status {
        Status::Abandoned => "no result",
        _ if past.won => "won",
        _ => "lost",
    };
    let change = past.rating_change.map(|change| format!(" {change:+}"));
    let result = format!("{result}{}", change.unwrap_or_default());
    let (game, players) = (past.table.settings.game.title(), players(&past.table));
    out.say(format!(
        "{number:3}. {date:.10}  {game:9}  {result:9}  {players}"
    ));
}

pub fn leaderboard(game: GameId, players: &[Standing], you: Option<&Standing>, out: &mut Out) {
    let title = game.title();
    if players.is_empty() {
        return out.say(format!(
            "Nobody has a {title} rating yet. `quick {game}` plays a rated game."
        ));
    }
    out.say(format!(
        "{} Rating  Games   Wins",
        fitted(title, Name::MAX_CHARS + 5)
    ));
    for (
        rank,
        Standing {
            name,
            rating,
            games,
            wins,
            ..
        },
    ) in (1..).zip(players)
    {
        let name = fitted(&wording::name(name), Name::MAX_CHARS);
        out.say(format!("{rank:3}. {name} {rating:6} {games:6} {wins:6}"));
    }
    if let Some(you) = you {
        out.say(format!("Your {title} rating is {}.", you.rating));
    }
}
