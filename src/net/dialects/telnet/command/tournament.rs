//! What may follow `tournament`.

use super::number;
use super::words::{self, WORDS, typed};
use crate::games::Level;
use crate::games::text::{Language, message};
use crate::net::dialects::telnet::games::Games;
use crate::net::dialects::telnet::settings::NewTable;
use crate::protocol::TournamentId;
use crate::protocol::request::CreateTournament;

pub enum TournamentCommand {
    List,
    /// Its name is empty unless one was typed.
    New(Box<CreateTournament>),
    /// Of the current tournament, unless one is named.
    Show(Option<TournamentRef>),
    Enter(Option<TournamentRef>),
    Leave,
    /// The name of a level or of an available bot.
    Add(String),
    /// An entrant's name.
    Remove(String),
    Start,
    Abort,
    Round(u32),
}

#[derive(Clone, Copy)]
pub enum TournamentRef {
    Id(TournamentId),
    /// An entry of `tournaments`, counted from 1.
    Listed(usize),
}

/// `text` is as it was typed.
pub fn parse(text: &str, games: &Games, language: Language) -> Result<TournamentCommand, String> {
    let (verb, rest) = text.split_once(' ').unwrap_or((text, ""));
    Ok(match (&*WORDS.to_english(&verb.to_lowercase()), rest) {
        ("list", "") => TournamentCommand::List,
        ("new" | "create", _) => TournamentCommand::New(Box::new(new(rest, games, language)?)),
        ("enter" | "join", _) => TournamentCommand::Enter(reference(rest, language)?),
        ("leave" | "withdraw", "") => TournamentCommand::Leave,
        ("add" | "bot", "") => TournamentCommand::Add(Level::Easy.to_string()),
        ("add" | "bot", _) => TournamentCommand::Add(rest.to_owned()),
        ("remove", "") => return Err(message!(language, "tournament-remove-usage")),
        ("remove", _) => TournamentCommand::Remove(rest.to_owned()),
        ("start" | "begin", "") => TournamentCommand::Start,
        ("abort", "") => TournamentCommand::Abort,
        ("round", _) => {
            let round = number(rest).and_then(|round| round.try_into().ok());
            TournamentCommand::Round(
                round.ok_or_else(|| message!(language, "tournament-round-usage"))?,
            )
        }
        ("standings" | "show", _) => TournamentCommand::Show(reference(rest, language)?),
        _ => TournamentCommand::Show(reference(text, language)?),
    })
}

pub fn reference(text: &str, language: Language) -> Result<Option<TournamentRef>, String> {
    match (text.parse(), number(text)) {
        _ if text.is_empty() => Ok(None),
        (Ok(id), _) => Ok(Some(TournamentRef::Id(id))),
        (_, Some(number)) => Ok(Some(TournamentRef::Listed(number))),
        _ => Err(message!(language, "tournament-usage")),
    }
}

/// Such as `GAME, clock 30s, rounds 5, called Spring Cup`.
fn new(text: &str, games: &Games, language: Language) -> Result<CreateTournament, String> {
    let parts: Vec<_> = text.split(' ').collect();
    let is_naming =
        |word: &&str| matches!(&*WORDS.to_english(&word.to_lowercase()), "called" | "named");
    let (settings, name) = match parts.iter().position(is_naming) {
        Some(at) => (parts[..at].join(" "), parts[at + 1..].join(" ")),
        None => (text.to_owned(), String::new()),
    };
    let (rounds, settings) = take_rounds(&settings.to_lowercase());
    let table = NewTable::parse("tournament new", &settings, games, language)?;
    let create = table.create;
    if let Some(level) = table.level {
        let level = typed(&level.to_string(), language);
        return Err(message!(language, "tournament-level", level));
    }
    if create.undo.is_some()
        || create.seed.is_some()
        || create.absent.is_some()
        || create.anyone_starts.is_some()
    {
        return Err(message!(language, "tournament-settings"));
    }
    Ok(CreateTournament {
        name: name.trim_matches('"').to_owned(),
        game: create.game,
        seats: create.seats,
        options: create.options,
        clock: create.clock,
        rounds,
        private: create.private,
        pace_ms: create.pace_ms,
    })
}

/// `rounds 5`, or `5 rounds` between commas or right after the game. Elsewhere the word may belong
/// to one of the game's options.
fn take_rounds(settings: &str) -> (Option<u32>, String) {
    let mut rounds = None;
    let phrases = settings.split(',').enumerate().map(|(index, phrase)| {
        let mut parts: Vec<_> = phrase.split_whitespace().collect();
        let count_in = |(at, pair): (usize, &[&str])| match *pair {
            [unit, count] if words::means(unit, "rounds") => Some((at, count.parse().ok()?)),
            [count, unit]
                if at <= usize::from(index == 0)
                    && (words::means(unit, "rounds") || words::means(unit, "round")) =>
            {
                Some((at, count.parse().ok()?))
            }
            _ => None,
        };
        if let Some((at, count)) = parts.windows(2).enumerate().find_map(count_in) {
            parts.drain(at..at + 2);
            rounds = Some(count);
        }
        parts.join(" ")
    });
    let rest = phrases.collect::<Vec<_>>().join(", ");
    (rounds, rest)
}
