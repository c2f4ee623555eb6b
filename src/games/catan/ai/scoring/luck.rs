//! How much each roll, draw and steal favoured each player, by the net's estimate.
//!
//! Luck is a result's value less the mean value of all possible results, so it averages zero
//! however wrong the net is. A game's result less its luck has the same mean as the result and
//! varies less, so that looking ahead, training and matches need fewer games.

use arrayvec::ArrayVec;

use super::scorer::{HandRater, PerSeat, PositionScorer};
use crate::games::catan::map::pips;
use crate::games::catan::{Action, Card, Catan, Hand, Tile};
use crate::games::chance::Chance;
use crate::games::seat::{MAX_SEATS, Seat};

/// The possible results of one action.
#[derive(Default)]
struct Results(ArrayVec<(u8, bool, PerSeat), 11>);

impl Results {
    fn add(&mut self, weight: u8, happened: bool, value: PerSeat) {
        self.0.push((weight, happened, value));
    }

    fn luck(&self) -> PerSeat {
        let total: f32 = self.0.iter().map(|(weight, ..)| f32::from(*weight)).sum();
        let mut luck = [0.0; MAX_SEATS];
        for (weight, happened, value) in &self.0 {
            let surprise = f32::from(*happened) - f32::from(*weight) / total;
            luck = std::array::from_fn(|index| luck[index] + surprise * value[index]);
        }
        luck
    }
}

impl PositionScorer<'_> {
    /// Plays a legal action, and returns each seat's luck in it.
    pub fn play_with_luck(
        &mut self,
        game: &mut Catan,
        seat: Seat,
        action: Action,
        chance: &mut impl Chance,
    ) -> PerSeat {
        let before = *game;
        game.play_unchecked(seat, action, chance);
        self.luck(&before, action, game)
    }

    /// Each seat's luck in `action`, which led from `before` to `after`.
    pub fn luck(&mut self, before: &Catan, action: Action, after: &Catan) -> PerSeat {
        let (seat, mut results) = (before.on_turn, Results::default());
        match action {
            Action::Roll {} => {
                let rolled = after.dice.map(|[a, b]| a + b);
                let rater = self.hand_rater(before);
                let sevens = !before.sevens_are_rerolled();
                for number in (2..=12).filter(|number| sevens || *number != 7) {
                    let ways = if number == 7 { 6 } else { pips(number) };
                    let value = self.value_of_roll(&rater, before, number);
                    results.add(ways, rolled == Some(number), value);
                }
            }
            Action::BuyCard {} => {
                for card in Card::ALL.into_iter().filter(|c| before.deck.count(*c) > 0) {
                    let (mut game, count) = (*before, before.deck.count(card));
                    game.buy_card(card, &mut |_| ());
                    let value = self.win_probabilities(&game);
                    results.add(count, after.deck.count(card) < count, value);
                }
            }
            Action::MoveRobber {
                rob: Some(victim), ..
            } => {
                for (resource, count) in before.hand(victim).iter() {
                    let mut game = *after;
                    game.players = before.players;
                    game.transfer(victim, seat, Hand::one(resource));
                    let value = self.value_before_spending(game);
                    results.add(count, after.hand(victim).count(resource) < count, value);
                }
            }
            _ => {}
        }
        results.luck()
    }

    /// A 7 is played by rules of thumb, because a search would cost more than all other rolls.
    fn value_of_roll(&mut self, rater: &HandRater, before: &Catan, number: u8) -> PerSeat {
        let mut game = *before;
        game.roll([number / 2, number - number / 2], &mut |_| ());
        if number != 7 {
            return self.rate_hands(rater, &game);
        }
        for seat in game.discarding.iter() {
            game.pay_bank(seat, game.hand(seat).largest_piles(game.discard_due(seat)));
        }
        let (to, victim) = likely_robbery(&game, self.rate_hands(rater, before));
        game.robber = to;
        if let Some(victim) = victim {
            game.transfer(victim, game.on_turn, game.hand(victim).largest_piles(1));
        }
        self.value_before_spending(game)
    }

    /// The net knows only the ends of turns. Cards that are about to be spent are valued best as
    /// those of the next player to roll.
    fn value_before_spending(&mut self, mut game: Catan) -> PerSeat {
        (game.rolled, game.short_turn) = (false, false);
        self.win_probabilities(&game)
    }
}

/// The robbery that takes most from those who are likeliest to win.
fn likely_robbery(game: &Catan, standings: PerSeat) -> (Tile, Option<Seat>) {
    let mut weights = standings;
    weights[game.on_turn.index()] = -1.0;
    let harm = |tile| {
        let payouts = game.board.payouts(tile).into_iter().zip(weights);
        let weighted: f32 = payouts
            .map(|(cards, weight)| f32::from(cards) * weight)
            .sum();
        weighted * f32::from(game.map.pips(tile))
    };
    let tiles = game.robber_tiles().iter().map(|tile| (tile, harm(tile)));
    let best = tiles.max_by(|a, b| a.1.total_cmp(&b.1));
    let to = best.map_or(game.robber, |(tile, _)| tile);
    let victims = game.victims(to).iter();
    let victim = victims.max_by(|a, b| weights[a.index()].total_cmp(&weights[b.index()]));
    (to, victim)
}
