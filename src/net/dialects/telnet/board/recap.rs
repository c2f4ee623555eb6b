//! Tells what has happened: as it happens, on arriving at a game, and for `log`.

use super::log::{self, Entry, Log, Source};
use super::{Board, BoardContext};
use crate::games::text::Terminal;
use crate::games::{Json, JsonError, Seat};
use crate::net::dialects::Out;
use crate::net::dialects::telnet::screen::{INDENT, Screen, wrapped};
use crate::protocol::NoteKind;

/// How many earlier entries are shown to someone who comes to a running game.
const ENTRIES_ON_ARRIVAL: usize = 8;
/// So wide that a game wraps nothing, and the screen does it once.
const UNLIMITED_COLUMNS: usize = 10_000;

impl Board {
    pub(super) fn start_log(
        &mut self,
        history: &[Json],
        context: &BoardContext,
        out: &mut Out,
    ) -> Result<(), JsonError> {
        self.log = Log::default();
        self.log
            .extend(self.entries(history, !self.is_shared(), context)?);
        self.own_move_at = out.window.rows_used;
        self.log
            .last(ENTRIES_ON_ARRIVAL)
            .iter()
            .for_each(|text| out.narrate(text));
        Ok(())
    }

    /// `common_events` are the step's events without the secrets of a shared keyboard.
    pub(super) fn show_step(
        &mut self,
        common_events: &[Json],
        is_own_move: bool,
        context: &BoardContext,
        out: &mut Out,
    ) -> Result<(), JsonError> {
        if is_own_move {
            self.log.on_own_move();
            self.own_move_at = out.window.rows_used;
        }
        let logged = self.entries(common_events, !self.is_shared(), context)?;
        let shown = match (self.is_shared() && is_own_move, self.is_hand_open) {
            (true, true) => self.entries(&self.shown.state.events, true, context)?,
            (true, false) => self.entries(common_events, true, context)?,
            (false, _) => logged.clone(),
        };
        shown
            .iter()
            .for_each(|entry| show_entry(entry, context, out));
        self.log.extend(logged);
        Ok(())
    }

    pub fn on_note(&mut self, note: NoteKind, seat: Seat, context: &BoardContext, out: &mut Out) {
        let entry = log::note_entry(note, seat, &context.names[seat.index()]);
        show_entry(&entry, context, out);
        self.log.extend(vec![entry]);
    }

    /// A screenful, unless `count` says how many entries.
    pub fn show_log(&self, count: Option<usize>, out: &mut Out) {
        let entries = self.log.last(count.unwrap_or(out.window.output_rows()));
        let mut room = count.map_or(out.window.output_rows(), |_| usize::MAX);
        let fitting = entries.iter().rev().take_while(|text| {
            let rows = wrapped(text, out.window.columns, INDENT, &INDENT.repeat(2)).len();
            room.checked_sub(rows).map(|left| room = left).is_some()
        });
        match &entries[entries.len() - fitting.count()..] {
            [] => out.say("Nothing has happened yet."),
            entries => entries.iter().for_each(|text| out.narrate(text)),
        }
    }

    /// With `says_you`, the shown seat is "you" and not its player's name.
    fn entries(
        &self,
        events: &[Json],
        says_you: bool,
        context: &BoardContext,
    ) -> Result<Vec<Entry>, JsonError> {
        let terminal = Terminal {
            seat: self.seat().filter(|_| says_you),
            columns: UNLIMITED_COLUMNS,
            ..self.terminal(context)
        };
        log::entries(&self.shown.state, events, &*self.shown.scene, &terminal)
    }
}

/// A note about this terminal's own seat also says what to do.
fn show_entry(entry: &Entry, context: &BoardContext, out: &mut Out) {
    let name = |seat: Seat| &context.names[seat.index()];
    match entry.source {
        Source::Note(NoteKind::TimedOut, seat) if context.own.contains(seat) => out.say(format!(
            "Your time ran out, {}, so the clock moved for you.",
            name(seat)
        )),
        Source::Note(NoteKind::StandIn, seat) if context.own.contains(seat) => out.say(format!(
            "A bot now plays for you, {}. Type `join` to take your seat back.",
            name(seat)
        )),
        _ => out.narrate(&entry.text),
    }
}

/// The last of `entries` that fit in `rows` as one paragraph, and at least one.
pub(super) fn paragraph(entries: &[&str], rows: usize, columns: usize) -> Vec<String> {
    let of_last = |count: usize| {
        let more = if count < entries.len() {
            "(More in `log`.) "
        } else {
            ""
        };
        let text = format!("{more}{}", entries[entries.len() - count..].join(" "));
        wrapped(&text, columns, INDENT, INDENT)
    };
    let fitting = (1..=entries.len()).map(of_last).enumerate();
    let fitting = fitting.take_while(|(index, lines)| *index == 0 || lines.len() <= rows);
    fitting.last().map(|(_, lines)| lines).unwrap_or_default()
}
