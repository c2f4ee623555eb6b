//! Tells what has happened: as it happens, on arriving at a game, and for `log`.

use super::log::{self, Batch, Entry, Log, Source};
use super::{Board, BoardContext, notes};
use crate::games::text::Terminal;
use crate::games::{Json, JsonError};
use crate::net::dialects::Out;
use crate::net::dialects::telnet::screen::{INDENT, Screen, last_that_fit, wrapped};
use crate::protocol::{Note, NoteKind};

/// How many earlier entries are shown to someone who comes to a running game.
const ENTRIES_ON_ARRIVAL: usize = 8;
/// The most rows for telling a player who comes back what was played for them.
const PLAYED_FOR_ROWS: usize = 4;
/// The most rows for telling what was taken back.
const UNDONE_ROWS: usize = 2;
/// So wide that a game wraps nothing, and the screen does it once.
const UNLIMITED_COLUMNS: usize = 10_000;

impl Board {
    /// For the first state on coming to a game. Returns what belongs below the board.
    pub(super) fn start_log(
        &mut self,
        history: &[Json],
        context: &BoardContext,
        out: &mut Out,
    ) -> Result<Vec<String>, JsonError> {
        self.replace_log(history, context)?;
        self.own_move_at = out.window.rows_used;
        let recent = self.log.last(ENTRIES_ON_ARRIVAL);
        recent.iter().for_each(|text| out.narrate(text));
        let mut notices = Vec::new();
        let played = self.log.played_for(context.own);
        if !played.is_empty() {
            notices.push("These moves were made for you:".to_owned());
            let rows = self.room_below_board(context, out).saturating_sub(1);
            notices.extend(paragraph(
                &played,
                rows.min(PLAYED_FOR_ROWS),
                context.columns,
            ));
        }
        if !self.has_ended && (self.is_due() || !context.is_slow) {
            notices.extend(context.turns_elsewhere_line());
        }
        Ok(notices)
    }

    /// For a later first state, such as after an undo or a pause. Returns what has changed, which
    /// belongs below the board.
    pub(super) fn refresh_log(
        &mut self,
        history: &[Json],
        context: &BoardContext,
        out: &mut Out,
    ) -> Result<Vec<String>, JsonError> {
        let before = self.replace_log(history, context)?;
        let undone = before.beyond(&self.log).filter(|entry| !entry.is_note());
        let undone: Vec<&str> = undone.map(|entry| &*entry.text).collect();
        let new: Vec<&Entry> = self.log.beyond(&before).collect();
        let mut notices = Vec::new();
        for entry in &new[new.len().saturating_sub(ENTRIES_ON_ARRIVAL)..] {
            let is_undo = matches!(entry.source, Source::Note(NoteKind::Undone, _));
            notices.extend(match notes::for_own_seat(entry, context) {
                Some(text) => vec![text],
                None if is_undo && !undone.is_empty() => {
                    let rows = self.room_below_board(context, out).min(UNDONE_ROWS);
                    taken_back(&entry.text, &undone, rows, context.columns)
                }
                None => paragraph(&[&entry.text], 1, context.columns),
            });
        }
        self.log.on_own_move();
        self.own_move_at = out.window.rows_used;
        Ok(notices)
    }

    /// Returns the log that it replaces.
    fn replace_log(&mut self, history: &[Json], context: &BoardContext) -> Result<Log, JsonError> {
        let mut log = Log::default();
        log.extend(self.batch(history, !self.is_shared(), context)?);
        Ok(std::mem::replace(&mut self.log, log))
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
        let logged = self.batch(common_events, !self.is_shared(), context)?;
        let shown = match (self.is_shared() && is_own_move, self.is_hand_open) {
            (true, true) => self.batch(&self.shown.state.events, true, context)?.entries,
            (true, false) => self.batch(common_events, true, context)?.entries,
            (false, _) => logged.entries.clone(),
        };
        shown
            .iter()
            .for_each(|entry| show_entry(entry, context, out));
        self.log.extend(logged);
        Ok(())
    }

    pub fn on_note(&mut self, note: &Note, context: &BoardContext, out: &mut Out) {
        let is_pause = note.note == NoteKind::Paused;
        if is_pause {
            (self.deadline, self.answer_deadline) = (None, None);
            // Whoever had the keyboard may walk away from it.
            self.hide_hand(context, out);
        }
        let batch = log::lone_note(note, &self.terminal(context));
        match self.status_line(context).filter(|_| is_pause) {
            Some(line) => out.say(line),
            None => batch
                .entries
                .iter()
                .for_each(|entry| show_entry(entry, context, out)),
        }
        self.log.extend(batch);
    }

    /// A screenful, unless `count` says how many entries.
    pub fn show_log(&self, count: Option<usize>, out: &mut Out) {
        let entries = self.log.last(count.unwrap_or(out.window.output_rows()));
        let room = count.map_or(out.window.output_rows(), |_| usize::MAX);
        let columns = out.window.columns;
        let rows_of = |text: &&str| wrapped(text, columns, INDENT, &INDENT.repeat(2)).len();
        match last_that_fit(&entries, room, rows_of) {
            [] => out.say("Nothing has happened yet."),
            entries => entries.iter().for_each(|text| out.narrate(text)),
        }
    }

    /// With `says_you`, the shown seat is "you" and not its player's name.
    fn batch(
        &self,
        events: &[Json],
        says_you: bool,
        context: &BoardContext,
    ) -> Result<Batch, JsonError> {
        let terminal = Terminal {
            seat: self.seat().filter(|_| says_you),
            columns: UNLIMITED_COLUMNS,
            ..self.terminal(context)
        };
        log::batch(&self.shown.state, events, &*self.shown.scene, &terminal)
    }
}

fn show_entry(entry: &Entry, context: &BoardContext, out: &mut Out) {
    match notes::for_own_seat(entry, context) {
        Some(text) => out.say(text),
        None => out.narrate(&entry.text),
    }
}

/// `note`, and the first of the `undone` entries that fit in `rows`, and at least one.
fn taken_back(note: &str, undone: &[&str], rows: usize, columns: usize) -> Vec<String> {
    let with_first = |count: usize| {
        let more = match undone.len() - count {
            0 => String::new(),
            more => format!(" (And {more} more.)"),
        };
        let text = format!("{note} Undone: {}{more}", undone[..count].join(" "));
        wrapped(&text, columns, INDENT, INDENT)
    };
    longest_that_fits((1..=undone.len()).map(with_first), rows)
}

/// The last of `texts`, which grow, that fits in `rows`, or else the first.
fn longest_that_fits(texts: impl Iterator<Item = Vec<String>>, rows: usize) -> Vec<String> {
    let fitting =
        (texts.enumerate()).take_while(|(index, lines)| *index == 0 || lines.len() <= rows);
    fitting.last().map(|(_, lines)| lines).unwrap_or_default()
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
    longest_that_fits((1..=entries.len()).map(of_last), rows)
}
