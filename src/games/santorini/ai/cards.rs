//! Which card to choose or offer, by the table of pairings. A little noise keeps games varied.

use crate::games::chance::FastChance;
use crate::games::santorini::gods::God;
use crate::games::santorini::pairings::{first_seat_wins, is_lopsided};
use crate::games::santorini::state::Santorini;
use crate::games::santorini::view::TurnStep;

/// The most points of percent that are added at random to a card's worth.
const NOISE: usize = 12;
/// Few pairs are even, and a bot should not always offer the same. It stays below the worth of
/// any offer that is not lopsided.
const FIRST_OFFER_NOISE: usize = 25;

/// The best of `allowed`, which is not empty.
pub fn best_card(game: &Santorini, allowed: &[God], chance: &mut FastChance) -> God {
    let offered: Vec<_> = game.offered.iter().collect();
    let worth = |card: God| match (game.step, &offered[..]) {
        (TurnStep::Offer, [other]) => second_seats_share_of_offer(card, *other),
        (TurnStep::Offer, _) => {
            let shares =
                rivals(card, allowed).map(|other| second_seats_share_of_offer(card, other));
            shares.max().unwrap_or(0)
        }
        (_, [one, other]) => percent(card, if card == *one { *other } else { *one }),
        _ if game.is_first_seats_turn() => {
            // The enemy sees this card, and may well answer with the best against it.
            let shares: Vec<_> = rivals(card, allowed)
                .map(|rival| percent(card, rival))
                .collect();
            let mean = shares.iter().sum::<usize>() / shares.len().max(1);
            (mean + shares.iter().min().unwrap_or(&0)) / 2
        }
        _ => 100 - percent(game.position.enemy_card, card),
    };
    let noise = match (game.step, offered.len()) {
        (TurnStep::Offer, 0) => FIRST_OFFER_NOISE,
        // Between two cards there is no variety to gain.
        (_, 2) => 0,
        _ => NOISE,
    };
    let best = allowed
        .iter()
        .max_by_key(|card| worth(**card) + chance.index(noise));
    best.copied().unwrap_or_default()
}

fn percent(first: God, second: God) -> usize {
    first_seat_wins(first, second).map_or(50, usize::from)
}

fn rivals(card: God, cards: &[God]) -> impl Iterator<Item = God> {
    cards
        .iter()
        .copied()
        .filter(move |rival| card.may_meet(*rival))
}

/// What is left to the second seat once the first has taken the better of two cards. An offer that
/// can make a lopsided game is worth nothing, so that noise never picks it.
fn second_seats_share_of_offer(one: God, other: God) -> usize {
    if is_lopsided(one, other) || is_lopsided(other, one) {
        return 0;
    }
    100 - percent(one, other).max(percent(other, one))
}
