//! States that one viewer cannot tell apart.

use crate::games::catan::Catan;
use crate::games::catan::development::Pile;
use crate::games::catan::hand::Hand;
use crate::games::chance::Chance;
use crate::games::game::Viewer;
use crate::games::seat::Seat;

const SWAPS: usize = 8;

pub fn reshuffled(game: &Catan, viewer: Viewer, chance: &mut impl Chance) -> Option<Catan> {
    let hidden = |shows: fn(&Catan, Seat, Viewer) -> bool| -> Vec<Seat> {
        let seats = game.seats.iter();
        seats.filter(|seat| !shows(game, *seat, viewer)).collect()
    };
    let (hands, piles) = (hidden(Catan::shows_hand), hidden(Catan::shows_cards));
    let mut other = *game;
    for _ in 0..SWAPS {
        other = swap_resources(other, &hands, chance).unwrap_or(other);
        other = swap_with_deck(other, &piles, chance).unwrap_or(other);
        other = swap_between_players(other, &piles, chance).unwrap_or(other);
    }
    (other != *game).then_some(other)
}

fn pick<T: Copy>(items: &[T], chance: &mut impl Chance) -> Option<T> {
    (!items.is_empty()).then(|| items[usize::from(chance.below(items.len() as u8))])
}

fn swap_resources(mut game: Catan, seats: &[Seat], chance: &mut impl Chance) -> Option<Catan> {
    let (one, another) = (pick(seats, chance)?, pick(seats, chance)?);
    let mut unpromised_card = |seat| {
        let hand = game.hand(seat);
        let spare = game.offers.promised_by(seat).lacks(hand);
        (!spare.is_empty()).then(|| Hand::one(spare.nth(chance.below(spare.total()))))
    };
    let (given, taken) = (unpromised_card(one)?, unpromised_card(another)?);
    game.transfer(one, another, given);
    game.transfer(another, one, taken);
    Some(game)
}

fn swap_with_deck(mut game: Catan, seats: &[Seat], chance: &mut impl Chance) -> Option<Catan> {
    let seat = pick(seats, chance)?;
    let mut deck = game.deck;
    exchange(&mut game, seat, &mut deck, chance)?;
    game.deck = deck;
    not_yet_won(game)
}

fn swap_between_players(
    mut game: Catan,
    seats: &[Seat],
    chance: &mut impl Chance,
) -> Option<Catan> {
    let seat = pick(seats, chance)?;
    let partner = pick(seats, chance).filter(|other| ![seat, game.on_turn].contains(other))?;
    let mut cards = game.player(partner).cards;
    exchange(&mut game, seat, &mut cards, chance)?;
    game.player_mut(partner).cards = cards;
    not_yet_won(game)
}

/// Everyone saw how many cards were bought in this turn, so a new card stays a new one.
fn exchange(game: &mut Catan, seat: Seat, pile: &mut Pile, chance: &mut impl Chance) -> Option<()> {
    let given = pick(&game.player(seat).cards.iter().collect::<Vec<_>>(), chance)?;
    let taken = pick(&pile.iter().collect::<Vec<_>>(), chance)?;
    pile.remove(taken);
    pile.add(given);
    game.player_mut(seat).cards.remove(given);
    game.player_mut(seat).cards.add(taken);
    if seat == game.on_turn && game.new_cards.count(given) > 0 {
        game.new_cards.remove(given);
        game.new_cards.add(taken);
    }
    Some(())
}

fn not_yet_won(game: Catan) -> Option<Catan> {
    (game.points(game.on_turn) < game.options.points_to_win).then_some(game)
}
