//! How bots make and answer offers.

use super::*;
use crate::games::catan::{DeclineReason, OfferId, Resource};

const OFFER: OfferId = OfferId(1);

/// Blue's bot, in a position in which Red is on turn.
struct Negotiation {
    game: Catan,
    bot: Bot,
}

impl Negotiation {
    fn new(level: Level, short: u8, red: [u8; 5], blue: [u8; 5]) -> Self {
        let mut game = near_the_end(short);
        game.grant(RED, red);
        game.grant(BLUE, blue);
        let bot = Bot::of_level(level, 5000, &game, BLUE);
        Self { game, bot }
    }

    fn act(&mut self, seat: Seat, action: Action) {
        for event in self.game.act(seat, action) {
            self.bot.observe(&event);
        }
    }

    fn answer(&mut self) -> Action {
        let action = self.bot.decide(&self.game, BLUE, &legal(&self.game, BLUE));
        self.act(BLUE, action);
        action
    }

    /// Red's offer, and Blue's answer.
    fn offer(&mut self, give: [u8; 5], get: [u8; 5]) -> Action {
        let (give, get, to) = (Hand::new(give), Hand::new(get), Some(SeatSet::only(BLUE)));
        self.act(RED, Action::Offer { give, get, to });
        self.answer()
    }
}

fn reason(answer: Action) -> Option<DeclineReason> {
    match answer {
        Action::Decline { reason, .. } => reason,
        _ => None,
    }
}

#[test]
fn a_generous_offer_is_accepted_and_a_refusal_says_why() {
    let (city, wool, wood) = ([0, 0, 0, 2, 3], [0, 0, 1, 0, 0], [0, 1, 0, 0, 0]);
    for level in LEVELS {
        let answer = |short, get| Negotiation::new(level, short, city, wool).offer(city, get);
        assert_eq!(answer(8, wool), Action::Accept { offer: OFFER }, "{level}");
        assert_eq!(
            reason(answer(2, wool)),
            Some(DeclineReason::TooCloseToWinning)
        );
        assert_eq!(reason(answer(8, wood)), Some(DeclineReason::NoSuchCard));
        let greedy = Negotiation::new(level, 8, wool, city).offer(wool, city);
        assert_eq!(reason(greedy), Some(DeclineReason::NotEnough), "{level}");
    }
}

/// Offers of one card for one, from random hands, each with the terms that Blue countered with.
/// A single staged position would hold for one set of weights only.
fn countered_offers(level: Level) -> Vec<(Negotiation, [Hand; 2], [Hand; 2])> {
    let (mut chance, mut countered) = (FastChance::new(1), Vec::new());
    for _ in 0..60 {
        let [red, blue] = [(); 2].map(|()| [(); 5].map(|()| chance.index(3) as u8));
        let offered = [(); 2].map(|()| Hand::one(Resource::ALL[chance.index(5)]));
        let [give, get] = offered;
        if give != get && Hand::new(red).covers(give) {
            let mut talks = Negotiation::new(level, 8, red, blue);
            if let Action::Counter { give, get, .. } = talks.offer(give.counts(), get.counts()) {
                countered.push((talks, offered, [get, give]));
            }
        }
    }
    assert!(countered.len() >= 3, "{level}: {}", countered.len());
    countered
}

#[test]
fn an_offer_that_is_nearly_good_is_countered_with_close_terms_that_the_bot_would_accept() {
    for level in LEVELS {
        for (talks, offered, [give, get]) in countered_offers(level) {
            let added = offered[0].lacks(give).total() + offered[1].lacks(get).total();
            assert_eq!(added, 1, "{level}: {offered:?} became {give:?} for {get:?}");
            let [red, blue] = [RED, BLUE].map(|seat| talks.game.hand(seat));
            if red.covers(give) {
                let mut anew = Negotiation::new(level, 8, red.counts(), blue.counts());
                let answer = anew.offer(give.counts(), get.counts());
                assert_eq!(answer, Action::Accept { offer: OFFER }, "{level}");
            }
        }
    }
}

#[test]
fn a_bot_that_has_countered_is_not_waited_for_until_it_is_asked_again() {
    let (mut talks, [give, get], _) = countered_offers(Level::Easy).remove(0);
    let answered = |game: &Catan| Catan::answered(&game.view(Viewer::Spectator));
    assert_eq!(answered(&talks.game), SeatSet::only(BLUE));
    let to = None;
    talks.act(RED, Action::Offer { give, get, to });
    assert_eq!(answered(&talks.game), SeatSet::EMPTY);
}

#[test]
fn a_counter_offer_is_not_countered_or_repeated_and_there_are_at_most_two_in_a_turn() {
    for level in LEVELS {
        for (mut talks, [give, get], first) in countered_offers(level) {
            let offer = OfferId(2);
            talks.act(RED, Action::Counter { offer, give, get });
            assert_eq!(reason(talks.answer()), Some(DeclineReason::NotEnough));

            let mut counters = vec![first];
            for _ in 0..5 {
                let answer = talks.offer(give.counts(), get.counts());
                if let Action::Counter { give, get, .. } = answer {
                    counters.push([get, give]);
                    let (offer, reason) = (talks.game.offers.iter().next().unwrap().id, None);
                    talks.act(RED, Action::Decline { offer, reason });
                }
            }
            assert!(counters.len() <= 2, "{level}: {counters:?}");
            assert_ne!(counters.get(1), Some(&first));
        }
    }
}

#[test]
fn no_series_of_offers_takes_cards_from_hard_or_trades_one_back() {
    let (mut chance, mut trades) = (FastChance::new(1), 0);
    for _ in 0..40 {
        let [red, blue] = [(); 2].map(|()| [(); 5].map(|()| chance.index(4) as u8));
        let mut talks = Negotiation::new(Level::Hard, 8, red, blue);
        let (mut given, mut taken) = (Hand::EMPTY, Hand::EMPTY);
        for _ in 0..20 {
            let mut cards = || Hand::of(Resource::ALL[chance.index(5)], 1 + chance.index(2) as u8);
            let (give, get, to) = (cards(), cards(), None);
            if talks
                .game
                .check(RED, Action::Offer { give, get, to })
                .is_err()
            {
                continue;
            }
            let before = talks.game.hand(BLUE);
            talks.offer(give.counts(), get.counts());
            // Red takes whatever is agreed to, and else clears the table.
            while !talks.game.offers.is_empty() {
                talks.act(RED, legal(&talks.game, RED)[0]);
            }
            let after = talks.game.hand(BLUE);
            assert!(after.total() >= before.total());
            (given, taken) = (
                given.plus(after.lacks(before)),
                taken.plus(before.lacks(after)),
            );
            assert_eq!(given.lacks(taken), taken);
            trades += usize::from(after != before);
        }
    }
    assert!(trades > 20, "{trades}");
}

#[test]
fn bots_trade_with_each_other_and_repeat_no_offer_that_failed() {
    for (level, most) in [(Level::Medium, 1), (Level::Hard, 3)] {
        let events = play_bots(&[level; 4], Options::default(), 5, 400).events;
        assert!(events.iter().any(|e| matches!(e, Event::Traded { .. })));
        let mut failed = Vec::new();
        let turns = events.split(|event| matches!(event, Event::TurnStarted { .. }));
        for (turn, events) in turns.enumerate() {
            failed.retain(|(made, _, _)| made + 8 >= turn);
            let (mut offers, mut trades) = (0, 0);
            for event in events {
                match *event {
                    Event::Offered {
                        seat,
                        offer,
                        give,
                        get,
                        counters,
                        ..
                    } => {
                        assert!(failed.iter().all(|(.., terms)| *terms != (seat, give, get)));
                        failed.push((turn, offer, (seat, give, get)));
                        offers += usize::from(counters.is_none());
                    }
                    Event::Traded { offer, .. } => {
                        failed.retain(|(_, id, _)| *id != offer);
                        trades += 1;
                    }
                    _ => {}
                }
            }
            assert!(offers <= most && offers <= trades + 2, "{level}");
        }
    }
}

/// Plays as `easy` does, but declines every offer.
struct Refuser(Bot);

impl Player for Refuser {
    fn observe(&mut self, _: &Event) {}

    fn decide(&mut self, game: &Catan, seat: Seat, legal: &[Action]) -> Action {
        let decline = legal.iter().find(|a| matches!(a, Action::Decline { .. }));
        (decline.copied()).unwrap_or_else(|| self.0.decide(game, seat, legal))
    }
}

/// How often two `hard` bots ask a refuser, and a player who trades, in rounds 11 to 20.
fn times_asked_late(seed: u64) -> [usize; 2] {
    let options = Options {
        points_to_win: 15,
        max_turns: 80,
        ..Options::default()
    };
    let mut table = Table::new(
        &options,
        SeatSet::first_n(4),
        seed,
        |game, seat| match seat {
            RED => Box::new(Refuser(Bot::of_level(Level::Easy, 1, game, seat))),
            BLUE => Box::new(Bot::of_level(Level::Easy, 1, game, seat)),
            _ => Box::new(Bot::of_level(Level::Hard, 400, game, seat)),
        },
    );
    while table.step().is_some() {}
    let is_halfway = |event: &Event| matches!(event, Event::TurnStarted { turn: 41, .. });
    let late = table.events.iter().skip_while(|event| !is_halfway(event));
    [RED, BLUE].map(|asked| {
        let asks = |e: &&Event| matches!(e, Event::Offered { to, .. } if to.contains(asked));
        late.clone().filter(asks).count()
    })
}

#[test]
fn a_player_who_always_says_no_is_asked_ever_less_while_the_others_trade_on() {
    let games = [1, 2, 3, 4].map(times_asked_late);
    assert!(games.iter().all(|[refuser, _]| *refuser <= 12), "{games:?}");
    let [refuser, trader] = [0, 1].map(|side| games.iter().map(|asked| asked[side]).sum::<usize>());
    assert!(3 * refuser < 2 * trader, "{games:?}");
}
