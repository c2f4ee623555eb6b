//! What a trade does to the two sides' probabilities of winning.

use arrayvec::ArrayVec;

use super::card_counter::CardCounter;
use super::planner::Planner;
use super::scorer::{HandRater, PerSeat, PositionScorer, shares};
use super::settings::Settings;
use super::terms::Terms;
use crate::games::catan::{Catan, Hand};
use crate::games::seat::{MAX_SEATS, Seat, SeatSet};

/// How the cards of the player on turn are valued. The other side's are valued as they lie.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    /// By the net alone, to pick terms that are worth planning for.
    Quick,
    /// By the best plan for the rest of the turn.
    Planned,
}

/// One trade with one partner, on average over the hands with which the partner could pay.
#[derive(Clone, Copy)]
pub struct Rating {
    pub partner: Seat,
    /// The own relative gain.
    pub gain: f32,
    /// `gain` less the bot's share of the partner's gain.
    pub surplus: f32,
    /// The probability that the partner can pay and agrees.
    pub hope: f32,
}

/// A sample of the hidden cards.
struct Sample<'a> {
    game: &'a Catan,
    /// The win probabilities after a turn without a trade.
    without: PerSeat,
    hand_raters: [Option<HandRater>; MAX_SEATS],
}

/// A hand that a partner may hold.
struct Case {
    sample: usize,
    partner: Seat,
    hand: Hand,
    probability: f32,
}

pub struct TradeRater<'a, 'net> {
    scorer: &'a mut PositionScorer<'net>,
    settings: &'a Settings,
    seat: Seat,
    samples: Vec<Sample<'a>>,
    cases: Vec<Case>,
}

impl<'a, 'net> TradeRater<'a, 'net> {
    /// `states` is not empty. On turn one is enough, because the bot knows its own cards.
    pub fn new(
        scorer: &'a mut PositionScorer<'net>,
        settings: &'a Settings,
        seat: Seat,
        states: &'a [Catan],
        counter: &CardCounter,
    ) -> Self {
        let on_turn = states[0].on_turn;
        let mut samples = Vec::new();
        for game in states {
            if samples.is_empty() || (seat != on_turn && !scorer.budget.is_spent()) {
                samples.push(Sample::new(scorer, game, seat));
            }
        }
        let mut cases = Vec::new();
        if seat == on_turn {
            for partner in states[0].others(seat).iter() {
                let hands = counter.likeliest_hands(partner, settings.samples);
                cases.extend(hands.into_iter().map(|(hand, probability)| Case {
                    sample: 0,
                    partner,
                    hand,
                    probability,
                }));
            }
        } else {
            cases.extend((0..samples.len()).map(|sample| Case {
                sample,
                partner: on_turn,
                hand: samples[sample].game.hand(on_turn),
                probability: (samples.len() as f32).recip(),
            }));
        }
        Self {
            scorer,
            settings,
            seat,
            samples,
            cases,
        }
    }

    pub fn is_out_of_time(&self) -> bool {
        self.scorer.budget.is_spent()
    }

    /// A rating for each of `partners` who may be able to pay. `terms` are as the bot sees them.
    pub fn rate(
        &mut self,
        terms: Terms,
        partners: SeatSet,
        method: Method,
    ) -> ArrayVec<Rating, MAX_SEATS> {
        let (seat, settings) = (self.seat, self.settings);
        let Some(own_hand) = terms.applied_to(self.samples[0].game.hand(seat)) else {
            return ArrayVec::new();
        };
        let mut sums = [[0.0; 4]; MAX_SEATS];
        let mut own_turn = None;
        for case in self.cases.iter().filter(|c| partners.contains(c.partner)) {
            let Some(partners_hand) = terms.reversed().applied_to(case.hand) else {
                continue;
            };
            let (sample, scorer) = (&self.samples[case.sample], &mut *self.scorer);
            let with = if seat == sample.game.on_turn {
                let turn = own_turn.get_or_insert_with(|| sample.turn(scorer, own_hand, method));
                sample.with_hand(scorer, *turn, case.partner, [case.hand, partners_hand])
            } else {
                let turn = sample.turn(scorer, partners_hand, method);
                sample.with_hand(scorer, turn, seat, [sample.game.hand(seat), own_hand])
            };
            let surplus =
                |[seat, other]: [Seat; 2], share| sample.surplus(with, seat, other, share);
            let margin =
                surplus([case.partner, seat], settings.assumed_share) - settings.assumed_min_gain;
            let values = [
                1.0,
                surplus([seat, case.partner], 0.0),
                surplus([seat, case.partner], settings.partners_share),
                (1.0 + (-margin / settings.assumed_error).exp()).recip(),
            ];
            for (sum, value) in sums[case.partner.index()].iter_mut().zip(values) {
                *sum += case.probability * value;
            }
        }
        let rating = |partner: Seat| {
            let [can_pay, gain, surplus, hope] = sums[partner.index()];
            (can_pay > 0.0).then(|| Rating {
                partner,
                gain: gain / can_pay,
                surplus: surplus / can_pay,
                hope,
            })
        };
        partners.iter().filter_map(rating).collect()
    }
}

impl<'a> Sample<'a> {
    fn new(scorer: &mut PositionScorer, game: &'a Catan, seat: Seat) -> Self {
        let mut hand_raters = [const { None }; MAX_SEATS];
        for trader in game.seats.iter() {
            if seat == game.on_turn || trader == game.on_turn || trader == seat {
                hand_raters[trader.index()] = scorer.hand_rater(game, trader);
            }
        }
        Self {
            game,
            without: after_turn(scorer, game),
            hand_raters,
        }
    }

    /// The win probabilities after the turn, if its player holds `hand`.
    fn turn(&self, scorer: &mut PositionScorer, hand: Hand, method: Method) -> PerSeat {
        let seat = self.game.on_turn;
        if method == Method::Quick {
            return self.with_hand(scorer, self.without, seat, [self.game.hand(seat), hand]);
        }
        let mut traded = *self.game;
        traded.player_mut(seat).hand = hand;
        after_turn(scorer, &traded)
    }

    /// What becomes of `standings` if `seat` holds the second hand in place of the first.
    fn with_hand(
        &self,
        scorer: &mut PositionScorer,
        mut standings: PerSeat,
        seat: Seat,
        [before, after]: [Hand; 2],
    ) -> PerSeat {
        if let Some(rater) = &self.hand_raters[seat.index()] {
            standings[seat.index()] *=
                scorer.rate_hand(rater, after) / scorer.rate_hand(rater, before);
        }
        shares(standings)
    }

    /// The gain of `seat` less `share` of that of `other`, as a relative gain.
    fn surplus(&self, with: PerSeat, seat: Seat, other: Seat, share: f32) -> f32 {
        /// Keeps a game that is all but decided from magnifying the net's errors.
        const MIN_SLOPE: f32 = 0.005;
        let gain = |seat: Seat| with[seat.index()] - self.without[seat.index()];
        let probability = self.without[seat.index()];
        (gain(seat) - share * gain(other).max(0.0))
            / (probability * (1.0 - probability) + MIN_SLOPE)
    }
}

/// Everyone's win probability after the best plan for the rest of the turn.
pub fn after_turn(scorer: &mut PositionScorer, state: &Catan) -> PerSeat {
    Planner::search(scorer, state, 1)[0].win_probabilities(scorer)
}
