//! Turns what is typed into an `act`: words, a number from the list of moves, or a command array.

use super::{Board, BoardContext};
use crate::games::text::{ListedMove, MoveLabel, ParseError, message, sentence};
use crate::games::{Json, Seat};
use crate::net::dialects::telnet::screen::{Screen, in_columns};
use crate::net::dialects::telnet::{errors, names};
use crate::net::dialects::{Out, classic};
use crate::protocol::request::{Act, AtSeat, Undo};

/// The numbered moves as they were shown. A list is shown only in answer to a typed line, so a
/// typed number always refers to the last list.
pub(super) struct MoveList {
    seat: Seat,
    seq: u64,
    /// Each with its number.
    actions: Vec<(usize, Json)>,
}

impl Board {
    pub fn parse_move(&self, line: &str, context: &BoardContext) -> Result<Act, ParseError> {
        let terminal = self.terminal(context);
        let actions = self.shown.scene.parse_move(&terminal, line);
        if actions == Err(ParseError::NotAMove) {
            return Err(ParseError::NotAMove);
        }
        let seat = self.acting_seat(context).map_err(ParseError::Invalid)?;
        let actions = actions?;
        if self
            .just_replaced
            .meant_otherwise(line, &actions, &terminal)
        {
            return Err(ParseError::Invalid(message!(context, "changed-as-typed")));
        }
        Ok(self.act(seat, self.shown.state.seq, actions))
    }

    pub fn parse_array(&self, line: &str, context: &BoardContext) -> Result<Act, String> {
        let state = &self.shown.state;
        // Out of turn, the classic dialect has its own error.
        let seat = state.seat.map_or_else(|| self.acting_seat(context), Ok)?;
        let actions = classic::command_array(state.game, line, seat, &self.setup, &state.view);
        let actions = actions.map_err(|detail| message!(context, "array-refused", detail))?;
        Ok(self.act(seat, state.seq, actions))
    }

    pub fn show_move_list(&mut self, context: &BoardContext, out: &mut Out) {
        self.move_list = None;
        let seat = match self.acting_seat(context) {
            Ok(seat) => seat,
            Err(error) => return out.say(error),
        };
        self.has_outdated_list = false;
        self.is_hand_open = true;
        let entry = |listed: &ListedMove| {
            let (number, MoveLabel { command, remark }) = (listed.number, &listed.label);
            match &**remark {
                "" => format!("{number:3}. {command}"),
                _ => format!("{number:3}. {command} ({remark})"),
            }
        };
        let list = self.shown.scene.move_list(&self.terminal(context));
        let entries: Vec<String> = list.entries.iter().map(entry).collect();
        out.say(in_columns(&entries, context.columns));
        list.unlisted.inspect(|unlisted| out.say(unlisted));
        // Scripts answer any list with 1, so that is always an entry.
        let lacks_one = list.entries.iter().all(|listed| listed.number != 1);
        let one = list.entries.first().filter(|_| lacks_one);
        out.say(match one {
            None => message!(context, "moves-advice"),
            Some(_) => message!(context, "moves-advice-first"),
        });
        let one = one.map(|first| (1, self.shown.state.legal[first.index].clone()));
        let legal = &self.shown.state.legal;
        let action = |listed: &ListedMove| (listed.number, legal[listed.index].clone());
        self.move_list = Some(MoveList {
            seat,
            seq: self.shown.state.seq,
            actions: list.entries.iter().map(action).chain(one).collect(),
        });
    }

    /// The entry of the list as it was shown, or else the place with this number on the board. If
    /// there is none, it shows why. It shows no list, which would give a refused number a meaning.
    pub fn pick_move(
        &mut self,
        number: usize,
        context: &BoardContext,
        out: &mut Out,
    ) -> Option<Act> {
        let seat = self.acting_seat(context);
        let seat = seat.map_err(|error| out.say(error)).ok()?;
        if self.has_outdated_list {
            out.say(message!(context, "list-outdated"));
            return None;
        }
        let state = &self.shown.state;
        let earlier = self.last_number.filter(|(_, seq)| seq + 1 == state.seq);
        let is_repeated = earlier.is_some_and(|(earlier, _)| earlier == number);
        if !is_repeated || self.move_list.is_some() {
            self.last_number = Some((number, state.seq));
        }
        let list = self.move_list.as_ref().filter(|list| list.seat == seat);
        let listed = list.and_then(|list| {
            let (_, action) = list.actions.iter().find(|(listed, _)| *listed == number)?;
            Some((list.seq, action))
        });
        let on_board = self
            .shown
            .scene
            .parse_number(&self.terminal(context), number);
        match (listed, on_board) {
            // With the list's own `seq`, the table refuses it if the clock has moved since.
            (Some((seq, action)), _) if state.legal.contains(action) => {
                return Some(self.act(seat, seq, Json::of(&[action])));
            }
            (Some(_), _) => out.say(message!(context, "move-gone")),
            // A corner and an edge beside it can have the same number.
            (None, Ok(actions)) if is_repeated => {
                let act = self.act(seat, state.seq, actions);
                self.ask(&message!(context, "number-repeated", number), act, out);
            }
            (None, Ok(actions)) => return Some(self.act(seat, state.seq, actions)),
            (None, Err(ParseError::Invalid(advice))) => out.say(advice),
            (None, Err(ParseError::NotAMove)) if list.is_some() => {
                out.say(message!(context, "not-a-listed-move"))
            }
            (None, Err(ParseError::NotAMove)) => out.say(message!(context, "list-first")),
        }
        None
    }

    /// Returns `act` if it can be played at once. A likely mistake waits for `yes`.
    pub fn ask_to_confirm(
        &mut self,
        act: Act,
        context: &BoardContext,
        out: &mut Out,
    ) -> Option<Act> {
        let terminal = self.terminal(context);
        let warning = |actions| self.shown.scene.confirmation(&terminal, actions);
        let Some(warning) = act.actions.as_ref().and_then(warning) else {
            return Some(act);
        };
        self.ask(&warning, act, out);
        None
    }

    fn ask(&mut self, warning: &str, act: Act, out: &mut Out) {
        out.say(message!(out, "ask-anyway", warning));
        self.unconfirmed = Some(act);
    }

    pub fn take_unconfirmed(&mut self) -> Option<Act> {
        self.unconfirmed.take()
    }

    /// This terminal's move was played, and leads to the state `seq`.
    pub fn on_move_accepted(&mut self, seq: Option<u64>) {
        self.own_move_seq = seq;
        self.forget_choices();
        self.has_outdated_list = false;
    }

    /// Drops the list of moves, and a move that waits for `yes`.
    pub fn forget_choices(&mut self) {
        self.has_outdated_list |= self.move_list.take().is_some();
        self.unconfirmed = None;
    }

    /// The table knows which of this terminal's seats moved last.
    pub fn undo(&self) -> Undo {
        Undo {
            table: self.shown.state.table,
            seat: None,
            seq: Some(self.shown.state.seq),
        }
    }

    pub fn ask_for_hint(&self, context: &BoardContext) -> Result<AtSeat, String> {
        let (table, seat) = (self.shown.state.table, Some(self.acting_seat(context)?));
        Ok(AtSeat { table, seat })
    }

    pub fn show_hint(&self, seq: u64, actions: &Json, context: &BoardContext, out: &mut Out) {
        let commands = self.shown.scene.commands(&self.terminal(context), actions);
        out.say(
            match commands.ok().filter(|_| seq == self.shown.state.seq) {
                Some(commands) => message!(context, "hint", commands),
                None => message!(context, "hint-outdated"),
            },
        );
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
            _ if state.result.is_some() => Err(message!(context, "over-advice")),
            None => Err(message!(context, "only-watching")),
            Some(_) if let Some(name) = &context.paused_by => {
                Err(sentence(&errors::paused(name, context.language)))
            }
            Some(_) if state.legal.is_empty() => {
                let due = names::list(&context.names, state.due, context.language);
                Err(sentence(&message!(
                    context,
                    "error-not-your-turn",
                    names = due
                )))
            }
            Some(seat) => Ok(seat),
        }
    }
}
