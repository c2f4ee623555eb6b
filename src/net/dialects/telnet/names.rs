//! Players' names as a terminal shows them.

use std::borrow::Borrow;

use icu_properties::props::{BidiClass, EnumeratedProperty};

use crate::games::text::vocabulary::plain;
use crate::games::text::{Language, key, message};
use crate::games::{Level, MAX_SEATS, Seat, SeatSet};
use crate::protocol::{Name, TableInfo};

/// By seat.
pub type Names = [String; MAX_SEATS];

/// A terminal counts seats from 1.
pub fn seat_number(seat: Seat) -> usize {
    seat.index() + 1
}

/// For a name at a table or in a tournament, where only a built-in bot has a bot's name.
pub fn display(name: &Name, language: Language) -> String {
    isolated(translated_or_quoted(name, language))
}

/// For any other name, which is never translated.
pub fn as_chosen(name: &Name, language: Language) -> String {
    isolated(quoted_if_misleading(name, language))
}

/// Whether `typed` is `name` as its player chose it or as it is shown, in any letter case.
pub fn is_typed_as(name: &Name, typed: &str) -> bool {
    let typed = typed.to_lowercase();
    let shown = |language| {
        [
            translated_or_quoted(name, language),
            display(name, language),
        ]
    };
    let mut forms = Language::all()
        .flat_map(shown)
        .chain([name.as_str().to_owned()]);
    forms.any(|form| form.to_lowercase() == typed)
}

fn bot_name(level: Level, language: Language) -> String {
    message!(language, "bot-name", level = key(&level))
}

/// A built-in bot's name is stored in English, and may have a number after it.
fn translated_or_quoted(name: &Name, language: Language) -> String {
    let stem = without_number(name.as_str());
    let title = stem.strip_suffix(" bot");
    match Level::ALL
        .into_iter()
        .find(|level| Some(level.title()) == title)
    {
        Some(level) => bot_name(level, language) + &name.as_str()[stem.len()..],
        None => quoted_if_misleading(name, language),
    }
}

fn without_number(name: &str) -> &str {
    name.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ')
}

fn misleads(name: &str, language: Language) -> bool {
    let (name, words) = (plain(name), message!(language, "misleading-names"));
    let is_bot = |level| plain(&bot_name(level, language)) == without_number(&name);
    name.contains(&plain(&message!(language, "game-over")))
        || words
            .split(", ")
            .any(|word| name.split(' ').next() == Some(word))
        || (language != Language::ENGLISH && Level::ALL.into_iter().any(is_bot))
}

/// A name that could be mistaken for the server's own words is put in quotes.
fn quoted_if_misleading(name: &Name, language: Language) -> String {
    let name = name.as_str();
    let is_plain = |c: char| c.is_alphanumeric() || " -_'".contains(c);
    if name.chars().all(is_plain) && !misleads(name, language) {
        return name.to_owned();
    }
    let inner = name.chars().take(Name::MAX_CHARS - 2);
    format!("\"{}\"", inner.collect::<String>().replace('"', "'"))
}

/// Keeps right-to-left letters from reordering the text around them. Such a name gets no-break
/// spaces, because an isolate does not reach into the next line.
fn isolated(name: String) -> String {
    let right_to_left = [
        BidiClass::RightToLeft,
        BidiClass::ArabicLetter,
        BidiClass::ArabicNumber,
    ];
    if !name
        .chars()
        .any(|c| right_to_left.contains(&BidiClass::for_char(c)))
    {
        return name;
    }
    format!("\u{2068}{}\u{2069}", name.replace(' ', "\u{a0}"))
}

/// Such as " (you, host)", or nothing.
pub fn remarks(remarks: impl Iterator<Item = impl Borrow<str>>) -> String {
    match remarks.collect::<Vec<_>>().join(", ") {
        remarks if remarks.is_empty() => remarks,
        remarks => format!(" ({remarks})"),
    }
}

/// Players who share a name get the number of their seat after it.
pub fn by_seat(info: &TableInfo, language: Language) -> Names {
    let mut names = Names::default();
    for seat in info.occupants() {
        let mut shown = translated_or_quoted(&seat.name, language);
        let namesakes = info.occupants().filter(|other| other.name == seat.name);
        if namesakes.count() > 1 {
            let start: String = shown.chars().take(Name::MAX_CHARS - 4).collect();
            shown = format!("{start} ({})", seat_number(seat.seat));
        }
        names[seat.seat.index()] = isolated(shown);
    }
    names
}

/// Such as "Ada, Bo and Cy".
pub fn list(names: &Names, seats: SeatSet, language: Language) -> String {
    if seats.is_empty() {
        return message!(language, "nobody");
    }
    let names: Vec<&str> = seats.iter().map(|seat| &*names[seat.index()]).collect();
    language.and(&names)
}
