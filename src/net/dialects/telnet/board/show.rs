//! Prints the board and the prompt, so that they and the last moves are on the screen together.

use std::sync::Arc;
use std::time::Instant;

use textwrap::core::display_width;

use super::drawing::{Drawing, Look};
use super::{Board, BoardContext};
use crate::games::text::{message, sentence};
use crate::games::{Seat, SeatSet};
use crate::net::dialects::Out;
use crate::net::dialects::telnet::screen::Screen;
use crate::net::dialects::telnet::{errors, names, wording};

impl Board {
    /// Draws the board, and says who is to move.
    pub fn show(&mut self, context: &BoardContext, out: &mut Out) {
        self.show_screen(&[], context, out);
    }

    /// For a first state, and for the last.
    pub(super) fn show_afresh(
        &mut self,
        mut notices: Vec<String>,
        context: &BoardContext,
        out: &mut Out,
    ) {
        if self.shown.state.can_abort {
            notices.push(message!(context, "may-abort"));
        }
        self.show_screen(&notices, context, out);
    }

    /// The board, what has happened if the board pushes that off the screen, and the prompt.
    fn show_screen(&mut self, notices: &[String], context: &BoardContext, out: &mut Out) {
        self.end_skipping(out);
        let drawing = self.drawing(context);
        self.last_prompt = self.prompt(context);
        let mut below = notices.to_vec();
        below.extend(self.lines_below_board(context));

        let room = room_beside(&drawing, &below, out);
        let rows_of_moves = out.window.rows_used - self.own_move_at + 1;
        out.say("");
        self.drawn_at = out.window.rows_used;
        drawing.show(out);
        let is_told_below =
            !notices.is_empty() && (room == 0 || !self.log.played_for(context.own).is_empty());
        if rows_of_moves > room && !is_told_below && !self.has_ended {
            self.show_recap(room, out);
        } else if rows_of_moves < room {
            out.say("");
        }
        below.iter().for_each(|line| out.say(line));
        (self.last_drawing, self.is_just_drawn) = (Some(drawing), true);
    }

    /// With no secret in it while the hand is hidden.
    fn drawing(&self, context: &BoardContext) -> Arc<Drawing> {
        let look = Look {
            size: self.text.board_size(context.columns, context.rows),
            color: context.color,
            language: context.language,
            names: context.names.clone(),
        };
        match &self.common_scene {
            Some(scene) if self.is_hand_hidden(context) => {
                Arc::new(Drawing::new(&**scene, None, &look))
            }
            _ => self.shown.drawing(&look),
        }
    }

    /// The prompt or else the hand, and whose move it is.
    fn lines_below_board(&self, context: &BoardContext) -> Vec<String> {
        let mut lines: Vec<String> = self.prompt(context).lines().map(str::to_owned).collect();
        let is_idle = self.shown.state.legal.is_empty() || context.paused_by.is_some();
        if is_idle && !self.has_ended && !self.is_hand_hidden(context) {
            lines.extend(self.hand(context));
        }
        lines.extend(self.status_line(context));
        lines
    }

    /// The rows that the board and the prompt leave for notices.
    pub(super) fn room_below_board(&self, context: &BoardContext, out: &Out) -> usize {
        room_beside(
            &self.drawing(context),
            &self.lines_below_board(context),
            out,
        )
    }

    /// The board is drawn when the player must act on it and it has changed or would scroll away,
    /// and for a spectator when it has changed between turns.
    pub(super) fn show_changes(
        &mut self,
        due_before: SeatSet,
        context: &BoardContext,
        out: &mut Out,
    ) {
        let (due, seat) = (self.shown.state.due, self.seat());
        if seat.is_some_and(|seat| context.bots.contains(seat)) {
            return;
        }
        let prompt = self.prompt(context);
        if self.is_due() || (seat.is_none() && due != due_before) || self.has_skipped() {
            if self.skips_board(out) {
                return;
            }
            let drawing = self.drawing(context);
            let is_shown =
                (self.last_drawing.as_ref()).is_some_and(|last| last.has_same_board(&drawing));
            let rows = out.window.rows_used - self.drawn_at + out.rows_of(&prompt) + 1;
            let is_new_prompt = self.is_due() && self.last_prompt.is_empty();
            if !is_shown || self.has_skipped() || (is_new_prompt && rows > out.window.output_rows())
            {
                return self.show(context, out);
            }
        }
        let was_due = seat.is_some_and(|seat| due_before.contains(seat));
        if !prompt.is_empty() {
            self.show_prompt(prompt, context, out);
        } else if due != due_before && (was_due || !due.minus(context.bots).is_empty()) {
            self.status_line(context).inspect(|line| out.say(line));
        }
    }

    /// Shows only the new lines, because other players' answers change little of a prompt.
    fn show_prompt(&mut self, prompt: String, context: &BoardContext, out: &mut Out) {
        if prompt == self.last_prompt {
            return;
        }
        let is_new = |line: &&str| !self.last_prompt.lines().any(|shown| shown == *line);
        prompt.lines().filter(is_new).for_each(|line| out.say(line));
        self.last_prompt = prompt;
        if self.is_due() || self.own_deadline().is_some() {
            self.status_line(context).inspect(|line| out.say(line));
        }
    }

    /// At a shared keyboard, this is how the player asks for their cards. Without a hand, the
    /// score shows the cards that lie open.
    pub fn show_hand(&mut self, context: &BoardContext, out: &mut Out) -> Result<(), String> {
        let Some(hand) = self.hand(context) else {
            out.say(
                self.score(context)
                    .ok_or_else(|| message!(context, "no-cards"))?,
            );
            return Ok(());
        };
        let was_hidden = self.is_hand_hidden(context);
        self.is_hand_open = true;
        if was_hidden && !self.shown.state.legal.is_empty() {
            self.show(context, out);
        } else {
            out.say(hand);
        }
        Ok(())
    }

    pub(super) fn hand(&self, context: &BoardContext) -> Option<String> {
        self.seat()?;
        self.shown.scene.hand(&self.terminal(context))
    }

    pub fn score(&self, context: &BoardContext) -> Option<String> {
        self.describe(context, |scene, terminal| scene.score(terminal))
    }

    pub fn points(&self, seat: Seat, context: &BoardContext) -> Option<String> {
        self.describe(context, |scene, terminal| scene.points(terminal, seat))
    }

    pub fn costs(&self, context: &BoardContext) -> Option<String> {
        self.describe(context, |scene, terminal| scene.costs(terminal))
    }

    /// It is empty if nobody at this terminal may act.
    fn prompt(&self, context: &BoardContext) -> String {
        if context.paused_by.is_some() {
            return String::new();
        }
        let may_act = !self.shown.state.legal.is_empty();
        let mut lines = Vec::new();
        let mut answering = self.answering_seats();
        if let Some(seat) = self.seat().filter(|_| may_act) {
            answering = answering.minus([seat].into_iter().collect());
            lines.push(if self.is_hand_hidden(context) {
                let name = &context.names[seat.index()];
                message!(context, "hand-hidden", name)
            } else {
                self.shown.scene.prompt(&self.terminal(context))
            });
        }
        lines.extend(answering.iter().map(|seat| {
            let (name, number) = (&context.names[seat.index()], names::seat_number(seat));
            message!(context, "let-answer", name, number)
        }));
        lines.join("\n")
    }

    /// Whose move it is, and how much time is left.
    pub fn status_line(&self, context: &BoardContext) -> Option<String> {
        let time_until = |deadline: Instant| deadline.saturating_duration_since(Instant::now());
        let left = self
            .deadline
            .map(|deadline| wording::time_left(time_until(deadline), context.language));
        let clock = names::remarks(left.into_iter());
        let undo = self.undo_hint(context);
        Some(match (self.seat(), self.own_deadline()) {
            _ if self.has_ended => return None,
            _ if let Some(name) = &context.paused_by => {
                sentence(&errors::paused(name, context.language))
            }
            (Some(seat), _) if context.bots.contains(seat) => {
                message!(context, "bot-plays")
            }
            (Some(seat), _) if self.is_due() => {
                let terminal = self.terminal(context);
                let your_move = message!(context, "your-move", name = terminal.name(seat), clock);
                let mut hints = format!(" {}{undo}", message!(context, "moves-hint"));
                if !undo.is_empty()
                    && display_width(&your_move) + display_width(&hints) > context.columns
                {
                    hints = undo;
                }
                terminal.paint("1", &your_move) + &hints
            }
            (_, Some(deadline)) => {
                message!(
                    context,
                    "time-to-answer",
                    time = wording::duration(time_until(deadline), context.language)
                )
            }
            _ => {
                let due = names::list(&context.names, self.shown.state.due, context.language);
                // In a slow game the wait is long enough for a move elsewhere.
                let elsewhere = context.turns_elsewhere_line().filter(|_| context.is_slow);
                let elsewhere = elsewhere
                    .map(|line| format!("\n{line}"))
                    .unwrap_or_default();
                message!(context, "waiting-for", due, clock) + &undo + &elsewhere
            }
        })
    }

    /// A sentence after a space, or nothing.
    fn undo_hint(&self, context: &BoardContext) -> String {
        let mut states = self.other_seats.iter().flatten().chain([&self.shown]);
        let undoing = states.find(|position| position.state.can_undo == Some(true));
        let undoing = undoing.filter(|_| !self.is_undo_barred);
        let hint = match undoing.and_then(|position| position.state.seat) {
            Some(seat) if Some(seat) == self.seat() => message!(context, "undo-hint"),
            Some(seat) => message!(context, "undo-hint-for", name = context.names[seat.index()]),
            None => return String::new(),
        };
        format!(" {hint}")
    }

    /// How many more rows can be shown before the top of the board scrolls away.
    pub fn free_rows(&self, out: &Out) -> usize {
        let used = out.window.rows_used - self.drawn_at;
        out.window.output_rows().saturating_sub(used)
    }
}

/// The rows of the screen that `drawing` and the lines `below` it leave free.
fn room_beside(drawing: &Drawing, below: &[String], out: &Out) -> usize {
    let rows_below: usize = below.iter().map(|line| out.rows_of(line)).sum();
    let needed = drawing.rows(out.window.columns) + rows_below;
    out.window.output_rows().saturating_sub(needed)
}
