//! Plays a move that is typed as a number, in words, or as a classic command array.

use super::CommandResult;
use crate::games::text::ParseError;
use crate::net::dialects::Out;
use crate::net::dialects::telnet::Telnet;
use crate::net::dialects::telnet::replies::Purpose;
use crate::net::dialects::telnet::screen::Screen;
use crate::protocol::Request;
use crate::protocol::request::Act;

impl Telnet {
    pub(super) fn play_number(&mut self, number: usize, out: &mut Out) -> CommandResult {
        if self.table.is_none() && self.list.get(number).is_some() {
            return Err(format!("type `join {number}` or `watch {number}`"));
        }
        let (board, context) = self.board()?;
        if let Some(act) = board.pick_move(number, &context, out) {
            self.play(act, out);
        }
        Ok(())
    }

    pub(super) fn play_array(&mut self, line: &str, out: &mut Out) -> CommandResult {
        let (board, context) = self.board()?;
        let act = board.parse_array(line, &context)?;
        self.play(act, out);
        Ok(())
    }

    pub(super) fn play_words(&mut self, line: &str, out: &mut Out) -> CommandResult {
        match self.parse_move(line) {
            Ok(act) => self.play(act, out),
            Err(ParseError::Invalid(message)) => out.say(message),
            Err(ParseError::NotAMove) => return Err(self.unknown_command(line)),
        }
        Ok(())
    }

    /// A game may have a move that is typed as `cancel`.
    pub(super) fn play_cancel(&mut self, out: &mut Out) -> CommandResult {
        let act = self.parse_move("cancel");
        self.play(act.map_err(|_| "there is nothing to cancel")?, out);
        Ok(())
    }

    fn parse_move(&mut self, line: &str) -> Result<Act, ParseError> {
        let (board, context) = self.board().map_err(|_| ParseError::NotAMove)?;
        board.parse_move(line, &context)
    }

    fn play(&mut self, act: Act, out: &mut Out) {
        self.request_for(Purpose::Move, Request::Act(act), out);
    }

    fn unknown_command(&self, line: &str) -> String {
        let word = line.split(' ').next().unwrap_or(line);
        match &self.table {
            _ if word == "play" => self.games.missing_game("play"),
            _ if self.games.find(word).is_some() => {
                format!("type `play {word}` to start against bots, or `new {word}` for friends")
            }
            Some(table) if table.board.is_some() => format!(
                "unknown command or move \"{word:.20}\". Type `moves`, `rules` or `help`, or `say` and your words to chat"
            ),
            Some(_) => format!(
                "unknown command \"{word:.20}\", and the game has not started. Type `help` or `who`"
            ),
            None => {
                let game = self.games.example();
                format!("unknown command \"{word:.20}\". Type `help`, `play {game}` or `list`")
            }
        }
    }
}
