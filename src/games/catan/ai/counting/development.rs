//! What the others' unplayed development cards are likely to be.

use super::draw_weighted;
use crate::games::catan::development::Pile;
use crate::games::catan::{Card, Catan, Event, View};
use crate::games::chance::FastChance;
use crate::games::seat::{MAX_SEATS, Seat};

/// The probability that a player keeps a playable card for one more turn.
const KEEP_PROBABILITY: f32 = 0.6;

#[derive(Default)]
pub struct DevelopmentCounter {
    /// For each unplayed development card, oldest first, the turns in which it was playable.
    turns_held: [Vec<u8>; MAX_SEATS],
    /// The player on turn, and how many cards they began it with. None once they play one.
    could_play: Option<(Seat, usize)>,
}

impl DevelopmentCounter {
    pub fn observe(&mut self, event: Event) {
        match event {
            Event::BoughtCard { seat, .. } => self.turns_held[seat.index()].push(0),
            Event::PlayedCard { seat, .. } => {
                // The newest card that was playable is the likeliest to be the one.
                let playable = self.could_play.take().map_or(1, |(_, held)| held);
                let (held, newest) = (&mut self.turns_held[seat.index()], playable.max(1) - 1);
                if newest < held.len() {
                    held.remove(newest);
                }
            }
            Event::TurnStarted { seat, .. } => {
                let next = (seat, self.turns_held[seat.index()].len());
                if let Some((last, held)) = self.could_play.replace(next) {
                    for turns in self.turns_held[last.index()].iter_mut().take(held) {
                        *turns = turns.saturating_add(1);
                    }
                }
            }
            _ => {}
        }
    }

    /// Deals the cards that `view` hides again, by their probabilities.
    pub fn deal(&self, state: &mut Catan, view: &View, chance: &mut FastChance) {
        let hidden = || view.players.iter().filter(|player| player.cards.is_none());
        for player in hidden() {
            for card in std::mem::take(&mut state.player_mut(player.seat).cards).iter() {
                state.deck.add(card);
            }
        }
        for player in hidden() {
            for position in 0..player.card_count.into() {
                self.deal_card(state, player.seat, position, chance);
            }
        }
    }

    /// A card that stays unplayed for longer is more likely to be a Victory Point.
    fn deal_card(&self, state: &mut Catan, seat: Seat, position: usize, chance: &mut FastChance) {
        let turns = self.turns_held[seat.index()].get(position).copied();
        let would_have_won = state.points(seat) + 1 >= state.options.points_to_win;
        let likelihood = |card| match card {
            Card::VictoryPoint if would_have_won => f32::MIN_POSITIVE,
            Card::VictoryPoint => 1.0,
            _ => KEEP_PROBABILITY.powi(turns.unwrap_or(0).min(6).into()),
        };
        let deck: Pile = state.deck;
        if let Some(card) = draw_weighted(deck.iter().map(|card| (card, likelihood(card))), chance)
        {
            state.deck.remove(card);
            state.player_mut(seat).cards.add(card);
        }
    }
}
