//! Plays a move that is typed as a number, in words, or as a classic command array.

use super::CommandResult;
use crate::games::text::{ParseError, message};
use crate::net::dialects::Out;
use crate::net::dialects::telnet::Telnet;
use crate::net::dialects::telnet::command::words::{COMMANDS, without_subject, without_thanks};
use crate::net::dialects::telnet::replies::Purpose;
use crate::net::dialects::telnet::screen::Screen;
use crate::protocol::Request;
use crate::protocol::request::Act;

impl Telnet {
    pub(super) fn play_number(&mut self, number: usize, out: &mut Out) -> CommandResult {
        if self.table.is_none() && self.list.get(number).is_some() {
            return Err(message!(out, "number-usage", number));
        }
        let (board, context) = self.board(out)?;
        if let Some(act) = board.pick_move(number, &context, out) {
            self.play(act, out);
        }
        Ok(())
    }

    pub(super) fn play_array(&mut self, line: &str, out: &mut Out) -> CommandResult {
        let (board, context) = self.board(out)?;
        let act = board.parse_array(line, &context)?;
        self.play(act, out);
        Ok(())
    }

    pub(super) fn play_words(&mut self, line: &str, out: &mut Out) -> CommandResult {
        match self.parse_move(line, out) {
            Ok(act) => self.play(act, out),
            Err(ParseError::Invalid(message)) => out.say(message),
            Err(ParseError::NotAMove) => return Err(self.unknown_command(line, out.language())),
        }
        Ok(())
    }

    /// A game that has only English may have a move, such as `stand`, that is a command in another
    /// language. The move goes first.
    pub fn is_untranslated_move(&mut self, line: &str, out: &Out) -> bool {
        let board = self.table.as_ref().and_then(|table| table.board.as_ref());
        if board.is_none_or(|board| board.text().move_vocabulary().is_some()) {
            return false;
        }
        let line = line.to_lowercase();
        let english = COMMANDS.start_to_english(&line);
        let is_translated = english.is_some_and(|english| english != line)
            || without_subject(&line).or(without_thanks(&line)).is_some();
        is_translated && self.parse_move(&line, out).is_ok()
    }

    /// A game may have a move that is typed as `cancel`.
    pub(super) fn play_cancel(&mut self, out: &mut Out) -> CommandResult {
        let act = self.parse_move("cancel", out);
        self.play(act.map_err(|_| message!(out, "nothing-to-cancel"))?, out);
        Ok(())
    }

    pub(super) fn parse_move(&mut self, line: &str, out: &Out) -> Result<Act, ParseError> {
        let (board, context) = self.board(out).map_err(|_| ParseError::NotAMove)?;
        let parsed = board.parse_move(line, &context);
        match (parsed, board.text().move_vocabulary()) {
            (Err(ParseError::Invalid(error)), Some(words)) => {
                Err(ParseError::Invalid(words.quote_as_typed(&error, line)))
            }
            (parsed, _) => parsed,
        }
    }

    /// `yes` or `no`: to the question about `unconfirmed`, or else to whatever the game asks.
    pub(super) fn play_answer(
        &mut self,
        yes: bool,
        unconfirmed: Option<Act>,
        out: &mut Out,
    ) -> CommandResult {
        match unconfirmed {
            Some(act) if yes => self.request_for(Purpose::Move, Request::Act(act), out),
            Some(_) => out.say(message!(out, "nothing-played")),
            None => match self.parse_move(if yes { "yes" } else { "no" }, out) {
                Ok(act) => self.play(act, out),
                Err(ParseError::Invalid(message)) => out.say(message),
                Err(ParseError::NotAMove) => return Err(message!(out, "nothing-to-answer")),
            },
        }
        Ok(())
    }

    pub(super) fn play(&mut self, act: Act, out: &mut Out) {
        if let Ok((board, context)) = self.board(out)
            && let Some(act) = board.ask_to_confirm(act, &context, out)
        {
            self.request_for(Purpose::Move, Request::Act(act), out);
        }
    }
}
