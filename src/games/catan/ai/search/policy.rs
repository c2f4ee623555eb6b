//! Quick play by the net alone, for self-play and for looking ahead.

use super::plan::ActionList;
use super::planner::Planner;
use crate::games::catan::ai::scoring::{PositionScorer, shortfall};
use crate::games::catan::{Action, Card, Catan, Hand, Phase};
use crate::games::seat::Seat;

impl PositionScorer<'_> {
    /// What `seat`, which is due, does next. Only the last action may depend on chance.
    pub fn next_actions(&mut self, game: &Catan, seat: Seat) -> ActionList {
        let action = match game.phase {
            Phase::Roll => first_action_of_turn(game),
            Phase::Discard => Action::Discard {
                cards: self.best_discard(game, seat),
            },
            Phase::Main if has_no_options(game) => Action::EndTurn {},
            Phase::Main => return Planner::search(self, game, 1)[0].committed_actions(),
            _ => match self.best_choice(game) {
                Some((action, _)) => action,
                None => unreachable!("every phase has a legal action"),
            },
        };
        ActionList::from_iter([action])
    }
}

/// A Knight comes before the roll if it frees an own tile.
pub fn first_action_of_turn(game: &Catan) -> Action {
    let payout = game.board.payouts(game.robber)[game.on_turn.index()];
    if game.can_play(game.on_turn, Card::Knight) && payout * game.map.pips(game.robber) >= 2 {
        Action::PlayKnight {}
    } else {
        Action::Roll {}
    }
}

fn has_no_options(game: &Catan) -> bool {
    let player = game.player(game.on_turn);
    let affords = |cost| shortfall(player.hand, player.rates, cost) == 0;
    player.hand.at_least(player.rates).next().is_none()
        && ![Hand::ROAD, Hand::DEVELOPMENT_CARD, Hand::CITY]
            .into_iter()
            .any(affords)
        && !Card::ALL
            .into_iter()
            .any(|card| game.can_play(game.on_turn, card))
}
