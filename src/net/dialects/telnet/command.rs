//! Parses a typed line. Nothing here depends on the state of the connection.

use super::errors;
use super::games::Games;
use super::settings::{NewTable, find_game};
use crate::games::{GameId, Level};
use crate::protocol::{TableId, Token};

pub enum Command {
    Blank,
    Help(Topic),
    List(Option<GameId>),
    More,
    Play(NewTable),
    New(NewTable),
    Quick(GameId, Option<usize>),
    Cancel,
    Join(Option<TableRef>),
    Watch(Option<TableRef>),
    Replay(Option<TableRef>),
    History,
    Leaderboard(Option<GameId>),
    Name(String),
    Resume(Token),
    Token,
    Color(Option<bool>),
    Mute(Option<String>),
    Unmute(Option<String>),
    /// Columns and rows.
    Size(Option<(usize, usize)>),
    /// `yes` or `no`.
    Answer(bool),
    Quit,
    AtTable(TableCommand),
    /// An entry of `moves`, counted from 1.
    Number(usize),
    /// A command array of the classic protocol.
    Array(String),
    /// For the game to parse: in lower case, with single spaces.
    Move(String),
}

/// A command that needs a table.
pub enum TableCommand {
    Who,
    Invite,
    Bot(Option<Level>),
    Guest(Option<String>),
    /// A seat's number or its player's name.
    Remove(String),
    Seat(String),
    Start,
    Board,
    Hand,
    Hide,
    Moves,
    /// With the number of entries.
    Log(Option<usize>),
    Score,
    Costs,
    Result,
    Say(String),
    /// With a seat's number or its player's name, where people share the keyboard.
    Resign(Option<String>),
    StandIn(Option<String>),
    Leave,
    Abort,
    /// Whether it is wanted.
    Rematch(bool),
}

#[derive(Clone, Debug)]
pub enum Topic {
    Commands,
    New,
    /// Of the current game, unless one is named.
    Rules(Option<GameId>),
    /// A command, or a word of some game.
    Word(String),
}

#[derive(Clone, Copy, Debug)]
pub enum TableRef {
    Id(TableId),
    /// An entry of the last list, counted from 1.
    Listed(usize),
}

/// The answer to "What is your name?". A token must never become a public name.
pub fn parse_name(line: &str, games: &Games) -> Result<Command, String> {
    if let Ok(token) = line.parse() {
        return Ok(Command::Resume(token));
    }
    let lower = line.to_lowercase();
    match lower.split(' ').next() {
        Some("resume" | "/resume") => parse(line, games),
        _ if matches!(&*lower, "" | "help" | "?" | "quit" | "exit") => parse(line, games),
        _ => Ok(Command::Name(line.to_owned())),
    }
}

/// Parses a line from `clean_line`. An error says what would be right.
pub fn parse(line: &str, games: &Games) -> Result<Command, String> {
    let line = line
        .strip_prefix('/')
        .unwrap_or(line)
        .trim_matches(['`', ' ']);
    let (verb, text) = line.split_once(' ').unwrap_or((line, ""));
    let (verb, rest) = (verb.to_lowercase(), text.to_lowercase());
    let name = || (!text.is_empty()).then(|| text.to_owned());
    if let Some(command) = table_command(&verb, &rest, text)? {
        return Ok(Command::AtTable(command));
    }
    Ok(match (&*verb, &*rest) {
        ("", _) => Command::Blank,
        ("help" | "h" | "?" | "commands", _) => Command::Help(topic(&rest, games)),
        ("rules", _) => Command::Help(Topic::Rules(optional_game(&rest, games)?)),
        ("list" | "ls" | "tables" | "games", "tables" | "games") => Command::List(None),
        ("list" | "ls" | "tables" | "games", _) => Command::List(optional_game(&rest, games)?),
        ("more" | "next", "") => Command::More,
        // Without a game after it, `play` may begin a move.
        ("play", _) if rest.is_empty() || find_game(&rest, games).is_some() => {
            Command::Play(NewTable::parse("play", &rest, games)?)
        }
        ("new" | "create", _) => Command::New(NewTable::parse("new", &rest, games)?),
        ("cancel", "" | "quick") | ("quick", "cancel") => Command::Cancel,
        ("quick", _) => quick(&rest, games)?,
        ("join" | "sit", _) => Command::Join(table_ref("join", &rest)?),
        ("watch" | "spectate", _) => Command::Watch(table_ref("watch", &rest)?),
        ("replay", _) => Command::Replay(table_ref("replay", &rest)?),
        ("history", "") => Command::History,
        ("leaderboard" | "ratings" | "top", _) => {
            Command::Leaderboard(optional_game(&rest, games)?)
        }
        ("name" | "nick", _) => {
            Command::Name(name().ok_or("type your new name too, as in `name Ada`")?)
        }
        ("resume", _) => Command::Resume(token(&rest)?),
        ("token", "") => Command::Token,
        ("color" | "colour" | "colors" | "colours", _) => Command::Color(on_or_off(&rest)?),
        ("size", _) => Command::Size(size(&rest)?),
        ("y" | "yes", "") => Command::Answer(true),
        ("n" | "no", "") => Command::Answer(false),
        ("mute", _) => Command::Mute(name()),
        ("unmute", _) => Command::Unmute(name()),
        ("quit" | "exit" | "bye" | "logout", "") => Command::Quit,
        _ if line.starts_with('[')
            || (line.starts_with('{') && line.contains("client-response")) =>
        {
            Command::Array(line.to_owned())
        }
        _ if line.starts_with('{') => {
            return Err("this connection takes typed commands: a program sends its JSON as the first line of a new one".to_owned());
        }
        _ => number(line).map_or_else(|| Command::Move(line.to_lowercase()), Command::Number),
    })
}

fn table_command(verb: &str, rest: &str, text: &str) -> Result<Option<TableCommand>, String> {
    let argument = |error: &str| match text {
        "" => Err(error.to_owned()),
        _ => Ok(text.to_owned()),
    };
    // "leave me alone" must not give a game up.
    let is_alone = rest
        .split(' ')
        .all(|word| matches!(word, "" | "the" | "game" | "table" | "now"));
    Ok(Some(match verb {
        "who" | "table" | "seats" | "players" if is_alone => TableCommand::Who,
        "invite" | "link" => TableCommand::Invite,
        "bot" | "bots" | "add" | "addbot" | "add_bot" => TableCommand::Bot(level(rest)?),
        "guest" => TableCommand::Guest(argument("").ok()),
        "remove" | "kick" => {
            TableCommand::Remove(argument("name a seat or its player, as in `remove 2`")?)
        }
        "seat" => TableCommand::Seat(argument(
            "name one of your seats or its player, as in `seat 2`",
        )?),
        "start" | "begin" if is_alone => TableCommand::Start,
        "board" | "b" | "map" | "look" | "status" if is_alone => TableCommand::Board,
        "hand" | "cards" if is_alone => TableCommand::Hand,
        "moves" | "m" if is_alone => TableCommand::Moves,
        "hide" | "cover" if is_alone => TableCommand::Hide,
        "log" => TableCommand::Log(match rest {
            "" => None,
            "all" => Some(usize::MAX),
            _ => Some(number(rest).ok_or("type `log` alone, or as in `log 100`")?),
        }),
        "score" | "scores" | "points" if is_alone => TableCommand::Score,
        "costs" | "cost" | "prices" => TableCommand::Costs,
        "result" if is_alone => TableCommand::Result,
        "standin" | "stand-in" | "stand_in" => TableCommand::StandIn(argument("").ok()),
        "say" | "chat" => {
            TableCommand::Say(argument("type your words too, as in `say good luck`")?)
        }
        "resign" if is_alone => TableCommand::Resign(None),
        "resign" => TableCommand::Resign(Some(text.to_owned())),
        "leave" if is_alone => TableCommand::Leave,
        "abort" if is_alone => TableCommand::Abort,
        "rematch" => TableCommand::Rematch(match rest {
            "no" | "cancel" | "decline" | "withdraw" => false,
            _ if is_alone || matches!(rest, "yes" | "accept") => true,
            _ => return Err("type `rematch`, or `rematch no`".to_owned()),
        }),
        "cancel" | "decline" | "withdraw" if rest == "rematch" => TableCommand::Rematch(false),
        "leave" | "abort" | "start" => {
            return Err(format!("type `{verb}` alone"));
        }
        _ => return Ok(None),
    }))
}

/// Also takes `#3`, `3.` and `3)`. A number that overflows becomes `usize::MAX`.
pub fn number(text: &str) -> Option<usize> {
    let digits = text.trim_start_matches('#').trim_end_matches(['.', ')']);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(usize::MAX))
}

fn topic(rest: &str, games: &Games) -> Topic {
    match (rest, games.find(rest)) {
        (_, Some(game)) => Topic::Rules(Some(game.id())),
        ("rules" | "game", _) => Topic::Rules(None),
        ("new" | "play" | "create" | "options" | "settings", _) => Topic::New,
        ("" | "help" | "commands", _) => Topic::Commands,
        _ => Topic::Word(rest.to_owned()),
    }
}

fn size(rest: &str) -> Result<Option<(usize, usize)>, String> {
    let words = rest
        .split([' ', 'x'])
        .filter(|word| !matches!(*word, "" | "by"));
    match words.map(number).collect::<Vec<_>>()[..] {
        [] => Ok(None),
        [Some(columns), Some(rows)] => Ok(Some((columns, rows))),
        _ => Err("type the columns and the rows, as in `size 100 40`".to_owned()),
    }
}

fn optional_game(rest: &str, games: &Games) -> Result<Option<GameId>, String> {
    match games.find(rest) {
        Some(game) => Ok(Some(game.id())),
        None if rest.is_empty() => Ok(None),
        None => Err(errors::unknown_game(rest, &games.ids())),
    }
}

fn level(rest: &str) -> Result<Option<Level>, String> {
    let word = rest
        .split(' ')
        .find(|word| !matches!(*word, "" | "a" | "an" | "bot"));
    let error = |_| "a bot is random, easy, medium or hard, as in `bot easy`".to_owned();
    word.map(|word| word.parse().map_err(error)).transpose()
}

fn quick(rest: &str, games: &Games) -> Result<Command, String> {
    let table = NewTable::parse("quick", rest.strip_prefix("match ").unwrap_or(rest), games)?;
    let game = table.create.game;
    if !table.is_standard() {
        return Err(format!(
            "a quick match has the standard rules: name only the game and its players, as in `quick {game} 2`"
        ));
    }
    Ok(Command::Quick(game, table.create.seats))
}

fn table_ref(verb: &str, rest: &str) -> Result<Option<TableRef>, String> {
    let rest = rest.strip_prefix("table ").unwrap_or(rest);
    let address = rest.split(['?', '#']).next().unwrap_or(rest);
    match (address.parse(), number(rest)) {
        _ if rest.is_empty() => Ok(None),
        (Ok(table), _) => Ok(Some(TableRef::Id(table))),
        (_, Some(number)) => Ok(Some(TableRef::Listed(number))),
        _ => Err(format!(
            "`{verb}` takes a number from `list`, a link, or a table's id of 10 letters and digits"
        )),
    }
}

fn token(rest: &str) -> Result<Token, String> {
    rest.parse()
        .map_err(|error| format!("{error}: type `resume` and the token that you were shown"))
}

fn on_or_off(rest: &str) -> Result<Option<bool>, String> {
    match rest {
        "" => Ok(None),
        "on" | "yes" => Ok(Some(true)),
        "off" | "no" => Ok(Some(false)),
        _ => Err("type `color on` or `color off`".to_owned()),
    }
}
