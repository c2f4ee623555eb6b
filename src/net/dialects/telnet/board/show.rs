//! Prints the events, the board and the prompt.

use std::time::Instant;

use super::{Board, BoardContext};
use crate::games::{JsonError, SeatSet};
use crate::net::dialects::Out;
use crate::net::dialects::telnet::screen::Screen;
use crate::net::dialects::telnet::{names, wording};

/// How many earlier events are shown to someone who comes to a running game.
const RECAP_EVENTS: usize = 8;

impl Board {
    /// Draws the board, and says who is to move.
    pub fn show(&mut self, context: &BoardContext, out: &mut Out) {
        self.show_drawing(&self.shown.scene.draw(&self.terminal(context)), out);
        if let Some(result) = self
            .shown
            .state
            .result
            .as_ref()
            .map(|result| result.outcome())
        {
            self.has_ended = true;
            return out.game_over(&wording::outcome(Some(self.text), &context.names, result));
        }
        if !self.shown.state.legal.is_empty() {
            self.show_prompt(context, out);
        } else if let Some(hand) = self.hand(context) {
            out.say(hand);
        }
        if !self.is_due() {
            self.show_who_is_due(context, out);
        }
    }

    pub fn hand(&self, context: &BoardContext) -> Option<String> {
        self.shown.scene.hand(&self.terminal(context))
    }

    pub(super) fn show_events(
        &mut self,
        context: &BoardContext,
        out: &mut Out,
    ) -> Result<(), JsonError> {
        let history = self.shown.state.history.take().unwrap_or_default();
        let recap = &history[history.len().saturating_sub(RECAP_EVENTS)..];
        let terminal = self.terminal(context);
        for event in recap.iter().chain(&self.shown.state.events) {
            out.narrate(self.shown.scene.narrate(&terminal, event)?);
        }
        Ok(())
    }

    /// A changed board is drawn when the player must act on it, and for a spectator between turns.
    pub(super) fn show_changes(
        &mut self,
        due_before: SeatSet,
        context: &BoardContext,
        out: &mut Out,
    ) {
        let (due, seat) = (self.shown.state.due, self.seat());
        if self.is_due() || (seat.is_none() && due != due_before) {
            let drawing = self.shown.scene.draw(&self.terminal(context));
            if without_scoreboard(&drawing) != self.last_drawing {
                self.show_drawing(&drawing, out);
            }
        }
        let was_due = seat.is_some_and(|seat| due_before.contains(seat));
        if !self.shown.state.legal.is_empty() {
            self.show_prompt(context, out);
        } else if due != due_before && (was_due || !due.minus(context.bots).is_empty()) {
            self.show_who_is_due(context, out);
        }
    }

    fn show_drawing(&mut self, drawing: &str, out: &mut Out) {
        out.say(format!("\n{drawing}\n"));
        self.last_drawing = without_scoreboard(drawing).to_owned();
        self.last_prompt.clear();
    }

    /// Shows only the new lines, because other players' answers change little of a prompt.
    fn show_prompt(&mut self, context: &BoardContext, out: &mut Out) {
        let terminal = self.terminal(context);
        let prompt = self.shown.scene.prompt(&terminal);
        if prompt == self.last_prompt {
            return;
        }
        let is_new = |line: &&str| !self.last_prompt.lines().any(|shown| shown == *line);
        prompt.lines().filter(is_new).for_each(|line| out.say(line));
        self.last_prompt = prompt;
        if let Some(seat) = self.seat().filter(|_| self.is_due()) {
            let your_move = format!("Your move, {}{}.", terminal.name(seat), self.time_left());
            let your_move = terminal.paint("1", &your_move);
            out.say(format!("{your_move} `moves` numbers your choices."));
        }
    }

    fn show_who_is_due(&self, context: &BoardContext, out: &mut Out) {
        let due = names::list(&context.names, self.shown.state.due);
        out.say(format!("Waiting for {due}{}.", self.time_left()));
    }

    fn time_left(&self) -> String {
        let Some(deadline) = self.deadline else {
            return String::new();
        };
        let left = deadline.saturating_duration_since(Instant::now());
        let seconds = left.as_secs_f32().round() as u64;
        format!(" ({}:{:02} left)", seconds / 60, seconds % 60)
    }
}

/// See `Text::draw`.
fn without_scoreboard(drawing: &str) -> &str {
    let parts = drawing.rsplit_once("\n\n");
    parts.map_or(drawing, |(board, _)| board)
}
