//! Making and judging offers. A trade is good if the turn then ends better for the trader.

use arrayvec::ArrayVec;

use super::appraiser::Appraiser;
use super::planner::Planner;
use crate::games::catan::{Action, Catan, Event, Hand, Resource};
use crate::games::seat::{MAX_SEATS, Seat, SeatSet};

/// Nobody this close to winning is traded with.
const DANGER_POINTS: u8 = 2;
/// The least gain in the chance of winning for which a trade is accepted, and one proposed.
const WORTH_ACCEPTING: f32 = 0.001;
const WORTH_PROPOSING: f32 = 0.006;
/// A trade is refused if the partner gains this many times more.
const LOPSIDED: f32 = 6.0;
const TERMS_STUDIED: usize = 4;
const MOST_QUIET_TURNS: u8 = 4;

/// What the player on turn gives and gets.
#[derive(Clone, Copy, PartialEq)]
struct Terms {
    give: Hand,
    get: Hand,
}

type Chances = [f32; MAX_SEATS];

/// Keeps a bot from pestering the table.
#[derive(Default)]
pub struct Manners {
    proposed: ArrayVec<Terms, 2>,
    /// Own offers since the last that led to a trade.
    fruitless: u8,
    quiet_turns: u8,
}

impl Manners {
    pub fn observe(&mut self, me: Seat, event: Event) {
        match event {
            Event::TurnStarted { seat, .. } if seat == me => {
                self.quiet_turns = if self.proposed.take().is_empty() {
                    self.quiet_turns.saturating_sub(1)
                } else {
                    (self.fruitless / 2).min(MOST_QUIET_TURNS)
                };
            }
            Event::Offered {
                seat, give, get, ..
            } if seat == me => {
                let _ = self.proposed.try_push(Terms { give, get });
                self.fruitless = self.fruitless.saturating_add(1);
            }
            Event::Traded { seat, .. } if seat == me => self.fruitless = 0,
            _ => {}
        }
    }

    pub fn allow_an_offer(&self, per_turn: usize) -> bool {
        self.quiet_turns == 0 && self.proposed.len() < per_turn
    }
}

pub struct Haggler<'a, 'net> {
    appraiser: &'a mut Appraiser<'net>,
    seat: Seat,
    /// Sampled deals, each with everyone's chances after a turn without a trade.
    worlds: Vec<(&'a Catan, Chances)>,
}

impl<'a, 'net> Haggler<'a, 'net> {
    pub fn new(appraiser: &'a mut Appraiser<'net>, worlds: &'a [Catan], seat: Seat) -> Self {
        let mut studied = Vec::new();
        for world in worlds {
            if studied.is_empty() || !appraiser.meter.is_spent() {
                studied.push((world, after_turn(appraiser, world)));
            }
        }
        Self {
            appraiser,
            seat,
            worlds: studied,
        }
    }

    /// The best acceptance or confirmation in `legal` that is good enough, or else a way to say no.
    pub fn answer(&mut self, legal: &[Action]) -> Option<Action> {
        let judged = legal.iter().filter_map(|a| Some((*a, self.judge(*a)?)));
        let best = judged.max_by(|a, b| a.1.total_cmp(&b.1));
        let is_no = |a: &Action| matches!(a, Action::Decline { .. } | Action::Withdraw { .. });
        best.map(|(action, _)| action)
            .or_else(|| legal.iter().copied().find(is_no))
    }

    fn judge(&mut self, action: Action) -> Option<f32> {
        let game = self.worlds.first()?.0;
        let (offer, partner) = match action {
            Action::Confirm { offer, with } => (game.market.find(offer)?, with),
            Action::Accept { offer } => game.market.find(offer).map(|o| (o, o.from))?,
            _ => return None,
        };
        let (give, get) = if offer.from == game.on_turn {
            (offer.give, offer.get)
        } else {
            (offer.get, offer.give)
        };
        let guest = if partner == game.on_turn {
            self.seat
        } else {
            partner
        };
        let gains = self.gains(Terms { give, get }, guest);
        let mean = |seat: Seat| {
            let sum: f32 = gains.iter().map(|gain| gain[seat.index()]).sum();
            sum / gains.len().max(1) as f32
        };
        let is_safe = !is_dangerous(game, partner);
        (is_safe && is_fair(mean(self.seat), mean(partner))).then(|| mean(self.seat))
    }

    /// The offer with the best product of gain and likelihood of being accepted.
    pub fn propose(&mut self, manners: &Manners) -> Option<Action> {
        let game = self.worlds.first()?.0;
        let others = game.others(self.seat).iter();
        let to: SeatSet = others.filter(|seat| !is_dangerous(game, *seat)).collect();
        let mut tempting: Vec<(Terms, f32)> = simple_terms(game.hand(self.seat))
            .filter(|terms| !manners.proposed.contains(terms))
            .filter_map(|terms| Some((terms, self.first_impression(terms, to)?)))
            .filter(|(_, gain)| *gain >= WORTH_PROPOSING)
            .collect();
        tempting.sort_by(|a, b| b.1.total_cmp(&a.1));
        let studied = tempting.into_iter().take(TERMS_STUDIED);
        let (Terms { give, get }, _) = studied
            .map(|(terms, gain)| (terms, gain * self.likelihood(terms, to)))
            .filter(|(_, expected)| *expected >= WORTH_PROPOSING / 2.0)
            .max_by(|a, b| a.1.total_cmp(&b.1))?;
        let to = (to != game.others(self.seat)).then_some(to);
        Some(Action::Offer { give, get, to })
    }

    /// The gain with the first partner who could pay.
    fn first_impression(&mut self, terms: Terms, partners: SeatSet) -> Option<f32> {
        if self.appraiser.meter.is_spent() {
            return None;
        }
        let gain = self.worlds.iter().find_map(|world| {
            (partners.iter()).find_map(|guest| gain(self.appraiser, world, terms, guest))
        });
        gain.map(|gain| gain[self.seat.index()])
    }

    /// In what share of the deals the keenest partner would agree to a trade that suits us too.
    fn likelihood(&mut self, terms: Terms, partners: SeatSet) -> f32 {
        let host = self.seat.index();
        let agreeable = partners.iter().map(|guest| {
            let gains = self.gains(terms, guest).into_iter();
            let both_like = |gain: &Chances| {
                is_fair(gain[guest.index()], gain[host]) && is_fair(gain[host], gain[guest.index()])
            };
            gains.filter(both_like).count()
        });
        agreeable.max().unwrap_or(0) as f32 / self.worlds.len() as f32
    }

    /// One entry for each deal in which both sides can pay, as far as the budget goes.
    fn gains(&mut self, terms: Terms, guest: Seat) -> Vec<Chances> {
        let mut gains = Vec::new();
        for world in &self.worlds {
            if gains.is_empty() || !self.appraiser.meter.is_spent() {
                gains.extend(gain(self.appraiser, world, terms, guest));
            }
        }
        gains
    }
}

/// What a trade between the player on turn and `guest` adds to everyone's chances.
fn gain(
    appraiser: &mut Appraiser,
    (world, without): &(&Catan, Chances),
    Terms { give, get }: Terms,
    guest: Seat,
) -> Option<Chances> {
    let host = world.on_turn;
    (world.hand(host).covers(give) && world.hand(guest).covers(get)).then(|| {
        let mut traded = **world;
        traded.hand_over(host, guest, give);
        traded.hand_over(guest, host, get);
        let with = after_turn(appraiser, &traded);
        std::array::from_fn(|index| with[index] - without[index])
    })
}

fn after_turn(appraiser: &mut Appraiser, world: &Catan) -> Chances {
    Planner::search(appraiser, world, 1)[0].chances(appraiser)
}

fn is_fair(own_gain: f32, partners_gain: f32) -> bool {
    own_gain >= WORTH_ACCEPTING && own_gain * LOPSIDED >= partners_gain
}

fn is_dangerous(game: &Catan, seat: Seat) -> bool {
    game.public_points(seat) + DANGER_POINTS >= game.options.points_to_win
}

/// One or two cards of a resource for one of another.
fn simple_terms(hand: Hand) -> impl Iterator<Item = Terms> {
    let gifts = hand.iter().flat_map(|(given, held)| {
        (1..=held.min(2)).map(move |count| (given, Hand::of(given, count)))
    });
    gifts.flat_map(|(given, give)| {
        let wishes = Resource::ALL.into_iter().filter(move |r| *r != given);
        wishes.map(Hand::one).map(move |get| Terms { give, get })
    })
}
