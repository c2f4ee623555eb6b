//! The decisions that are a single action: placing a free piece, moving the robber, discarding.

use crate::games::catan::ai::scoring::PositionScorer;
use crate::games::catan::{Action, Catan, Hand, Phase, Tile};
use crate::games::chance::NoChance;
use crate::games::seat::{MAX_SEATS, Seat};

/// A starting settlement is skipped if it trails the best by more pips than this.
const MAX_PIPS_BEHIND: u8 = 4;

impl PositionScorer<'_> {
    /// Values what the player on turn may do in a setup, free road or robber phase.
    pub fn rate_choices(&mut self, game: &Catan, record: &mut impl FnMut(Action, f32)) {
        let mut rate = |scorer: &mut Self, action| {
            let mut after = *game;
            after.play_unchecked(game.on_turn, action, &mut NoChance);
            record(action, scorer.value(&after, game.on_turn));
        };
        match game.phase {
            Phase::SetupSettlement => {
                let nodes = game.board.open_nodes().iter();
                let most = nodes.clone().map(|node| self.yields.at(node).total()).max();
                for at in nodes {
                    if Some(self.yields.at(at).total() + MAX_PIPS_BEHIND) >= most {
                        rate(self, Action::BuildSettlement { at });
                    }
                }
            }
            Phase::SetupRoad | Phase::FreeRoads => {
                for at in game.open_roads().iter() {
                    rate(self, Action::BuildRoad { at });
                }
            }
            Phase::Robber => self.rate_robberies(game, record),
            _ => {}
        }
    }

    pub fn best_choice(&mut self, game: &Catan) -> Option<(Action, f32)> {
        let mut best = None;
        self.rate_choices(game, &mut |action, value| {
            if best.is_none_or(|(_, most)| value > most) {
                best = Some((action, value));
            }
        });
        best
    }

    /// The tile and the stolen card are scored separately, and added up.
    fn rate_robberies(&mut self, game: &Catan, record: &mut impl FnMut(Action, f32)) {
        let (seat, robbable) = (game.on_turn, game.robbable());
        let before = self.value(game, seat);
        let mut steal_gain = [0.0; MAX_SEATS];
        for victim in robbable.iter() {
            steal_gain[victim.index()] = self.value_after_steal(game, victim) - before;
        }
        let tiles = game.robber_tiles().iter();
        let hurts_others_only = |tile: &Tile| {
            let seats_with_buildings = game.seats_with_buildings(*tile);
            !seats_with_buildings.is_empty() && !seats_with_buildings.contains(seat)
        };
        let can_spare_itself = tiles.clone().any(|tile| hurts_others_only(&tile));
        let mut moved = *game;
        for to in tiles.filter(|tile| !can_spare_itself || hurts_others_only(tile)) {
            moved.robber = to;
            let value = self.value(&moved, seat);
            let victims = game.seats_with_buildings(to).intersection(robbable);
            if victims.is_empty() {
                record(Action::MoveRobber { to, rob: None }, value);
            }
            for victim in victims.iter() {
                let rob = Some(victim);
                record(
                    Action::MoveRobber { to, rob },
                    value + steal_gain[victim.index()],
                );
            }
        }
    }

    fn value_after_steal(&mut self, game: &Catan, victim: Seat) -> f32 {
        let (seat, hand) = (game.on_turn, game.hand(victim));
        let (mut after, mut sum) = (*game, 0.0);
        for (resource, count) in hand.iter() {
            after.transfer(victim, seat, Hand::one(resource));
            sum += f32::from(count) * self.value(&after, seat);
            after.transfer(seat, victim, Hand::one(resource));
        }
        sum / f32::from(hand.total())
    }

    /// Drops the card that is missed least, one at a time.
    pub fn best_discard(&mut self, game: &Catan, seat: Seat) -> Hand {
        let mut kept = game.hand(seat);
        let mut scratch = *game;
        for _ in 0..game.discard_due(seat) {
            let options = kept.iter().map(|(r, _)| kept.minus(Hand::one(r)));
            kept = self.best_hand(&mut scratch, seat, options).unwrap_or(kept);
        }
        game.hand(seat).minus(kept)
    }

    /// Which of `hands` is best for `seat`, whose hand in `scratch` is overwritten.
    pub fn best_hand(
        &mut self,
        scratch: &mut Catan,
        seat: Seat,
        mut hands: impl Iterator<Item = Hand> + Clone,
    ) -> Option<Hand> {
        if hands.clone().nth(1).is_none() {
            return hands.next();
        }
        let valued = hands.map(|hand| {
            scratch.player_mut(seat).hand = hand;
            (hand, self.value(scratch, seat))
        });
        let best = valued.max_by(|a, b| a.1.total_cmp(&b.1));
        best.map(|(hand, _)| hand)
    }
}
