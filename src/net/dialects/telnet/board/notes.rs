//! The table's notes in words.

use super::BoardContext;
use super::log::{Entry, Source};
use crate::games::text::{Terminal, message};
use crate::net::dialects::telnet::names::{self, seat_number};
use crate::protocol::{Note, NoteKind};

/// For the log, and for everyone but the note's own player.
pub fn describe(note: &Note, terminal: &Terminal) -> String {
    let language = terminal.language;
    let display = |name| names::display(name, language);
    let of_seat = || note.seat.map(|seat| terminal.name(seat).to_owned());
    let name = note.name.as_ref().map(display).or_else(of_seat);
    let name = name.unwrap_or_else(|| message!(language, "note-host"));
    match note.note {
        NoteKind::TimedOut => message!(language, "note-timed-out", name),
        NoteKind::StandIn => message!(language, "note-stand-in", name),
        NoteKind::Returned => message!(language, "note-returned", name),
        NoteKind::Resigned => message!(language, "note-resigned", name),
        NoteKind::Forfeited => message!(language, "note-forfeited", name),
        NoteKind::StayedAway => message!(language, "note-stayed-away", name),
        NoteKind::Banned => message!(language, "note-banned", name),
        NoteKind::Paused => message!(language, "note-paused", name),
        NoteKind::Unpaused => message!(language, "note-unpaused", name),
        NoteKind::Undone => message!(language, "note-undone", name),
        NoteKind::RolledBack => {
            message!(language, "note-rolled-back")
        }
        NoteKind::SeatGiven => match note.former_name.as_ref().map(display) {
            Some(former) => message!(language, "note-seat-given", name, former),
            None => message!(language, "note-seat-of-bot", name),
        },
    }
}

/// A note about this terminal's own seat also says what to do.
pub fn for_own_seat(entry: &Entry, context: &BoardContext) -> Option<String> {
    let Source::Note(note, Some(seat)) = entry.source else {
        return None;
    };
    let name = &context.names[seat.index()];
    Some(match note {
        _ if !context.own.contains(seat) => return None,
        NoteKind::TimedOut if context.is_slow => message!(context, "own-timed-out-slow", name),
        NoteKind::TimedOut => message!(context, "own-timed-out", name),
        NoteKind::StandIn => {
            message!(context, "own-stand-in", name)
        }
        NoteKind::SeatGiven => message!(context, "own-seat-given", seat = seat_number(seat)),
        _ => return None,
    })
}

/// `now`, with each seat that `notes` give away named as it was before, and not as "you".
pub fn terminal_before(notes: &[Note], now: &Terminal) -> Terminal {
    let mut terminal = now.clone();
    for note in notes.iter().rev() {
        if let (Some(seat), Some(former)) = (note.seat, &note.former_name) {
            terminal.names[seat.index()] = names::display(former, now.language);
            terminal.seat = terminal.seat.filter(|own| *own != seat);
        }
    }
    terminal
}
