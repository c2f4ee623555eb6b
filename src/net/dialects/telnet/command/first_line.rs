//! The answers to the greeting's questions. A token or a code must never become a public name.

use super::words::COMMANDS;
use super::{Command, Credential, credential, is_device_link, parse};
use crate::games::text::{Language, message};
use crate::net::dialects::telnet::games::Games;
use crate::protocol::{LinkCode, LinkKind, TableId};

/// No code has these, because they are taken for one another.
const NOT_IN_CODES: [char; 5] = ['0', '1', 'i', 'l', 'o'];

/// The answer to "What is your name?".
pub fn parse_name(line: &str, games: &Games, language: Language) -> Result<Command, String> {
    if is_command(line) {
        return parse(line, games, language);
    }
    if let Some(command) = token_or_link(line) {
        return Ok(command);
    }
    if is_invitation(line) {
        return Err(message!(language, "name-before-invitation", line));
    }
    let name = || line.to_owned();
    let english = COMMANDS
        .start_to_english(line)
        .filter(|_| line.starts_with(char::is_lowercase));
    let words = english.as_deref().unwrap_or(line).split_once(' ');
    Ok(match (words, possible_code(line)) {
        (Some(("name", name)), _) => Command::Name(name.to_owned()),
        (Some(("link" | "code" | "recovery", code)), _) if possible_code(code).is_some() => {
            Command::Resume(Some(credential(code, language)?))
        }
        (_, Some(code)) if code.kind() == LinkKind::Recovery || is_unlike_a_name(line) => {
            Command::Resume(Some(Credential::Code(code)))
        }
        (_, Some(code)) => Command::NameOrCode(name(), code),
        (_, None) => Command::Name(name()),
    })
}

/// The answer to "What is its join code?".
pub fn parse_join_code(line: &str, games: &Games, language: Language) -> Result<Command, String> {
    if is_command(line) {
        return parse(line, games, language);
    }
    Ok(token_or_link(line).unwrap_or_else(|| Command::JoinCode(line.to_owned())))
}

/// The language of a command at the first prompt, or of one from an invitation. A name such as
/// "Gast" has none.
pub fn implied_language(line: &str, is_first_prompt: bool) -> Option<Language> {
    let is_no_name = || is_command(line) || line.starts_with(char::is_lowercase);
    (is_invitation(line) || (is_first_prompt && is_no_name()))
        .then(|| COMMANDS.language_of_start(line))?
}

fn is_invitation(line: &str) -> bool {
    let english = COMMANDS.start_to_english(line);
    let words = english.as_deref().unwrap_or(line).split_once(' ');
    words.is_some_and(|(verb, id)| {
        ["join", "watch", "tournament"].contains(&verb) && id.parse::<TableId>().is_ok()
    })
}

fn is_command(line: &str) -> bool {
    let english = COMMANDS.start_to_english(line.trim_start_matches('/'));
    let lower = english.as_deref().unwrap_or(line).to_lowercase();
    let words: Vec<&str> = lower.split(' ').collect();
    Language::named(line.trim_matches('`')).is_some()
        || matches!(
            words[..],
            ["resume" | "/resume", ..] | ["language"] | ["language", _]
        )
        || matches!(words[..], ["" | "help" | "?" | "quit" | "exit"])
}

fn token_or_link(line: &str) -> Option<Command> {
    let code = || LinkCode::read(line).filter(|_| is_device_link(line));
    let credential = line.parse().ok().map(Credential::Token);
    let credential = credential.or_else(|| code().map(Credential::Code))?;
    Some(Command::Resume(Some(credential)))
}

/// A wrong code counts as a guess, so "Samantha" is not tried.
fn possible_code(line: &str) -> Option<LinkCode> {
    let has = |kind: fn(char) -> bool| line.chars().any(kind);
    let is_written_as_a_name =
        has(char::is_uppercase) && has(char::is_lowercase) && !has(char::is_numeric);
    LinkCode::read(line)
        .filter(|code| !is_written_as_a_name && !code.in_groups().contains(NOT_IN_CODES))
}

/// Such as `k7m2-q9xw`, but not `mary-beth` or `anna-2345`.
fn is_unlike_a_name(line: &str) -> bool {
    let mut after_a_digit = line.chars().skip_while(|letter| !letter.is_numeric());
    line.split([' ', '-']).all(|group| group.len() == 4) && after_a_digit.any(char::is_alphabetic)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Registry;

    #[test]
    fn only_a_command_of_one_language_implies_it() {
        for (line, expected) in [
            ("Hilfe", Some("de")),
            ("anmelden k7m2-q9xw", Some("de")),
            ("aanmelden k7m2-q9xw", Some("nl")),
            ("doe mee k7m2q9xwab", Some("nl")),
            ("help", None),
            ("ja", None),
            ("name Ada", None),
            ("Tisch", None),
            ("tisch42", None),
            ("", None),
        ] {
            let found = implied_language(line, true);
            assert_eq!(found.map(Language::code), expected, "{line}");
        }
        assert_eq!(implied_language("hilfe", false), None);
    }

    #[test]
    fn codes_and_names_are_told_apart() {
        let games = Games::new(&Registry::built_in());
        for (line, expected) in [
            ("k7m2-q9xw", "code"),
            ("K7m2 q9xw", "code"),
            ("link kmqa-wxyz", "code"),
            ("resume kmqawxyz", "code"),
            ("https://games.example/link#kmqa-wxyz", "code"),
            ("kmqa-wxyz-kmqa-wxyz-kmqa-wxyz-kmqa", "code"),
            ("kmqa-wxyz", "either"),
            ("k7m2q9xw", "either"),
            ("anna-2345", "either"),
            ("Samantha", "name"),
            ("Mary-Beth", "name"),
            ("user-1234", "name"),
            ("name k7m2-q9xw", "name"),
            ("link the hero", "name"),
        ] {
            let found = match parse_name(line, &games, Language::ENGLISH) {
                Ok(Command::Resume(Some(Credential::Code(_)))) => "code",
                Ok(Command::NameOrCode(..)) => "either",
                Ok(Command::Name(_)) => "name",
                _ => "something else",
            };
            assert_eq!(found, expected, "{line}");
        }
    }
}
