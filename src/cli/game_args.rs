//! The arguments whose values and help come from the registry.
//!
//! clap's derive cannot be given a registry. So a subcommand declares such an argument with a
//! parser for an empty one, and `fill_in` replaces that.

use clap::builder::{OsStr, ValueParser};
use clap::{Arg, Command};
use serde_json::{Map, Value};

use crate::games::{GameModule, Registry};

pub type Options = Map<String, Value>;

/// Completes the description of `command`, and each subcommand's `game` and `options`.
pub fn fill_in(command: Command, games: &Registry) -> Command {
    let titles: Vec<_> = games.iter().map(|game| game.title()).collect();
    let titles = match titles.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => titles.concat(),
    };
    command
        .about(format!(
            "A lobby server for {titles}. Without a command it serves"
        ))
        .mut_subcommands(|command| command.mut_args(|arg| fill_in_arg(arg, games)))
}

fn fill_in_arg(arg: Arg, games: &Registry) -> Arg {
    match arg.get_id().as_str() {
        "game" => {
            let ids: Vec<_> = games.iter().map(|game| game.id().to_string()).collect();
            let is_offered = |id: &OsStr| games.find(&id.to_string_lossy()).is_ok();
            let arg = match arg.get_default_values().iter().all(is_offered) {
                true => arg,
                false => arg.default_value(None).required(true),
            };
            arg.help(ids.join(" or "))
                .value_parser(game_parser(games.clone()))
        }
        "options" => {
            let examples = example_options(games);
            arg.help(format!(
                "A rule option, such as {examples}, or a JSON object of them; may be repeated"
            ))
            .value_parser(options_parser(games.clone()))
        }
        _ => arg,
    }
}

/// Gives a `&'static dyn GameModule`.
pub fn game_parser(games: Registry) -> ValueParser {
    ValueParser::new(move |text: &str| games.find(text))
}

/// Reads `NAME=VALUE` or a JSON object as `Options`.
pub fn options_parser(games: Registry) -> ValueParser {
    ValueParser::new(move |text: &str| -> Result<Options, String> {
        if text.trim_start().starts_with('{') {
            return serde_json::from_str(text)
                .map_err(|error| format!("it is no JSON object: {error}"));
        }
        let (name, value) = text.split_once('=').ok_or_else(|| {
            format!(
                "write a name and a value, such as {}",
                example_options(&games)
            )
        })?;
        let value = serde_json::from_str(value).unwrap_or_else(|_| value.trim().into());
        Ok(Map::from_iter([(name.trim().replace('-', "_"), value)]))
    })
}

/// One option of each game, with its default.
fn example_options(games: &Registry) -> String {
    let example = |game: &dyn GameModule| {
        let defaults = game.complete_options(None, game.default_seats()).ok()?;
        let defaults: Options = defaults.parse().ok()?;
        Some(match defaults.into_iter().next()? {
            (name, Value::String(word)) => format!("{name}={word}"),
            (name, value) => format!("{name}={value}"),
        })
    };
    let examples: Vec<_> = games.iter().filter_map(example).collect();
    examples.join(" or ")
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::cli::Cli;

    #[test]
    fn the_help_and_the_parser_have_the_games_of_the_registry() {
        let games = Registry::built_in();
        for game in games.iter().map(|game| game.id().to_string()) {
            let parse = |games: &Registry, last: &str| {
                fill_in(Cli::command(), games).try_get_matches_from(["parlor", "inspect", last])
            };
            let help = |games| parse(games, "--help").unwrap_err().to_string();
            let no_games = Registry::default();
            assert!(parse(&games, &game).is_ok() && help(&games).contains(&game));
            assert!(parse(&no_games, &game).is_err() && !help(&no_games).contains(&game));
        }
    }
}
