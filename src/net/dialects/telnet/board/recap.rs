//! Tells what has happened: as it happens, on arriving at a game, and for `log`.

use textwrap::core::display_width;

use super::log::{self, Batch, Entry, Log, Source};
use super::{Board, BoardContext, notes};
use crate::games::text::message;
use crate::net::dialects::Out;
use crate::net::dialects::telnet::screen::{INDENT, Screen, wrapped};
use crate::protocol::{Note, NoteKind};

/// How many earlier entries are shown to someone who comes to a running game.
const ENTRIES_ON_ARRIVAL: usize = 8;
/// The most rows for telling a player who comes back what was played for them.
const PLAYED_FOR_ROWS: usize = 4;
/// The most rows for telling what was taken back.
const UNDONE_ROWS: usize = 2;

impl Board {
    /// For the first state on coming to a game. Returns what belongs below the board.
    pub(super) fn start_log(
        &mut self,
        history: &Batch,
        context: &BoardContext,
        out: &mut Out,
    ) -> Vec<String> {
        self.replace_log(history);
        self.own_move_at = out.window.rows_used;
        let recent = self.log.last(ENTRIES_ON_ARRIVAL);
        recent.for_each(|entry| entry.line.show(out));
        let mut notices = Vec::new();
        let played = self.log.played_for(context.own);
        if !played.is_empty() {
            notices.push(message!(out, "played-for-you"));
            let rows = self.room_below_board(context, out).saturating_sub(1);
            notices.extend(paragraph(&played, rows.min(PLAYED_FOR_ROWS), out));
        }
        if !self.has_ended && (self.is_due() || !context.is_slow) {
            notices.extend(context.turns_elsewhere_line());
        }
        notices
    }

    /// For a later first state, such as after an undo or a pause. Returns what has changed, which
    /// belongs below the board.
    pub(super) fn refresh_log(
        &mut self,
        history: &Batch,
        context: &BoardContext,
        out: &mut Out,
    ) -> Vec<String> {
        let before = self.replace_log(history);
        let undone = before.beyond(&self.log).filter(|entry| !entry.is_note());
        let undone: Vec<&str> = undone.map(Entry::text).collect();
        let new: Vec<&Entry> = self.log.beyond(&before).collect();
        let mut notices = Vec::new();
        for entry in &new[new.len().saturating_sub(ENTRIES_ON_ARRIVAL)..] {
            let is_undo = matches!(entry.source, Source::Note(NoteKind::Undone, _));
            notices.extend(match notes::for_own_seat(entry, context) {
                Some(text) => vec![text],
                None if is_undo && !undone.is_empty() => {
                    let rows = self.room_below_board(context, out).min(UNDONE_ROWS);
                    taken_back(entry.text(), &undone, rows, out)
                }
                None => paragraph(&[entry.text()], 1, out),
            });
        }
        self.log.on_own_move();
        self.own_move_at = out.window.rows_used;
        notices
    }

    /// Returns the log that it replaces.
    pub(super) fn replace_log(&mut self, history: &Batch) -> Log {
        let before = std::mem::take(&mut self.log);
        self.log.extend(history);
        before
    }

    /// Comes before the step is added to the log.
    pub(super) fn show_step(
        &mut self,
        step: &Batch,
        is_own_move: bool,
        context: &BoardContext,
        out: &mut Out,
    ) {
        let follows_a_board = std::mem::take(&mut self.is_just_drawn);
        if is_own_move || (follows_a_board && self.seat().is_none()) {
            self.log.on_own_move();
            self.own_move_at = out.window.rows_used;
        }
        if !self.skips_events(step.entries.len(), out) {
            (step.entries.iter()).for_each(|entry| show_entry(entry, context, out));
        }
    }

    /// Tells again, in `room` rows or in one entry, what a board has pushed off the screen.
    pub(super) fn show_recap(&self, room: usize, out: &mut Out) {
        let entries = self.log.since_own_move();
        if self.seat().is_some() {
            let texts: Vec<&str> = entries.map(Entry::text).collect();
            let rows = paragraph(&texts, room, out);
            return rows.iter().for_each(|row| out.say(row));
        }
        // A paragraph holds more, but each watcher would have to wrap its own.
        let count = count_that_fit(entries, room, out).max(1);
        let shown = self.log.last(count.min(self.log.since_own_move().len()));
        shown.for_each(|entry| entry.line.show(out));
    }

    pub fn on_note(&mut self, note: &Note, context: &BoardContext, out: &mut Out) {
        let is_pause = note.note == NoteKind::Paused;
        if is_pause {
            (self.deadline, self.answer_deadline) = (None, None);
            // Whoever had the keyboard may walk away from it.
            self.hide_hand(context, out);
        }
        self.is_undo_barred |= note.note == NoteKind::SeatGiven;
        let batch = log::lone_note(note, &self.terminal(context));
        match self.status_line(context).filter(|_| is_pause) {
            Some(line) => out.say(line),
            None => batch
                .entries
                .iter()
                .for_each(|entry| show_entry(entry, context, out)),
        }
        self.log.extend(&batch);
    }

    /// A screenful, unless `count` says how many entries.
    pub fn show_log(&self, count: Option<usize>, out: &mut Out) {
        let rows = out.window.output_rows();
        let count = count.unwrap_or_else(|| count_that_fit(self.log.last(rows), rows, out));
        match self.log.last(count) {
            entries if entries.len() == 0 => out.say(message!(out, "log-empty")),
            entries => entries.for_each(|entry| entry.line.show(out)),
        }
    }
}

/// How many of the last `entries` fit in `room` rows.
fn count_that_fit<'a>(
    entries: impl DoubleEndedIterator<Item = &'a Entry>,
    room: usize,
    out: &Out,
) -> usize {
    let mut rows = 0;
    let fits = |entry: &&Entry| {
        rows += entry.line.rows(out.window.columns);
        rows <= room
    };
    entries.rev().take_while(fits).count()
}

fn show_entry(entry: &Entry, context: &BoardContext, out: &mut Out) {
    match notes::for_own_seat(entry, context) {
        Some(text) => out.say(text),
        None => entry.line.show(out),
    }
}

/// `note`, and the first of the `undone` entries that fit in `rows`, and at least one.
fn taken_back(note: &str, undone: &[&str], rows: usize, out: &Out) -> Vec<String> {
    let columns = out.window.columns;
    let with_first = |count: usize| {
        let (more, undone) = (undone.len() - count, undone[..count].join(" "));
        let text = message!(out, "undone", note, undone, more);
        wrapped(&text, columns, INDENT, INDENT)
    };
    longest_that_fits(undone.iter(), rows, columns, with_first)
}

/// `with_count` wraps so many of `entries`. Returns the most that fit in `rows`, or else one.
fn longest_that_fits<'a>(
    entries: impl ExactSizeIterator<Item = &'a &'a str>,
    rows: usize,
    columns: usize,
    with_count: impl Fn(usize) -> Vec<String>,
) -> Vec<String> {
    if entries.len() == 0 {
        return Vec::new();
    }
    // Wrapping is slow, so it is tried for few counts, and for none that is plainly too high.
    let mut width = 0;
    let may_fit = |entry: &&&str| {
        width += display_width(entry);
        width <= rows * columns
    };
    let counts: Vec<usize> = (1..=entries.take_while(may_fit).count()).collect();
    let fitting = counts.partition_point(|count| with_count(*count).len() <= rows);
    with_count(fitting.max(1))
}

/// The last of `entries` that fit in `rows` as one paragraph, and at least one.
fn paragraph(entries: &[&str], rows: usize, out: &Out) -> Vec<String> {
    let columns = out.window.columns;
    let of_last = |count: usize| {
        let mut text = entries[entries.len() - count..].join(" ");
        if count < entries.len() {
            text = message!(out, "more-in-log", text);
        }
        wrapped(&text, columns, INDENT, INDENT)
    };
    longest_that_fits(entries.iter().rev(), rows, columns, of_last)
}
