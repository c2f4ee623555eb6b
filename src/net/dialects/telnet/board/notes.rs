//! The table's notes in words.

use super::BoardContext;
use super::log::{Entry, Source};
use crate::games::text::Terminal;
use crate::net::dialects::telnet::names::{self, seat_number};
use crate::protocol::{Note, NoteKind};

/// For the log, and for everyone but the note's own player.
pub fn describe(note: &Note, terminal: &Terminal) -> String {
    let of_seat = || note.seat.map(|seat| terminal.name(seat).to_owned());
    let name = note.name.as_ref().map(names::display).or_else(of_seat);
    let name = name.unwrap_or_else(|| "The host".to_owned());
    match note.note {
        NoteKind::TimedOut => format!("{name} ran out of time."),
        NoteKind::StandIn => format!("A bot stands in for {name}."),
        NoteKind::Returned => format!("{name} takes the seat back."),
        NoteKind::Resigned => format!("{name} resigns."),
        NoteKind::Forfeited => format!("{name} timed out three times in a row, and forfeits."),
        NoteKind::StayedAway => format!("{name} has stayed away, and forfeits."),
        NoteKind::Banned => format!("{name} is banned by the host, and forfeits."),
        NoteKind::Paused => format!("{name} pauses the game."),
        NoteKind::Unpaused => format!("{name} ends the pause."),
        NoteKind::Undone => format!("{name} takes a move back."),
        NoteKind::RolledBack => {
            "The server lost some moves, and play goes on from here.".to_owned()
        }
        NoteKind::SeatGiven => {
            let former = note.former_name.as_ref().map(names::display);
            format!(
                "{name} takes over from {}.",
                former.as_deref().unwrap_or("a bot")
            )
        }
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
        NoteKind::TimedOut if context.is_slow => format!(
            "Your time ran out, {name}, so the clock moved for you. The third time in a row you lose."
        ),
        NoteKind::TimedOut => format!("Your time ran out, {name}, so the clock moved for you."),
        NoteKind::StandIn => {
            format!("A bot now plays for you, {name}. Type `join` to take your seat back.")
        }
        NoteKind::SeatGiven => format!(
            "The host has given you seat {}. `rules` explains the game.",
            seat_number(seat)
        ),
        _ => return None,
    })
}

/// `now`, with each seat that `notes` give away named as it was before, and not as "you".
pub fn terminal_before(notes: &[Note], now: &Terminal) -> Terminal {
    let mut terminal = now.clone();
    for note in notes.iter().rev() {
        if let (Some(seat), Some(former)) = (note.seat, &note.former_name) {
            terminal.names[seat.index()] = names::display(former);
            terminal.seat = terminal.seat.filter(|own| *own != seat);
        }
    }
    terminal
}
