//! The chances of winning in a position, remembering what the last position had in common with it.

use super::features::Standing;
use super::net::{Inputs, Net, Sums, WIDE};
use super::survey::{Horizons, Survey, Yields};
use crate::games::ai::{Budget, Meter};
use crate::games::catan::{Catan, EdgeSet, NodeSet};
use crate::games::chance::FastChance;
use crate::games::seat::{MAX_SEATS, Seat};

/// No estimate is as good as a win in hand.
pub const ALMOST_CERTAIN: f32 = 0.999;

/// Values positions on one map.
pub struct Appraiser<'a> {
    net: &'a Net,
    pub yields: Yields,
    pub meter: Meter,
    /// By what share a value may be misjudged.
    blur: f32,
    luck: FastChance,
    pieces: Option<[(EdgeSet, NodeSet, NodeSet); MAX_SEATS]>,
    memories: [Memory; MAX_SEATS],
    inputs: Inputs,
}

#[derive(Clone, Copy)]
struct Memory {
    survey: Option<Survey>,
    survey_sums: Sums,
    standing: Option<Standing>,
    /// The exponential of the score.
    strength: f32,
}

impl<'a> Appraiser<'a> {
    pub fn new(net: &'a Net, game: &Catan, budget: Budget) -> Self {
        let blank = Memory {
            survey: None,
            survey_sums: [0.0; WIDE],
            standing: None,
            strength: 0.0,
        };
        Self {
            net,
            meter: Meter::start(budget),
            yields: Yields::of(&game.map),
            blur: 0.0,
            luck: FastChance::new(0),
            pieces: None,
            memories: [blank; MAX_SEATS],
            inputs: Inputs::new(),
        }
    }

    pub fn set_blur(&mut self, blur: f32, seed: u64) {
        (self.blur, self.luck) = (blur, FastChance::new(seed));
    }

    /// The chance that `seat` wins if the player on turn does nothing more.
    pub fn value(&mut self, game: &Catan, seat: Seat) -> f32 {
        let chance = self.chances(game)[seat.index()];
        if game.outcome.is_some() {
            return chance;
        }
        let error = self.blur * (2.0 * self.luck.fraction() - 1.0);
        chance * (1.0 + error * (1.0 - chance)) * ALMOST_CERTAIN
    }

    pub fn chances(&mut self, game: &Catan) -> [f32; MAX_SEATS] {
        self.meter.count_node();
        let mut strengths = [0.0; MAX_SEATS];
        if let Some(outcome) = game.outcome {
            for seat in outcome.winners.iter() {
                strengths[seat.index()] = 1.0;
            }
        } else {
            self.resurvey(game);
            for (seat, standing) in Standing::of_all(game) {
                strengths[seat.index()] = self.strength(seat, standing);
            }
        }
        let scale = strengths.iter().sum::<f32>().recip();
        strengths.map(|strength| strength * scale)
    }

    fn strength(&mut self, seat: Seat, standing: Standing) -> f32 {
        let memory = &mut self.memories[seat.index()];
        if memory.standing != Some(standing) {
            standing.encode(&mut self.inputs);
            let sums = self.net.add(&memory.survey_sums, self.inputs.entries());
            memory.strength = self.net.score(&sums).clamp(-40.0, 40.0).exp();
            memory.standing = Some(standing);
        }
        memory.strength
    }

    fn resurvey(&mut self, game: &Catan) {
        let pieces = Some(std::array::from_fn(|index| {
            let estate = game.estate(Seat::new(index));
            (estate.roads, estate.settlements, estate.cities)
        }));
        if pieces == self.pieces {
            return;
        }
        self.pieces = pieces;
        let horizons = Horizons::of(game);
        for seat in game.seats.iter() {
            let survey = Survey::of(game, seat, &self.yields, &horizons);
            let memory = &mut self.memories[seat.index()];
            if memory.survey != Some(survey) {
                memory.survey = Some(survey);
                survey.encode(&mut self.inputs);
                memory.survey_sums = self.net.add(&[0.0; WIDE], self.inputs.entries());
                memory.standing = None;
            }
        }
    }
}
