//! What comes after the present turn.

use crate::games::catan::Catan;
use crate::games::catan::state::SHORT_TURN_DISTANCE;
use crate::games::seat::Seat;

#[derive(Clone, Copy)]
pub struct TurnOrder {
    pub next_to_roll: Seat,
    pub rolls_without_sevens: u8,
    /// `None` unless turns are paired.
    paired_players: Option<u8>,
    short_turn_comes_first: bool,
}

impl TurnOrder {
    /// A turn whose dice have not been rolled counts as still to come.
    pub fn after(game: &Catan) -> Self {
        let players = game.seats.len() as u8;
        let next_to_roll = match (game.turn, game.rolled) {
            (0, _) => game.first,
            (_, true) => game.next_roller(),
            (_, false) => game.on_turn,
        };
        let rolls_made = game.turn.saturating_sub(u16::from(!game.rolled));
        let without_sevens = u16::from(game.options.no_sevens_rounds) * u16::from(players);
        Self {
            next_to_roll,
            rolls_without_sevens: without_sevens.saturating_sub(rolls_made) as u8,
            paired_players: game.has_paired_turns().then_some(players),
            short_turn_comes_first: game.rolled && !game.short_turn,
        }
    }

    /// For the player before whom `turns_until_roll` others roll.
    pub fn rolls_until_short_turn(&self, turns_until_roll: u8) -> Option<u8> {
        let players = self.paired_players?;
        let rolls = (turns_until_roll + players - SHORT_TURN_DISTANCE as u8) % players + 1;
        let is_next = rolls == players && self.short_turn_comes_first;
        Some(if is_next { 0 } else { rolls })
    }
}
