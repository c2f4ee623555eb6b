//! Turns what is typed into an `act`: words, a number from the list of moves, or a command array.

use super::{Board, BoardContext};
use crate::games::text::{MoveLabel, ParseError, sentence};
use crate::games::{Json, Seat};
use crate::net::dialects::telnet::screen::{Screen, in_columns};
use crate::net::dialects::telnet::{errors, names};
use crate::net::dialects::{Out, classic};
use crate::protocol::request::Act;

/// The numbered moves as they were shown. A list is shown only in answer to a typed line, so a
/// typed number always refers to the last list.
pub(super) struct MoveList {
    seat: Seat,
    seq: u64,
    actions: Vec<Json>,
}

impl Board {
    pub fn parse_move(&self, line: &str, context: &BoardContext) -> Result<Act, ParseError> {
        let actions = self.shown.scene.parse_move(&self.terminal(context), line);
        if actions == Err(ParseError::NotAMove) {
            return Err(ParseError::NotAMove);
        }
        let seat = self.acting_seat(context).map_err(ParseError::Invalid)?;
        Ok(self.act(seat, self.shown.state.seq, actions?))
    }

    pub fn parse_array(&self, line: &str, context: &BoardContext) -> Result<Act, String> {
        let state = &self.shown.state;
        // Out of turn, the classic dialect has its own error.
        let seat = state.seat.map_or_else(|| self.acting_seat(context), Ok)?;
        let actions = classic::command_array(state.game, line, seat, &self.setup, &state.view)?;
        Ok(self.act(seat, state.seq, actions))
    }

    pub fn show_move_list(&mut self, context: &BoardContext, out: &mut Out) {
        self.move_list = None;
        let seat = match self.acting_seat(context) {
            Ok(seat) => seat,
            Err(error) => return out.say(error),
        };
        let entry = |(number, MoveLabel { command, remark })| match &*remark {
            "" => format!("{number:3}. {command}"),
            _ => format!("{number:3}. {command} ({remark})"),
        };
        let labels = self.shown.scene.labels(&self.terminal(context));
        let entries: Vec<String> = (1..).zip(labels).map(entry).collect();
        out.say(in_columns(&entries));
        let count = entries.len();
        out.say(format!("Type a number from 1 to {count}, or the words."));
        self.move_list = Some(MoveList {
            seat,
            seq: self.shown.state.seq,
            actions: self.shown.state.legal.clone(),
        });
    }

    /// The entry of the list as it was shown. If there is none, it shows why.
    pub fn pick_move(
        &mut self,
        number: usize,
        context: &BoardContext,
        out: &mut Out,
    ) -> Option<Act> {
        let seat = self.acting_seat(context);
        let seat = seat.map_err(|error| out.say(error)).ok()?;
        let Some(list) = self.move_list.as_ref().filter(|list| list.seat == seat) else {
            out.say("Nothing was played. A number picks from the list of moves, which is now:");
            self.show_move_list(context, out);
            // The player may have read the number off the board.
            let terminal = self.terminal(context);
            if let Some(command) = self.shown.scene.command_at_number(&terminal, number) {
                out.say(format!("For the {number} on the board, type: {command}"));
            }
            return None;
        };
        let index = number.checked_sub(1);
        match index.and_then(|index| list.actions.get(index)) {
            // With the list's own `seq`, the table refuses it if the clock has moved since.
            Some(action) if self.shown.state.legal.contains(action) => {
                return Some(self.act(seat, list.seq, Json::of(&[action])));
            }
            Some(_) => {
                out.say("Nothing was played: that move is no longer possible. The list is now:");
                self.show_move_list(context, out);
            }
            None => out.say(format!(
                "There is no such move: type a number from 1 to {}.",
                list.actions.len()
            )),
        }
        None
    }

    /// This terminal's move was played, and leads to the state `seq`.
    pub fn on_move_accepted(&mut self, seq: Option<u64>) {
        self.own_move_seq = seq;
        self.forget_move_list();
    }

    pub fn forget_move_list(&mut self) {
        self.move_list = None;
    }

    fn act(&self, seat: Seat, seq: u64, actions: Json) -> Act {
        Act {
            table: self.shown.state.table,
            action: None,
            actions: Some(actions),
            seq: Some(seq),
            seat: Some(seat),
        }
    }

    /// The seat that may act, or a sentence that says why there is none.
    fn acting_seat(&self, context: &BoardContext) -> Result<Seat, String> {
        let state = &self.shown.state;
        match state.seat {
            _ if state.result.is_some() => {
                Err("The game is over. Type `rematch`, or `play` another.".to_owned())
            }
            None => Err("You are watching this game, and cannot move.".to_owned()),
            Some(_) if state.legal.is_empty() => {
                let due = names::list(&context.names, state.due);
                Err(sentence(&errors::not_your_turn(&due)))
            }
            Some(seat) => Ok(seat),
        }
    }
}
