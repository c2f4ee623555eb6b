//! What a trade does to the two sides' probabilities of winning.

use arrayvec::ArrayVec;

use super::terms::Terms;
use crate::games::catan::ai::counting::ResourceCounter;
use crate::games::catan::ai::scoring::{HandRater, PerSeat, PositionScorer, shares};
use crate::games::catan::ai::search::after_turn;
use crate::games::catan::ai::settings::Settings;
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
    /// `gain` less the bot's share of the partner's gain. If the partner is trading with
    /// somebody anyway, it is the gain from the bot's own cards alone.
    pub surplus: f32,
    /// The probability that the partner can pay and agrees.
    pub hope: f32,
}

/// A sample of the hidden cards.
struct Sample<'a> {
    game: &'a Catan,
    /// The win probabilities after a turn without a trade.
    without: PerSeat,
    hand_rater: HandRater,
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
    /// Those of one partner are together.
    cases: Vec<Case>,
    /// Whether another player has accepted the offer that the bot is answering.
    has_competition: bool,
}

impl<'a, 'net> TradeRater<'a, 'net> {
    /// `states` is not empty. On turn one is enough, because the bot knows its own cards.
    pub fn new(
        scorer: &'a mut PositionScorer<'net>,
        settings: &'a Settings,
        seat: Seat,
        states: &'a [Catan],
        counter: &ResourceCounter,
    ) -> Self {
        let on_turn = states[0].on_turn;
        let mut samples = Vec::new();
        for game in states {
            if samples.is_empty() || (seat != on_turn && !scorer.budget.is_spent()) {
                samples.push(Sample::new(scorer, game));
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
            has_competition: seat != on_turn
                && (states[0].offers.iter())
                    .any(|offer| offer.waiting.contains(seat) && !offer.accepted.is_empty()),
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
        let (seat, first) = (self.seat, &self.samples[0]);
        let Some(own_hand) = terms.applied_to(first.game.hand(seat)) else {
            return ArrayVec::new();
        };
        let mut own_turn = None;
        let mut ratings: ArrayVec<(Rating, f32), MAX_SEATS> = ArrayVec::new();
        for case in self.cases.iter().filter(|c| partners.contains(c.partner)) {
            let Some(partners_hand) = terms.reversed().applied_to(case.hand) else {
                continue;
            };
            let (sample, scorer) = (&self.samples[case.sample], &mut *self.scorer);
            let own_change = [sample.game.hand(seat), own_hand];
            let with = if seat == sample.game.on_turn {
                let turn = *own_turn.get_or_insert_with(|| sample.turn(scorer, own_hand, method));
                if method == Method::Quick && turn[seat.index()] <= sample.without[seat.index()] {
                    return ArrayVec::new();
                }
                sample.with_hand(scorer, turn, case.partner, [case.hand, partners_hand])
            } else {
                let turn = sample.turn(scorer, partners_hand, method);
                sample.with_hand(scorer, turn, seat, own_change)
            };
            let mut rating = sample.rating(with, seat, case.partner, self.settings);
            if self.has_competition {
                rating.surplus = (scorer.compare_hands(&sample.hand_rater, seat, own_change)).ln();
            }
            match ratings
                .last_mut()
                .filter(|(last, _)| last.partner == case.partner)
            {
                Some((mean, weight)) => {
                    *weight += case.probability;
                    mean.blend(rating, case.probability / *weight);
                }
                None => ratings.push((rating, case.probability)),
            }
        }
        let if_able_to_pay = |(rating, can_pay): (Rating, f32)| Rating {
            hope: rating.hope * can_pay,
            ..rating
        };
        ratings.into_iter().map(if_able_to_pay).collect()
    }
}

impl Rating {
    /// Moves it this `share` of the way to `other`.
    fn blend(&mut self, other: Self, share: f32) {
        self.gain += share * (other.gain - self.gain);
        self.surplus += share * (other.surplus - self.surplus);
        self.hope += share * (other.hope - self.hope);
    }
}

impl<'a> Sample<'a> {
    fn new(scorer: &mut PositionScorer, game: &'a Catan) -> Self {
        Self {
            game,
            without: after_turn(scorer, game),
            hand_rater: scorer.hand_rater(game),
        }
    }

    /// Of a trade that leads to the win probabilities `with`.
    fn rating(&self, with: PerSeat, seat: Seat, partner: Seat, settings: &Settings) -> Rating {
        let margin =
            self.surplus(with, partner, seat, settings.assumed_share) - settings.assumed_min_gain;
        Rating {
            partner,
            gain: self.surplus(with, seat, partner, 0.0),
            surplus: self.surplus(with, seat, partner, settings.partners_share),
            hope: (1.0 + (-margin / settings.assumed_error).exp()).recip(),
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
        hands: [Hand; 2],
    ) -> PerSeat {
        standings[seat.index()] *= scorer.compare_hands(&self.hand_rater, seat, hands);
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
