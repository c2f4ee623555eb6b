//! Parses a typed line. Nothing here depends on the state of the connection.

mod first_line;
mod table;
mod tournament;
pub mod words;

pub use first_line::{implied_language, parse_join_code, parse_name};
pub use table::TableCommand;
pub use tournament::{TournamentCommand, TournamentRef};

use words::{COMMANDS, WORDS, typed};

use super::errors;
use super::games::Games;
use super::settings::{NewTable, find_game};
use crate::games::GameId;
use crate::games::text::{Language, message};
use crate::protocol::{LinkCode, TableId, Token};

pub enum Command {
    Blank,
    Help(Topic),
    List(Option<GameId>),
    Mine,
    More,
    Play(NewTable),
    New(NewTable),
    Quick(GameId, Option<usize>),
    Cancel,
    Join(Option<TableRef>),
    Watch(Option<TableRef>),
    Replay(Option<TableRef>),
    Analysis(Option<TableRef>),
    History,
    Leaderboard {
        game: Option<GameId>,
        programs: bool,
    },
    /// Lists the available bots.
    Programs,
    Tournament(TournamentCommand),
    Name(String),
    /// A first line that is a name, unless it turns out to be this code.
    NameOrCode(String, LinkCode),
    JoinCode(String),
    /// Alone, it ends a pause.
    Resume(Option<Credential>),
    Token,
    Link,
    Recovery,
    SignOutOthers,
    Color(Option<bool>),
    /// Alone, it says which there are.
    Language(Option<Language>),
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

/// What makes a connection a player who exists already.
pub enum Credential {
    Token(Token),
    Code(LinkCode),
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

/// Parses a line from `clean_line`. An error says what would be right.
pub fn parse(mut line: &str, games: &Games, language: Language) -> Result<Command, String> {
    let mut command = parse_whole(line, games, language);
    // The whole line goes first, because chat and names keep every word.
    for shorten in [words::without_subject, words::without_thanks] {
        if let (Ok(Command::Move(_)) | Err(_), Some(shorter)) = (&command, shorten(line)) {
            line = shorter;
            command = parse_whole(line, games, language);
        }
    }
    command
}

fn parse_whole(line: &str, games: &Games, language: Language) -> Result<Command, String> {
    let line = line
        .strip_prefix('/')
        .unwrap_or(line)
        .trim_matches(['`', ' ']);
    if let Some(named) = Language::named(line) {
        return Ok(Command::Language(Some(named)));
    }
    let english = COMMANDS.start_to_english(line);
    let command = english.as_deref().unwrap_or(line);
    let (verb, text) = command.split_once(' ').unwrap_or((command, ""));
    // Ids, codes and settings are read from `lower`, which is not translated.
    let (verb, lower) = (verb.to_lowercase(), text.to_lowercase());
    let rest = WORDS.to_english(&lower);
    let name = || (!text.is_empty()).then(|| text.to_owned());
    if let Some(command) = table::parse(&verb, &rest, text, language)? {
        return Ok(Command::AtTable(command));
    }
    Ok(match (&*verb, &*rest) {
        ("", _) => Command::Blank,
        ("list", "tournaments") => Command::Tournament(TournamentCommand::List),
        ("join" | "watch", _) if lower.contains("/tournament/") => Command::Tournament(
            TournamentCommand::Show(tournament::reference(&lower, language)?),
        ),
        ("help" | "h" | "?" | "commands", _) => Command::Help(topic(&lower, &rest, games)),
        ("rules", _) => Command::Help(Topic::Rules(optional_game(&lower, games, language)?)),
        ("mine" | "turns", "") | ("my", "tables" | "games" | "turns") | ("list", "mine") => {
            Command::Mine
        }
        ("list" | "ls" | "tables" | "games", "tables" | "games") => Command::List(None),
        ("list" | "ls" | "tables" | "games", _) => {
            Command::List(optional_game(&lower, games, language)?)
        }
        ("more" | "next", "") => Command::More,
        // Without a game after it, `play` may begin a move.
        ("play", _) if rest.is_empty() || find_game(&lower, games).is_some() => {
            Command::Play(NewTable::parse("play", &lower, games, language)?)
        }
        ("new" | "create", _) => Command::New(NewTable::parse("new", &lower, games, language)?),
        ("cancel", "" | "quick") | ("quick", "cancel") => Command::Cancel,
        ("quick", _) => quick(&lower, games, language)?,
        ("join" | "sit", _) => Command::Join(table_ref("join", &lower, language)?),
        ("watch" | "spectate", _) => Command::Watch(table_ref("watch", &lower, language)?),
        ("replay", _) => Command::Replay(table_ref("replay", &lower, language)?),
        ("analysis" | "analyse" | "analyze" | "mistakes", _) => {
            Command::Analysis(table_ref("analysis", &lower, language)?)
        }
        ("history", "") => Command::History,
        ("leaderboard" | "ratings" | "top", _) => {
            let (programs, named): (Vec<_>, Vec<_>) = lower
                .split(' ')
                .partition(|word| words::means(word, "programs"));
            Command::Leaderboard {
                game: optional_game(&named.join(" "), games, language)?,
                programs: !programs.is_empty(),
            }
        }
        ("programs", "") => Command::Programs,
        ("tournaments", "") => Command::Tournament(TournamentCommand::List),
        ("tournament" | "standings", _) => {
            Command::Tournament(tournament::parse(text, games, language)?)
        }
        ("name" | "nick", _) => {
            Command::Name(name().ok_or_else(|| message!(language, "name-needs-name"))?)
        }
        ("resume", "" | "game" | "the game") => Command::Resume(None),
        ("link", "" | "device" | "code") => Command::Link,
        ("recovery", "" | "code") | ("link", "lasting" | "recovery") => Command::Recovery,
        ("resume" | "link" | "recovery" | "recover" | "code" | "login", _) => {
            Command::Resume(Some(credential(&lower, language)?))
        }
        ("signout" | "sign_out_others", "")
        | ("signout" | "logout", "others" | "other devices")
        | ("sign", "out" | "out others" | "out other devices") => Command::SignOutOthers,
        ("token", "") => Command::Token,
        ("color" | "colour" | "colors" | "colours", _) => {
            Command::Color(on_or_off(&rest, language)?)
        }
        ("size", _) => Command::Size(size(&rest, language)?),
        ("language" | "languages", "") => Command::Language(None),
        ("language", _) => Command::Language(Some(find_language(&lower, language)?)),
        ("y" | "yes", "") => Command::Answer(true),
        ("n" | "no", "") => Command::Answer(false),
        ("mute", _) => Command::Mute(name()),
        ("unmute", _) => Command::Unmute(name()),
        ("quit" | "exit" | "bye" | "logout", "") => Command::Quit,
        _ if is_device_link(&verb) => Command::Resume(Some(credential(line, language)?)),
        _ if line.starts_with('[')
            || (line.starts_with('{') && line.contains("client-response")) =>
        {
            Command::Array(line.to_owned())
        }
        _ if line.starts_with('{') => {
            return Err(message!(language, "json-too-late"));
        }
        _ => number(line).map_or_else(|| Command::Move(line.to_lowercase()), Command::Number),
    })
}

/// Also takes `#3`, `3.` and `3)`. A number that overflows becomes `usize::MAX`.
pub fn number(text: &str) -> Option<usize> {
    let digits = text.trim_start_matches('#').trim_end_matches(['.', ')']);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(usize::MAX))
}

fn find_language(typed: &str, language: Language) -> Result<Language, String> {
    Language::find(typed).ok_or_else(|| {
        let languages = language.or(&Vec::from_iter(Language::all().map(Language::name)));
        message!(
            language,
            "language-unknown",
            typed = format!("{typed:.20}"),
            languages
        )
    })
}

fn topic(lower: &str, english: &str, games: &Games) -> Topic {
    match (english, games.find(lower)) {
        (_, Some(game)) => Topic::Rules(Some(game.id())),
        ("rules" | "game", _) => Topic::Rules(None),
        ("new" | "play" | "create" | "options" | "settings", _) => Topic::New,
        ("" | "help" | "commands", _) => Topic::Commands,
        _ => Topic::Word(lower.to_owned()),
    }
}

fn size(rest: &str, language: Language) -> Result<Option<(usize, usize)>, String> {
    let words = rest
        .split([' ', 'x'])
        .filter(|word| !matches!(*word, "" | "by"));
    match words.map(number).collect::<Vec<_>>()[..] {
        [] => Ok(None),
        [Some(columns), Some(rows)] => Ok(Some((columns, rows))),
        _ => Err(message!(language, "size-usage")),
    }
}

fn optional_game(rest: &str, games: &Games, language: Language) -> Result<Option<GameId>, String> {
    match games.find(rest) {
        Some(game) => Ok(Some(game.id())),
        None if rest.is_empty() => Ok(None),
        None => Err(errors::unknown_game(rest, &games.ids(), language)),
    }
}

fn quick(rest: &str, games: &Games, language: Language) -> Result<Command, String> {
    let table = NewTable::parse(
        "quick",
        rest.strip_prefix("match ").unwrap_or(rest),
        games,
        language,
    )?;
    let game = table.create.game;
    if !table.is_standard() {
        return Err(message!(language, "quick-usage", game));
    }
    Ok(Command::Quick(game, table.create.seats))
}

fn table_ref(verb: &str, rest: &str, language: Language) -> Result<Option<TableRef>, String> {
    let rest = words::after("table", rest);
    let verb = typed(verb, language);
    let address = rest.split(['?', '#']).next().unwrap_or(rest);
    match (address.parse(), number(rest)) {
        _ if rest.is_empty() => Ok(None),
        (Ok(table), _) => Ok(Some(TableRef::Id(table))),
        (_, Some(number)) => Ok(Some(TableRef::Listed(number))),
        _ => Err(message!(language, "table-usage", verb)),
    }
}

fn is_device_link(text: &str) -> bool {
    text.contains("/link#")
}

fn credential(text: &str, language: Language) -> Result<Credential, String> {
    let token = text.parse().ok().map(Credential::Token);
    let error = message!(language, "resume-usage");
    (token.or_else(|| LinkCode::read(text).map(Credential::Code))).ok_or(error)
}

fn on_or_off(rest: &str, language: Language) -> Result<Option<bool>, String> {
    match rest {
        "" => Ok(None),
        "on" | "yes" => Ok(Some(true)),
        "off" | "no" => Ok(Some(false)),
        _ => Err(message!(language, "color-usage")),
    }
}
