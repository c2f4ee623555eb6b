//! The commands that need a table.

use super::CommandResult;
use super::lobby::DEFAULT_LEVEL;
use crate::games::text::message;
use crate::net::dialects::Out;
use crate::net::dialects::telnet::Telnet;
use crate::net::dialects::telnet::board::{Board, BoardContext};
use crate::net::dialects::telnet::command::TableCommand;
use crate::net::dialects::telnet::games::Games;
use crate::net::dialects::telnet::programs::Destination;
use crate::net::dialects::telnet::replies::Purpose;
use crate::net::dialects::telnet::screen::Screen;
use crate::net::dialects::telnet::settings::NewTable;
use crate::net::dialects::telnet::table::CurrentTable;
use crate::protocol::Request;
use crate::protocol::request::{AddBot, AtSeat, AtTable, Join, OneSeat, Say};

impl Telnet {
    pub(super) fn execute_at_table(
        &mut self,
        command: TableCommand,
        out: &mut Out,
    ) -> CommandResult {
        if let (TableCommand::Bot(level), Some(quick)) = (&command, self.quick_match) {
            self.create(NewTable::new(quick.game, quick.seats, *level), true, out);
            return Ok(());
        }
        let current = self.current_table(out)?;
        let table = current.id;
        match command {
            TableCommand::Who => current.show(&self.links, out),
            TableCommand::Invite => self.links.show_invitation(table, out),
            TableCommand::Board if current.board.is_none() => current.show(&self.links, out),
            TableCommand::Board => self.redraw(out),
            TableCommand::Hand => {
                let (board, context) = self.board(out)?;
                board.show_hand(&context, out)?;
            }
            TableCommand::Hide => {
                let (board, context) = self.board(out)?;
                if !board.hide_hand(&context, out) {
                    return Err(message!(out, "hide-usage"));
                }
                board.show(&context, out);
            }
            TableCommand::Moves => {
                let (board, context) = self.board(out)?;
                board.show_move_list(&context, out);
            }
            TableCommand::Log(count) => self.board(out)?.0.show_log(count, out),
            TableCommand::Score => {
                let (board, context) = self.board(out)?;
                out.say(
                    board
                        .score(&context)
                        .ok_or_else(|| message!(out, "no-score"))?,
                );
            }
            TableCommand::Costs => {
                let (board, context) = self.board(out)?;
                out.say(
                    board
                        .costs(&context)
                        .ok_or_else(|| message!(out, "no-costs"))?,
                );
            }
            TableCommand::Result => {
                if !current.show_result(out) {
                    return Err(message!(out, "not-over"));
                }
            }
            TableCommand::Seat(typed) => {
                let seat = current.find_seat(&typed);
                let (board, context) = self.board(out)?;
                if !seat.is_some_and(|seat| board.switch_to(seat, &context, out)) {
                    return Err(message!(out, "seat-not-here"));
                }
                board.show(&context, out);
            }
            TableCommand::Bot(level) => {
                let add = AddBot::built_in(table, level.unwrap_or(DEFAULT_LEVEL));
                self.request(Request::AddBot(add), out);
            }
            TableCommand::Program(typed) => {
                self.find_program(typed, Destination::Table(table), out)
            }
            TableCommand::Guest(_) if !current.is_host() => {
                return Err(message!(out, "guest-host-only"));
            }
            TableCommand::Guest(name) => {
                let seat = current.free_seat();
                let seat = Some(seat.ok_or_else(|| message!(out, "no-free-seat"))?);
                self.request(Request::Join(Join { table, seat, name }), out);
            }
            // A game may have a move that is typed as `remove`.
            TableCommand::Remove(typed) => match self.parse_move(&format!("remove {typed}"), out) {
                Ok(act) => self.play(act, out),
                Err(_) => self.remove(&typed, out)?,
            },
            TableCommand::Ban(typed) => self.ask_to_ban(&typed, out)?,
            TableCommand::GiveSeat(typed) => self.give_seat(&typed, out)?,
            TableCommand::Set(typed) => self.change_settings(&typed, out)?,
            TableCommand::Lock(locked) => self.lock(locked, out)?,
            TableCommand::Pause => self.pause(out)?,
            TableCommand::Unpause if !current.is_paused() => {
                return Err(message!(out, "not-paused"));
            }
            TableCommand::Unpause => self.request(Request::Unpause(AtTable { table }), out),
            TableCommand::Watchers => {
                if let Some(current) = &mut self.table {
                    current.show_watchers(out);
                }
            }
            TableCommand::Unwatch => self.stop_watching(out),
            TableCommand::Undo => {
                let undo = self.board(out)?.0.undo();
                self.request(Request::Undo(undo), out);
            }
            TableCommand::Hint => {
                let (board, context) = self.board(out)?;
                let hint = board.ask_for_hint(&context)?;
                self.request(Request::Hint(hint), out);
            }
            TableCommand::Clock => {
                if current
                    .info
                    .as_ref()
                    .is_some_and(|info| info.settings.clock.is_none())
                {
                    return Err(message!(out, "no-clock"));
                }
                let (board, context) = self.board(out)?;
                out.say(
                    board
                        .status_line(&context)
                        .ok_or_else(|| message!(out, "is-over"))?,
                );
            }
            TableCommand::ChatLog(count) => self.chat.show(table, count, out),
            TableCommand::Start => self.request(Request::Start(AtTable { table }), out),
            TableCommand::Say(text) => self.request(Request::Chat(Say { table, text }), out),
            TableCommand::Resign(typed) => {
                let seat = current.resigning_seat(typed.as_deref(), out.language())?;
                self.request(Request::Resign(AtSeat { table, seat }), out);
            }
            TableCommand::StandIn(typed) => {
                let seat = typed.and_then(|typed| current.find_seat(&typed));
                let seat = seat.ok_or_else(|| message!(out, "standin-usage"))?;
                self.request(Request::StandIn(OneSeat { table, seat }), out);
            }
            TableCommand::Leave => {
                let purpose = Purpose::Leave {
                    gives_up: current.is_playing(),
                };
                let leave = Request::Leave(AtSeat { table, seat: None });
                if current.is_playing() && current.is_slow() {
                    let question = message!(out, "ask-leave");
                    self.ask(&question, purpose, leave, out);
                } else {
                    self.cancel_rematch(out);
                    self.request_for(purpose, leave, out);
                }
            }
            TableCommand::Abort => self.request(Request::Abort(AtTable { table }), out),
            TableCommand::Rematch(accepts) => self.answer_rematch(accepts, out)?,
        }
        Ok(())
    }

    pub(super) fn current_table(&self, out: &Out) -> Result<&CurrentTable, String> {
        self.table
            .as_ref()
            .ok_or_else(|| no_table(&self.games, out))
    }

    /// The current game, or why there is none.
    pub fn board(&mut self, out: &Out) -> Result<(&mut Board, BoardContext), String> {
        let turns_elsewhere = self.turns_elsewhere();
        let table = self
            .table
            .as_mut()
            .ok_or_else(|| no_table(&self.games, out))?;
        let context = table.board_context(self.color, turns_elsewhere, out);
        Ok((
            table
                .board
                .as_mut()
                .ok_or_else(|| message!(out, "error-not-started"))?,
            context,
        ))
    }
}

fn no_table(games: &Games, out: &Out) -> String {
    let play = games.commands("play", out.language()).join(", ");
    message!(out, "no-table", play)
}
