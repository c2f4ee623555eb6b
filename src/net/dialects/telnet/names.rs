//! Players' names as a terminal shows them.

use std::borrow::Borrow;

use icu_properties::props::{BidiClass, EnumeratedProperty};

use super::wording::join_with;
use crate::games::{MAX_SEATS, Seat, SeatSet};
use crate::protocol::{Name, TableInfo};

/// By seat.
pub type Names = [String; MAX_SEATS];

/// A terminal counts seats from 1.
pub fn seat_number(seat: Seat) -> usize {
    seat.index() + 1
}

pub fn display(name: &Name) -> String {
    isolated(quoted_if_misleading(name))
}

/// Whether `typed` is `name` as its player chose it or as it is shown, in any letter case.
pub fn is_typed_as(name: &Name, typed: &str) -> bool {
    let typed = typed.to_lowercase();
    let forms = [
        name.as_str().to_owned(),
        quoted_if_misleading(name),
        display(name),
    ];
    forms.iter().any(|form| form.to_lowercase() == typed)
}

/// A name that could be mistaken for the server's own words is put in quotes.
fn quoted_if_misleading(name: &Name) -> String {
    let name = name.as_str();
    let is_plain = |c: char| c.is_alphanumeric() || " -_'".contains(c);
    let lower = name.to_lowercase();
    let misleads = lower.contains("game over")
        || matches!(lower.split(' ').next(), Some("you" | "your" | "nobody"));
    if name.chars().all(is_plain) && !misleads {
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
pub fn by_seat(info: &TableInfo) -> Names {
    let mut names = Names::default();
    for seat in info.occupants() {
        let mut shown = quoted_if_misleading(&seat.name);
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
pub fn list(names: &Names, seats: SeatSet) -> String {
    if seats.is_empty() {
        return "nobody".to_owned();
    }
    let names: Vec<&str> = seats.iter().map(|seat| &*names[seat.index()]).collect();
    join_with("and", &names)
}
