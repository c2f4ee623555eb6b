//! Shows what the server sends unasked.

use std::sync::Arc;
use std::time::Duration;

use super::board::{Board, Decoded};
use super::names::{self, Names};
use super::replies::Purpose;
use super::screen::Screen;
use super::{Telnet, language};
use crate::games::text::message;
use crate::games::{GameId, JsonError};
use crate::net::dialects::Out;
use crate::protocol::{Failure, Frame, Origin, Push, Pushed, Status, TableId, TableInfo};

/// Its message is logged, so it quotes nothing from the push, which may hold a player's secrets.
#[derive(Debug, thiserror::Error)]
pub(super) enum PushError {
    #[error("it is not a known push ({:?})", .0.classify())]
    Malformed(#[from] serde_json::Error),
    #[error("its game cannot read it, at {:?}", .0.path)]
    Unreadable(#[from] JsonError),
    #[error("this server does not have the game {0}")]
    UnknownGame(GameId),
    #[error("the first state has no setup")]
    NoSetup,
}

impl Telnet {
    pub(super) fn handle_push(&mut self, frame: &Frame, out: &mut Out) -> Result<(), PushError> {
        let board = self.table.as_ref().and_then(|table| table.board.as_ref());
        let is_prompting = board.is_some_and(Board::is_prompting);
        out.window.needs_line_break = is_prompting && !out.window.echoes;
        let pushed = frame.shared(|| frame.decode())?;
        if !matches!(&*pushed, Pushed::Other(push) if matches!(&**push, Push::Chat(chat) if chat.earlier))
        {
            self.show_earlier_chat(out);
        }
        let push = match &*pushed {
            Pushed::State { table, game } => return self.on_state(*table, *game, frame, out),
            Pushed::Other(push) => &**push,
        };
        match *push {
            Push::Table(ref info) => {
                let language = out.language();
                let names = language::shared(frame, language, || names::by_seat(info, language));
                self.on_table(info, names, out);
            }
            Push::Chat(ref chat) if self.is_at(chat.table) => {
                let is_own = self.player() == Some(chat.player);
                out.window.needs_line_break = !out.window.echoes && !is_own && !chat.earlier;
                if chat.earlier {
                    out.set_timer(Duration::ZERO);
                }
                self.chat.add(chat, frame, out);
            }
            Push::Note { table, ref note } if self.is_at(table) => {
                if let Ok((board, context)) = self.board(out) {
                    board.on_note(note, &context, out);
                }
            }
            Push::Error { ref failure, .. } => self.on_quick_match_error(failure, out),
            Push::Replaced { table, .. } if self.is_at(table) => {
                out.say(message!(out, "replaced"));
                out.say(message!(out, "replaced-advice"));
            }
            Push::Removed { table, seat } => {
                if let Some(current) = self.table.as_mut().filter(|current| current.id == table) {
                    current.on_removed(seat);
                }
            }
            Push::Banned { table } => self.on_banned(table, out),
            Push::RolledBack { table } if self.is_at(table) => {
                out.say(message!(out, "rolled-back"));
                // The board may have shown an ending, or a game that has not started any more.
                self.enter_table(table, out);
            }
            Push::TableGone { table } => self.on_table_gone(table, out),
            Push::MineUpdate {
                ref tables,
                ref gone,
            } => self.on_mine_update(tables.clone(), gone, out),
            Push::StandingsUpdate(ref standings) => self.on_standings_update(standings, out),
            Push::SignedOut => self.on_signed_out(out),
            Push::Shutdown { .. } => {
                out.say(message!(out, "shutdown"));
                self.show_token(out);
            }
            _ => {}
        }
        Ok(())
    }

    fn on_banned(&mut self, id: TableId, out: &mut Out) {
        self.other_tables.retain(|other| *other != id);
        if let Some(table) = self.table.take_if(|table| table.id == id) {
            self.reminder_at = None;
            out.say(message!(out, "banned", was_playing = table.is_playing()));
            out.say(message!(out, "what-next"));
        }
    }

    fn on_table_gone(&mut self, id: TableId, out: &mut Out) {
        self.other_tables.retain(|other| *other != id);
        if self.table.take_if(|table| table.id == id).is_some() {
            self.reminder_at = None;
            out.say(message!(out, "table-gone"));
        }
    }

    fn on_quick_match_error(&mut self, failure: &Failure, out: &mut Out) {
        (self.quick_match, self.reminder_at) = (None, None);
        self.show_error(failure, out);
        out.say(message!(out, "quick-failed"));
    }

    fn on_table(&mut self, info: &TableInfo, names: Arc<Names>, out: &mut Out) {
        if self.is_own_rematch(info) {
            self.on_rematch_table(info, out);
        }
        if info.tournament.is_some() && self.is_new_game(info) {
            self.on_tournament_game(info, out);
        }
        // A match may be made just before `cancel` arrives, so `quick_match` does not matter.
        if info.settings.rated && self.is_new_game(info) {
            self.quick_match = None;
            out.say(message!(out, "quick-ready"));
            self.enter_table(info.table, out);
        }
        let is_setting_up = |purpose: &Purpose| matches!(purpose, Purpose::SetUpTable);
        let is_about_to_change =
            info.status == Status::Waiting && self.pending.iter().any(is_setting_up);
        match &mut self.table {
            _ if is_about_to_change => {}
            Some(table) if table.id == info.table => table.update(info, names, &self.links, out),
            _ if info.status.is_over() => self.other_tables.retain(|id| *id != info.table),
            _ => {}
        }
    }

    /// Its first push may come before the reply to `rematch`.
    fn is_own_rematch(&self, info: &TableInfo) -> bool {
        let is_asking = matches!(self.pending.front(), Some(Purpose::Rematch));
        let is_offered = (self.table.as_ref()).is_some_and(|table| table.is_rematch(info.table));
        info.origin == Origin::Rematch && !self.is_known(info.table) && (is_asking || is_offered)
    }

    /// Whether the player has a seat in a running game that this terminal did not know.
    fn is_new_game(&self, info: &TableInfo) -> bool {
        let me = self.player();
        let is_seated = info
            .occupants()
            .any(|seat| seat.player == me && !seat.resigned);
        let is_new = info.status == Status::Playing && !self.is_known(info.table);
        is_seated && is_new
    }

    fn is_known(&self, id: TableId) -> bool {
        self.is_at(id) || self.other_tables.contains(&id)
    }

    fn on_state(
        &mut self,
        id: TableId,
        game: GameId,
        frame: &Frame,
        out: &mut Out,
    ) -> Result<(), PushError> {
        let turns_elsewhere = self.turns_elsewhere();
        let Some(table) = self.table.as_mut().filter(|table| table.id == id) else {
            return Ok(());
        };
        let text = self.games.text(game).ok_or(PushError::UnknownGame(game))?;
        let decoded = Decoded::of(frame, text, table.board.as_ref().map(Board::setup))?;
        let (context, had_ended) = (
            table.board_context(self.color, turns_elsewhere, out),
            table.has_ended(),
        );
        let board = match &mut table.board {
            Some(board) => board,
            None => (table.board).insert(Board::new(text, &decoded).ok_or(PushError::NoSetup)?),
        };
        board.update(decoded, &context, out)?;
        if table.has_ended() && !had_ended {
            table.show_result(out);
            self.links.show_replay(id, out);
            let is_in_a_tournament =
                (table.info.as_ref()).is_some_and(|info| info.tournament.is_some());
            out.say(if is_in_a_tournament && table.has_played() {
                message!(out, "after-tournament-game")
            } else if table.has_played()
                && !self.games.get(game).is_some_and(|game| game.has_analysis())
            {
                message!(out, "after-game-without-analysis")
            } else if table.has_played() {
                message!(out, "after-game")
            } else {
                message!(out, "after-watching")
            });
            context.turns_elsewhere_line().inspect(|line| out.say(line));
        }
        self.schedule_clock_warning(out);
        Ok(())
    }
}
