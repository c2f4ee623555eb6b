//! The greeting, the first screen and `help`, filled in from the server's games.

use super::games::Games;
use super::wording::join_with;
use crate::games::GameModule;
use crate::games::text::{find_topic, topics};

pub fn greeting(games: &Games) -> String {
    let titles: Vec<_> = games.iter().map(|game| game.title()).collect();
    let titles = join_with("and", &titles);
    format!("Welcome to Parlor, where you can play {titles}.")
}

/// The games with the fewest players come first, because they are the quickest to try.
pub fn first_screen(games: &Games) -> String {
    let mut games: Vec<_> = games.iter().collect();
    games.sort_by_key(|game| game.default_seats());
    let play = |game: &dyn GameModule| {
        let command = format!("play {}", game.id());
        let (bots, summary) = (
            bots(game.default_seats() - 1),
            game.text().summary(Default::default()),
        );
        format!("  {command:16} start now against {bots}: {summary}\n")
    };
    format!(
        "
{}  list             the tables that you can join or watch
  help             everything else, such as a table for friends, and `color`",
        games.into_iter().map(play).collect::<String>()
    )
}

fn bots(count: usize) -> String {
    match count {
        1 => "a bot".to_owned(),
        2 => "two bots".to_owned(),
        3 => "three bots".to_owned(),
        _ => format!("{count} bots"),
    }
}

pub fn commands(games: &Games) -> String {
    format!(
        include_str!("commands.txt"),
        first_game = games.example(),
        last_game = games.ids().pop().unwrap_or_default(),
    )
}

const TOPICS: &str = include_str!("topics.txt");

pub fn command(word: &str) -> Option<&'static str> {
    find_topic(TOPICS, word)
}

/// The main word of every command.
pub fn command_words() -> impl Iterator<Item = &'static str> {
    let with_topic = topics(TOPICS).map(|(word, _)| word);
    let words = ["help", "play", "new", "rules"]
        .into_iter()
        .chain(with_topic);
    words.filter(|word| !matches!(*word, "host" | "slow" | "absent"))
}

/// `help new`.
pub fn settings(games: &Games) -> String {
    let options = games
        .iter()
        .map(|game| game.text().options_help(Default::default()));
    let options = options.filter(|help| !help.is_empty());
    let example = games.iter().find_map(|game| {
        let settings = game.text().settings_example(Default::default())?;
        Some(format!("{} {settings}", game.id()))
    });
    format!(
        include_str!("new.txt"),
        seats = seats(games),
        options = options.map(|help| help + "\n").collect::<String>(),
        example = example.unwrap_or_else(|| games.example()),
    )
}

/// Such as "Rummy seats 2 to 4, and Chess 2".
fn seats(games: &Games) -> String {
    let describe = |(index, game): (usize, &dyn GameModule)| {
        let verb = if index == 0 { " seats" } else { "" };
        match game.seats().into_inner() {
            (min, max) if min == max => format!("{}{verb} {max}", game.title()),
            (min, max) => format!("{}{verb} {min} to {max}", game.title()),
        }
    };
    let mut parts: Vec<String> = games.iter().enumerate().map(describe).collect();
    if let [_, .., last] = &mut parts[..] {
        last.insert_str(0, "and ");
    }
    parts.join(", ")
}
