//! Shows what the server sends unasked.

use super::Telnet;
use super::board::{Board, State};
use super::replies::Purpose;
use super::screen::Screen;
use crate::games::text::sentence;
use crate::games::{GameId, JsonError};
use crate::net::dialects::Out;
use crate::protocol::{Frame, Push, Pushed, Status, TableId, TableInfo};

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
        let push = match frame.decode()? {
            Pushed::State { table, game } => return self.on_state(table, game, frame, out),
            Pushed::Other(push) => *push,
        };
        match push {
            Push::Table(info) => self.on_table(info, out),
            Push::Chat(chat) if self.is_at(chat.table) => {
                self.mute_list.show_unless_muted(&chat, out)
            }
            Push::Replaced { table, .. } if self.is_at(table) => {
                out.say("You took your seat from another connection, so this one only watches.");
                out.say("Type `join` to play from here again.");
            }
            Push::Removed { table, .. } if self.is_at(table) => {
                out.say("The host has freed your seat.")
            }
            Push::Shutdown { message } => {
                out.say(sentence(&message));
                self.show_token(out);
            }
            _ => {}
        }
        Ok(())
    }

    fn is_at(&self, id: TableId) -> bool {
        self.table.as_ref().is_some_and(|table| table.id == id)
    }

    fn on_table(&mut self, info: TableInfo, out: &mut Out) {
        if self.is_new_quick_match(&info) {
            self.quick_match = None;
            out.say("Your quick match is ready.");
            self.enter_table(info.table, out);
        }
        let is_about_to_change = self.pending.iter().any(|purpose| match purpose {
            Purpose::SetUpTable => info.status == Status::Waiting,
            Purpose::Enter(table) => info.rematch == Some(*table),
            _ => false,
        });
        match &mut self.table {
            _ if is_about_to_change => {}
            Some(table) if table.id == info.table => table.update(info, &self.links, out),
            _ if info.status.is_over() => self.other_tables.retain(|id| *id != info.table),
            _ => {}
        }
    }

    /// It does not look at `quick_match`, because a match may be made just before `cancel` arrives.
    fn is_new_quick_match(&self, info: &TableInfo) -> bool {
        let me = self.me.map(|me| me.player);
        let is_seated = info
            .occupants()
            .any(|seat| seat.player == me && !seat.resigned);
        let is_known = self.is_at(info.table) || self.other_tables.contains(&info.table);
        info.settings.rated && info.status == Status::Playing && is_seated && !is_known
    }

    fn on_state(
        &mut self,
        id: TableId,
        game: GameId,
        frame: &Frame,
        out: &mut Out,
    ) -> Result<(), PushError> {
        let Some(table) = self.table.as_mut().filter(|table| table.id == id) else {
            return Ok(());
        };
        let state: State = serde_json::from_slice(frame.json())?;
        let (context, had_ended) = (table.board_context(self.color), table.has_ended());
        let board = match &mut table.board {
            Some(board) => board,
            None => {
                let text = self.games.text(game).ok_or(PushError::UnknownGame(game))?;
                let setup = state.setup.clone().ok_or(PushError::NoSetup)?;
                table.board.insert(Board::new(text, setup, &state)?)
            }
        };
        board.update(state, &context, out)?;
        if table.has_ended() && !had_ended {
            self.links.show_replay(id, out);
            out.say(if table.has_played() {
                "Type `rematch`, `play`, `list` or `quit`."
            } else {
                "Type `play`, `list` or `quit`."
            });
        }
        self.schedule_clock_warning(out);
        Ok(())
    }
}
