//! The greeting, the first screen and `help`, filled in from the server's games.

use super::games::Games;
mod topics;

pub use topics::{COMMAND_WORDS, command};

use super::command::words::typed;
use crate::games::GameModule;
use crate::games::text::{Language, message};

pub fn greeting(games: &Games, language: Language) -> String {
    let titles: Vec<_> = games.iter().map(|game| game.title()).collect();
    let titles = language.and(&titles);
    message!(language, "greeting", titles)
}

/// The games with the fewest players come first, because they are the quickest to try.
pub fn first_screen(games: &Games, language: Language) -> String {
    let mut games: Vec<_> = games.iter().collect();
    games.sort_by_key(|game| game.default_seats());
    let play = games.into_iter().map(|game| {
        let (bots, summary) = (
            game.default_seats().saturating_sub(1),
            game.text().summary(language),
        );
        let command = format!("{} {}", typed("play", language), game.id());
        (
            command,
            message!(language, "first-screen-play", bots, summary),
        )
    });
    let rows = play.chain([
        (
            typed("list", language),
            message!(language, "first-screen-list"),
        ),
        (
            typed("help", language),
            message!(language, "first-screen-help"),
        ),
    ]);
    rows.map(|(command, purpose)| format!("\n  {command:16} {purpose}"))
        .collect()
}

pub fn commands(games: &Games, language: Language) -> String {
    let (first_game, last_game) = (games.example(), games.ids().pop().unwrap_or_default());
    message!(language, "help-commands", first_game, last_game)
}

/// `help new`.
pub fn settings(games: &Games, language: Language) -> String {
    let options = games.iter().map(|game| game.text().options_help(language));
    let options = options.filter(|help| !help.is_empty());
    let example = games.iter().find_map(|game| {
        let settings = game.text().settings_example(language)?;
        Some(format!("{} {settings}", game.id()))
    });
    let example = example.unwrap_or_else(|| games.example());
    let mut parts = vec![message!(
        language,
        "help-settings",
        seats = seats(games, language)
    )];
    parts.extend(options);
    parts.push(message!(language, "help-settings-example", example));
    parts.join("\n")
}

/// Such as "Rummy seats 2 to 4, and Chess 2".
fn seats(games: &Games, language: Language) -> String {
    let describe = |(index, game): (usize, &dyn GameModule)| {
        let (title, is_first) = (game.title(), index == 0);
        match game.seats().into_inner() {
            (min, max) if min == max => message!(language, "help-seats", is_first, title, max),
            (min, max) => message!(language, "help-seats-range", is_first, title, min, max),
        }
    };
    let parts: Vec<String> = games.iter().enumerate().map(describe).collect();
    match &parts[..] {
        [others @ .., last] if !others.is_empty() => {
            message!(
                language,
                "help-seats-list",
                others = others.join(", "),
                last
            )
        }
        _ => parts.concat(),
    }
}
