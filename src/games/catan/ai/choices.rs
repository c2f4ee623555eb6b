//! The decisions that are a single action: placing a free piece, moving the robber, discarding.

use super::appraiser::Appraiser;
use crate::games::catan::{Action, Catan, Hand, Phase, Tile};
use crate::games::chance::NoChance;
use crate::games::seat::{MAX_SEATS, Seat};

/// A starting settlement that gives this many pips fewer than the best is not looked at.
const HOPELESS_PIPS: u8 = 4;

impl Appraiser<'_> {
    /// Values what the player on turn may do in a setup, free road or robber phase.
    pub fn rate_choices(&mut self, game: &Catan, note: &mut impl FnMut(Action, f32)) {
        let mut try_out = |appraiser: &mut Self, action| {
            let mut after = *game;
            after.play_unchecked(game.on_turn, action, &mut NoChance);
            note(action, appraiser.value(&after, game.on_turn));
        };
        match game.phase {
            Phase::SetupSettlement => {
                let nodes = game.board.open_nodes().iter();
                let most = nodes.clone().map(|node| self.yields.at(node).total()).max();
                for at in nodes {
                    if Some(self.yields.at(at).total() + HOPELESS_PIPS) >= most {
                        try_out(self, Action::BuildSettlement { at });
                    }
                }
            }
            Phase::SetupRoad | Phase::FreeRoads => {
                for at in game.open_roads().iter() {
                    try_out(self, Action::BuildRoad { at });
                }
            }
            Phase::Robber => self.rate_robberies(game, note),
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

    /// The tile and the stolen card are valued apart, and added up.
    fn rate_robberies(&mut self, game: &Catan, note: &mut impl FnMut(Action, f32)) {
        let (seat, robbable) = (game.on_turn, game.robbable());
        let before = self.value(game, seat);
        let mut loot = [0.0; MAX_SEATS];
        for victim in robbable.iter() {
            loot[victim.index()] = self.value_after_steal(game, victim) - before;
        }
        let tiles = Tile::land().filter(|tile| *tile != game.robber);
        let hurts_others_only = |tile: &Tile| {
            let settlers = game.settlers(*tile);
            !settlers.is_empty() && !settlers.contains(seat)
        };
        let is_choosy = tiles.clone().any(|tile| hurts_others_only(&tile));
        let mut moved = *game;
        for to in tiles.filter(|tile| !is_choosy || hurts_others_only(tile)) {
            moved.robber = to;
            let value = self.value(&moved, seat);
            let victims = game.settlers(to).intersection(robbable);
            if victims.is_empty() {
                note(Action::MoveRobber { to, rob: None }, value);
            }
            for victim in victims.iter() {
                let rob = Some(victim);
                note(Action::MoveRobber { to, rob }, value + loot[victim.index()]);
            }
        }
    }

    fn value_after_steal(&mut self, game: &Catan, victim: Seat) -> f32 {
        let (seat, hand) = (game.on_turn, game.hand(victim));
        let (mut after, mut sum) = (*game, 0.0);
        for (resource, count) in hand.iter() {
            after.hand_over(victim, seat, Hand::one(resource));
            sum += f32::from(count) * self.value(&after, seat);
            after.hand_over(seat, victim, Hand::one(resource));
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
