//! Reading a typed line. Nothing here depends on the state of the connection.

use super::form::Form;
use crate::games::{GameId, Level};
use crate::protocol::{TableId, Token, printable};

#[derive(Clone, Debug)]
pub enum Command {
    Nothing,
    Help(Topic),
    List(Option<GameId>),
    More,
    Play(Form),
    New(Form),
    Quick(GameId, Option<usize>),
    Cancel,
    Join(Option<Choice>),
    Watch(Option<Choice>),
    Replay(Option<Choice>),
    History,
    Leaderboard(Option<GameId>),
    Name(String),
    Resume(Token),
    Token,
    Color(Option<bool>),
    Mute(Option<String>),
    Unmute(Option<String>),
    Quit,
    AtTable(TableCommand),
    /// An entry of `moves`, counted from 1.
    Number(usize),
    /// A command array of the classic protocol.
    Array(String),
    /// For the game to read: in lower case, with single spaces.
    Move(String),
}

/// A command that needs a table.
#[derive(Clone, Debug)]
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
    Moves,
    Say(String),
    Resign,
    Leave,
    Abort,
    Rematch,
}

#[derive(Clone, Copy, Debug)]
pub enum Topic {
    Commands,
    New,
    /// Of the game at hand, unless one is named.
    Rules(Option<GameId>),
}

#[derive(Clone, Copy, Debug)]
pub enum Choice {
    Id(TableId),
    /// An entry of the last list, counted from 1.
    Listed(usize),
}

/// A line without what arrow keys add, and with single spaces. What is not UTF-8 is Latin-1.
pub fn tidy(typed: &[u8]) -> String {
    let latin = |_| typed.iter().copied().map(char::from).collect();
    let text: String = str::from_utf8(typed).map_or_else(latin, str::to_owned);
    let mut pieces = text.split('\x1b');
    let start = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| match piece.strip_prefix(['[', 'O']) {
        Some(sequence) => sequence
            .split_once(|c| ('@'..='~').contains(&c))
            .map_or("", |(_, after)| after),
        None => piece,
    });
    let visible: String = std::iter::once(start)
        .chain(rest)
        .flat_map(printable)
        .collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The answer to "What is your name?". A token must never become a public name.
pub fn parse_introduction(line: &str) -> Result<Command, String> {
    if let Ok(token) = line.parse() {
        return Ok(Command::Resume(token));
    }
    let lower = line.to_lowercase();
    match lower.split(' ').next() {
        Some("resume" | "/resume") => parse(line),
        _ if matches!(&*lower, "" | "help" | "?" | "quit" | "exit") => parse(line),
        _ => Ok(Command::Name(line.to_owned())),
    }
}

/// Reads a line from `tidy`. An error says what would be right.
pub fn parse(line: &str) -> Result<Command, String> {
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
        ("", _) => Command::Nothing,
        ("help" | "h" | "?" | "commands", _) => Command::Help(topic(&rest)),
        ("rules", _) => Command::Help(Topic::Rules(game_if_any(&rest)?)),
        ("list" | "ls" | "tables" | "games", "tables" | "games") => Command::List(None),
        ("list" | "ls" | "tables" | "games", _) => Command::List(game_if_any(&rest)?),
        ("more" | "next", "") => Command::More,
        // `play knight` is a move.
        ("play", _) if rest.is_empty() || Form::names_a_game(&rest) => {
            Command::Play(Form::parse("play", &rest)?)
        }
        ("new" | "create", _) => Command::New(Form::parse("new", &rest)?),
        ("cancel", "" | "quick") | ("quick", "cancel") => Command::Cancel,
        ("quick", _) => quick(&rest)?,
        ("join" | "sit", _) => Command::Join(choice("join", &rest)?),
        ("watch" | "spectate", _) => Command::Watch(choice("watch", &rest)?),
        ("replay", _) => Command::Replay(choice("replay", &rest)?),
        ("history", "") => Command::History,
        ("leaderboard" | "ratings" | "top", _) => Command::Leaderboard(game_if_any(&rest)?),
        ("name" | "nick", _) => {
            Command::Name(name().ok_or("type your new name too, as in `name Ada`")?)
        }
        ("resume", _) => Command::Resume(token(&rest)?),
        ("token", "") => Command::Token,
        ("color" | "colour" | "colors" | "colours", _) => Command::Color(switch(&rest)?),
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
    let needed = |advice: &str| match text {
        "" => Err(advice.to_owned()),
        _ => Ok(text.to_owned()),
    };
    // "leave me alone" must not give a game up.
    let alone = rest
        .split(' ')
        .all(|word| matches!(word, "" | "the" | "game" | "table" | "now"));
    Ok(Some(match verb {
        "who" | "table" | "seats" | "players" if alone => TableCommand::Who,
        "invite" | "link" => TableCommand::Invite,
        "bot" | "bots" | "add" | "addbot" | "add_bot" => TableCommand::Bot(level(rest)?),
        "guest" => TableCommand::Guest(needed("").ok()),
        "remove" | "kick" => {
            TableCommand::Remove(needed("name a seat or its player, as in `remove 2`")?)
        }
        "seat" => TableCommand::Seat(needed(
            "name one of your seats or its player, as in `seat 2`",
        )?),
        "start" | "begin" if alone => TableCommand::Start,
        "board" | "b" | "map" | "look" | "status" if alone => TableCommand::Board,
        "hand" | "cards" if alone => TableCommand::Hand,
        "moves" | "m" if alone => TableCommand::Moves,
        "say" | "chat" => TableCommand::Say(needed("type your words too, as in `say good luck`")?),
        "resign" if alone => TableCommand::Resign,
        "leave" if alone => TableCommand::Leave,
        "abort" if alone => TableCommand::Abort,
        "rematch" if alone => TableCommand::Rematch,
        "resign" | "leave" | "abort" | "start" | "rematch" => {
            return Err(format!("type `{verb}` alone"));
        }
        _ => return Ok(None),
    }))
}

/// Takes a number as a list shows it, too. One too large for any list stays too large.
pub fn number(text: &str) -> Option<usize> {
    let digits = text.trim_start_matches('#').trim_end_matches(['.', ')']);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(usize::MAX))
}

fn topic(rest: &str) -> Topic {
    match (rest, rest.parse()) {
        (_, Ok(game)) => Topic::Rules(Some(game)),
        ("rules" | "game" | "moves", _) => Topic::Rules(None),
        ("new" | "play" | "create" | "options", _) => Topic::New,
        _ => Topic::Commands,
    }
}

fn game_if_any(rest: &str) -> Result<Option<GameId>, String> {
    let error = |_| format!("there is no game \"{rest:.20}\": choose catan or santorini");
    (!rest.is_empty())
        .then(|| rest.parse().map_err(error))
        .transpose()
}

fn level(rest: &str) -> Result<Option<Level>, String> {
    let word = rest
        .split(' ')
        .find(|word| !matches!(*word, "" | "a" | "an" | "bot"));
    let error = |_| "a bot is random, easy, medium or hard, as in `bot easy`".to_owned();
    word.map(|word| word.parse().map_err(error)).transpose()
}

fn quick(rest: &str) -> Result<Command, String> {
    let form = Form::parse("quick", rest.strip_prefix("match").unwrap_or(rest))?;
    if !form.is_standard() {
        return Err("a quick match has the standard rules: name only the game and its players, as in `quick catan 3`".to_owned());
    }
    Ok(Command::Quick(form.create.game, form.create.seats))
}

fn choice(verb: &str, rest: &str) -> Result<Option<Choice>, String> {
    let rest = rest.strip_prefix("table ").unwrap_or(rest);
    let address = rest.split(['?', '#']).next().unwrap_or(rest);
    match (address.parse(), number(rest)) {
        _ if rest.is_empty() => Ok(None),
        (Ok(table), _) => Ok(Some(Choice::Id(table))),
        (_, Some(number)) => Ok(Some(Choice::Listed(number))),
        _ => Err(format!(
            "`{verb}` takes a number from `list`, a link, or a table's id of 10 letters and digits"
        )),
    }
}

fn token(rest: &str) -> Result<Token, String> {
    rest.parse()
        .map_err(|error| format!("{error}: type `resume` and the token that you were shown"))
}

fn switch(rest: &str) -> Result<Option<bool>, String> {
    match rest {
        "" => Ok(None),
        "on" | "yes" => Ok(Some(true)),
        "off" | "no" => Ok(Some(false)),
        _ => Err("type `color on` or `color off`".to_owned()),
    }
}
