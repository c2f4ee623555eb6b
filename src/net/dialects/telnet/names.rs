//! Players' names as a terminal shows them.

use super::wording::join_with;
use crate::games::{MAX_SEATS, Seat, SeatSet};
use crate::protocol::{Name, TableInfo};

/// By seat.
pub type Names = [String; MAX_SEATS];

/// A terminal counts seats from 1.
pub fn seat_number(seat: Seat) -> usize {
    seat.index() + 1
}

/// A name that could be mistaken for the server's own words is put in quotes.
pub fn display(name: &Name) -> String {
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

/// Players who share a name get the number of their seat after it.
pub fn by_seat(info: &TableInfo) -> Names {
    let mut names = Names::default();
    for seat in info.occupants() {
        let mut shown = display(&seat.name);
        let namesakes = info.occupants().filter(|other| other.name == seat.name);
        if namesakes.count() > 1 {
            let start: String = shown.chars().take(Name::MAX_CHARS - 4).collect();
            shown = format!("{start} ({})", seat_number(seat.seat));
        }
        names[seat.seat.index()] = shown;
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
