//! Every constant of the search and of trading. `tune_catan tune` compares other values with these.
//!
//! A gain is a rise in the probability of winning. A relative gain is about the rise in the
//! logarithm of the odds, which means as much to a player who trails as to one who leads.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// Over how many samples of the hidden cards the net's estimates are averaged.
    pub samples: usize,
    /// The largest random error in a score, as a share of it.
    pub noise: f32,

    /// How many moves are compared by looking ahead, and the width of the search for them.
    pub candidates: usize,
    /// For how many rounds a move is played on.
    pub rollout_rounds: u16,
    /// The share of a rollout's value that is taken after its first turn, and not at its end.
    pub next_turn_weight: f32,
    /// As how many rollouts the net's own estimate of a move counts.
    pub net_weight: f32,
    /// The standard deviation of the difference between two rollouts, until enough are measured.
    pub rollout_deviation: f32,
    /// A move is dropped when it trails by this many standard errors.
    pub confidence: f32,
    /// Setup has no dice, so its rollouts differ only in this noise on the scores.
    pub setup_noise: f32,

    /// Terms of others are accepted if the own gain, less this share of the partner's,
    pub partners_share: f32,
    /// is at least this, as a relative gain.
    pub min_gain_to_accept: f32,
    /// Whether others' terms may leave it with fewer cards.
    pub accepts_fewer_cards: bool,
    /// The same two numbers as the others are assumed to have them,
    pub assumed_share: f32,
    pub assumed_min_gain: f32,
    /// and how far their idea of a relative gain typically is from the net's.
    pub assumed_error: f32,
    /// The least relative gain, times the probability of a yes, that is worth an offer.
    pub min_gain_to_offer: f32,
    /// The least probability of a yes for which a player is asked, or sent a counter-offer.
    pub min_hope: f32,
    /// For how many of the most promising terms the turn is planned.
    pub terms_planned: usize,
    pub offers_per_turn: u8,
    /// Each time a player has turned down this many in a row, they are left alone a round longer.
    pub refusals_per_rest: u8,
    /// Whether its own offers may ask for more cards than they give.
    pub asks_more: bool,
}

impl Settings {
    pub const HARD: Self = Self {
        samples: 4,
        noise: 0.0,
        candidates: 3,
        rollout_rounds: 1,
        next_turn_weight: 0.3,
        net_weight: 2.0,
        rollout_deviation: 0.025,
        confidence: 2.5,
        setup_noise: 0.06,
        partners_share: 0.3,
        min_gain_to_accept: 0.01,
        accepts_fewer_cards: false,
        assumed_share: 0.17,
        assumed_min_gain: 0.005,
        assumed_error: 0.02,
        min_gain_to_offer: 0.015,
        min_hope: 0.1,
        terms_planned: 8,
        offers_per_turn: 3,
        refusals_per_rest: 3,
        asks_more: true,
    };

    pub const MEDIUM: Self = Self {
        samples: 1,
        noise: 0.24,
        candidates: 1,
        partners_share: 0.0,
        min_gain_to_accept: 0.0,
        accepts_fewer_cards: true,
        min_gain_to_offer: 0.03,
        terms_planned: 4,
        offers_per_turn: 1,
        refusals_per_rest: 2,
        asks_more: false,
        ..Self::HARD
    };
}

// The limits below are for the people at the table, and are not tuned for strength.

/// Nobody who shows this few points less than the goal is traded with.
pub const CLOSE_TO_WINNING: u8 = 2;
/// After this many offers that led to no trade, a bot makes no more in that turn.
pub const FAILED_OFFERS_PER_TURN: u8 = 2;
pub const COUNTERS_PER_TURN: u8 = 2;
/// An offer gets no counter-offer once this many others have made one.
pub const MAX_OPEN_COUNTERS: usize = 2;
/// Terms that led to no trade are not proposed again for this many rounds.
pub const ROUNDS_BEFORE_REPEATING: u16 = 2;
/// The most rounds for which a player who keeps saying no, or says nothing, is left alone.
pub const MAX_REST: u8 = 4;
