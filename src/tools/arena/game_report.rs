//! One game's line in the report.

use std::fmt;

use serde::Serialize;

use super::game::GameResult;
use crate::games::{EndReason, Seat, SeatSet};
use crate::protocol::TableId;

#[derive(Serialize)]
pub struct GameReport {
    /// From 1.
    pub number: u64,
    /// By seat.
    players: Vec<String>,
    /// Empty after a draw, and at the turn limit.
    pub winners: SeatSet,
    pub forfeits: SeatSet,
    /// Null for an unfinished game.
    pub reason: Option<EndReason>,
    actions: u64,
    /// Why each seat forfeited, and why the game is unfinished.
    pub errors: Vec<String>,
    pub table: Option<TableId>,
}

impl GameReport {
    pub fn new(result: &GameResult) -> Self {
        let GameResult {
            game,
            progress,
            outcome,
        } = result;
        let forfeits = progress.forfeited();
        let won = (outcome.iter()).find(|outcome| !game.series.game.is_turn_limit(outcome.reason));
        let causes = (progress.forfeits.iter()).map(|(seat, cause)| game.seat_error(*seat, cause));
        let name = |seat| game.player(seat).name().to_owned();
        Self {
            number: game.number + 1,
            players: game.seats().iter().map(name).collect(),
            // Of two programs that fail before the start, only one has resigned when the game ends.
            winners: won.map_or(SeatSet::EMPTY, |outcome| outcome.winners.minus(forfeits)),
            forfeits,
            reason: outcome.as_ref().ok().map(|outcome| outcome.reason),
            actions: progress.actions,
            errors: causes.chain(outcome.clone().err()).collect(),
            table: progress.table,
        }
    }
}

impl fmt::Display for GameReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let player = |(seat, name): (usize, &String)| match Seat::new(seat) {
            seat if self.winners.contains(seat) => format!("{name} (won)"),
            seat if self.forfeits.contains(seat) => format!("{name} (forfeit)"),
            _ => name.clone(),
        };
        let players: Vec<_> = self.players.iter().enumerate().map(player).collect();
        let reason = serde_json::to_value(self.reason).unwrap_or_default();
        let reason = reason.as_str().unwrap_or("unfinished");
        let (number, players, actions) = (self.number, players.join(", "), self.actions);
        let reason = if reason == "resignation" {
            "forfeit"
        } else {
            reason
        };
        let plural = if actions == 1 { "" } else { "s" };
        write!(
            f,
            "Game {number}: {players}; {reason} after {actions} action{plural}"
        )?;
        if let Some(table) = self.table {
            write!(f, "; /replay/{table}")?;
        }
        self.errors
            .iter()
            .try_for_each(|error| write!(f, "; {error}"))
    }
}
