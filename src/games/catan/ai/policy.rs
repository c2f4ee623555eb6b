//! Quick play by the net alone, for self-play and for looking ahead.

use super::appraiser::Appraiser;
use super::features::shortfall;
use super::planner::{Planner, Steps};
use crate::games::catan::{Action, Card, Catan, Hand, Phase};
use crate::games::chance::Chance;
use crate::games::game::Game;
use crate::games::seat::Seat;

impl Appraiser<'_> {
    /// Plays for whoever is due, up to the next point at which luck has a say.
    pub fn advance(&mut self, game: &mut Catan, chance: &mut impl Chance) {
        let Some(seat) = game.due().first() else {
            return;
        };
        let action = match game.phase {
            Phase::Roll => opening_of_turn(game),
            Phase::Discard => Action::Discard {
                cards: self.best_discard(game, seat),
            },
            Phase::Main if has_no_options(game) => Action::EndTurn {},
            Phase::Main => {
                let steps = Planner::search(self, game, 1)[0].commitment();
                return follow(game, seat, &steps, chance);
            }
            _ => match self.best_choice(game) {
                Some((action, _)) => action,
                None => unreachable!("every phase has a legal action"),
            },
        };
        game.play_unchecked(seat, action, chance);
    }
}

/// Plays the steps, unless the game ends first.
pub fn follow(game: &mut Catan, seat: Seat, steps: &Steps, chance: &mut impl Chance) {
    for action in steps {
        if game.phase != Phase::Over {
            game.play_unchecked(seat, *action, chance);
        }
    }
}

/// A Knight comes before the roll if it frees an own tile.
pub fn opening_of_turn(game: &Catan) -> Action {
    let stake = game.board.stakes(game.robber)[game.on_turn.index()];
    if game.can_play(game.on_turn, Card::Knight) && stake * game.map.pips(game.robber) >= 2 {
        Action::PlayKnight {}
    } else {
        Action::Roll {}
    }
}

fn has_no_options(game: &Catan) -> bool {
    let player = game.player(game.on_turn);
    let affords = |cost| shortfall(player.hand, player.rates, cost) == 0;
    player.hand.reaching(player.rates).next().is_none()
        && ![Hand::ROAD, Hand::DEVELOPMENT_CARD, Hand::CITY]
            .into_iter()
            .any(affords)
        && !Card::ALL
            .into_iter()
            .any(|card| game.can_play(game.on_turn, card))
}
