//! The commands that need a table.

use super::number;
use super::words::typed;
use crate::games::Level;
use crate::games::text::{Language, message};

pub enum TableCommand {
    Who,
    Invite,
    Bot(Option<Level>),
    /// The name of an available bot.
    Program(String),
    Guest(Option<String>),
    /// A seat's number or its player's name.
    Remove(String),
    /// A seat's number, or the name of a player or a watcher.
    Ban(String),
    /// Names a seat and a watcher.
    GiveSeat(String),
    /// Settings in lower case, for the table's game to parse.
    Set(String),
    Lock(bool),
    Watchers,
    Unwatch,
    Undo,
    Hint,
    Pause,
    Unpause,
    Clock,
    /// With the number of lines.
    ChatLog(Option<usize>),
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

/// `text` follows `verb` as it was typed, and `rest` is the same in English and in lower case.
pub fn parse(
    verb: &str,
    rest: &str,
    text: &str,
    language: Language,
) -> Result<Option<TableCommand>, String> {
    let argument = |error: String| match text {
        "" => Err(error),
        _ => Ok(text.to_owned()),
    };
    // "leave me alone" must not give a game up.
    let is_alone = rest
        .split(' ')
        .all(|word| matches!(word, "" | "the" | "game" | "table" | "now"));
    Ok(Some(match verb {
        "who" | "table" | "seats" | "players" if is_alone => TableCommand::Who,
        "invite" => TableCommand::Invite,
        "bot" | "bots" | "add" | "addbot" | "add_bot" => match level(rest) {
            Ok(level) => TableCommand::Bot(level),
            Err(()) => TableCommand::Program(text.to_owned()),
        },
        "guest" => TableCommand::Guest(argument(String::new()).ok()),
        "remove" | "kick" => TableCommand::Remove(argument(message!(language, "remove-usage"))?),
        "ban" => TableCommand::Ban(argument(message!(language, "ban-usage"))?),
        "giveseat" | "give_seat" | "give-seat" => TableCommand::GiveSeat(text.to_owned()),
        // Any other `give` may be a move.
        "give" if rest.split(' ').any(|word| word == "seat") => {
            TableCommand::GiveSeat(text.to_owned())
        }
        "lock" | "unlock" if is_alone => TableCommand::Lock(verb == "lock"),
        "set" if matches!(rest, "locked" | "unlocked") => TableCommand::Lock(rest == "locked"),
        "settings" if is_alone => TableCommand::Who,
        "set" | "settings" | "configure" | "change" => {
            TableCommand::Set(argument(message!(language, "set-usage"))?.to_lowercase())
        }
        "clock" | "time" if is_alone || rest == "left" => TableCommand::Clock,
        "clock" => TableCommand::Set(format!("clock {}", text.to_lowercase())),
        "undo" if matches!(rest, "on" | "off") => TableCommand::Set(format!("undo {rest}")),
        "undo" | "takeback" if names_last_move(rest) => TableCommand::Undo,
        "take" if rest.split(' ').any(|word| word == "back") && names_last_move(rest) => {
            TableCommand::Undo
        }
        "undo" => return Err(message!(language, "undo-usage")),
        "hint" | "suggest" | "advice" => TableCommand::Hint,
        "pause" if is_alone => TableCommand::Pause,
        "unpause" | "continue" if is_alone => TableCommand::Unpause,
        "watchers" | "spectators" if is_alone => TableCommand::Watchers,
        "unwatch" | "lobby" if is_alone => TableCommand::Unwatch,
        "chatlog" => TableCommand::ChatLog(count("chatlog", rest, language)?),
        "chat" if rest.is_empty() => TableCommand::ChatLog(None),
        "seat" => TableCommand::Seat(argument(message!(language, "seat-usage"))?),
        "start" | "begin" if is_alone => TableCommand::Start,
        "board" | "b" | "map" | "look" | "status" if is_alone => TableCommand::Board,
        "hand" | "cards" if is_alone => TableCommand::Hand,
        "moves" | "m" if is_alone => TableCommand::Moves,
        "hide" | "cover" if is_alone => TableCommand::Hide,
        "log" => TableCommand::Log(count("log", rest, language)?),
        "score" | "scores" | "points" if is_alone => TableCommand::Score,
        "costs" | "cost" | "prices" => TableCommand::Costs,
        "result" if is_alone => TableCommand::Result,
        "standin" | "stand-in" | "stand_in" => TableCommand::StandIn(argument(String::new()).ok()),
        "say" | "chat" => TableCommand::Say(argument(message!(language, "say-usage"))?),
        "resign" if is_alone => TableCommand::Resign(None),
        "resign" => TableCommand::Resign(Some(text.to_owned())),
        "leave" if is_alone => TableCommand::Leave,
        "abort" if is_alone => TableCommand::Abort,
        "rematch" => TableCommand::Rematch(match rest {
            "no" | "cancel" | "decline" | "withdraw" => false,
            _ if is_alone || matches!(rest, "yes" | "accept") => true,
            _ => return Err(message!(language, "rematch-usage")),
        }),
        "cancel" | "decline" | "withdraw" if rest == "rematch" => TableCommand::Rematch(false),
        "leave" | "abort" | "start" | "pause" | "unpause" | "lock" | "unlock" | "unwatch" => {
            let verb = typed(verb, language);
            return Err(message!(language, "type-alone", verb));
        }
        _ => return Ok(None),
    }))
}

fn names_last_move(rest: &str) -> bool {
    let mut words = rest.split(' ');
    words.all(|word| {
        matches!(
            word,
            "" | "back" | "it" | "that" | "the" | "my" | "last" | "move"
        )
    })
}

/// How many lines of a log are wanted.
fn count(verb: &str, rest: &str, language: Language) -> Result<Option<usize>, String> {
    let verb = typed(verb, language);
    match (rest, number(rest)) {
        ("", _) => Ok(None),
        ("all", _) => Ok(Some(usize::MAX)),
        (_, Some(count)) => Ok(Some(count)),
        _ => Err(message!(language, "count-usage", verb)),
    }
}

fn level(rest: &str) -> Result<Option<Level>, ()> {
    let mut words = rest.split(' ');
    let mut next = || words.find(|word| !matches!(*word, "" | "a" | "an" | "add" | "bot"));
    match (next(), next()) {
        (word, None) => word.map(|word| word.parse().map_err(drop)).transpose(),
        _ => Err(()),
    }
}
