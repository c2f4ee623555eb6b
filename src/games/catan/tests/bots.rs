//! The built-in opponents.

use super::*;
use crate::games::ai::{Budget, Level, Opponents};
use crate::games::catan::view::WinReason;
use crate::games::catan::{OfferId, Resource};

/// Plays a game in which offers are answered first. Returns its end and its events.
fn play_bots(levels: &[Level], options: Options, seed: u64, nodes: u64) -> (Catan, Vec<Event>) {
    let mut chance = FastChance::new(seed);
    let seats: Vec<Seat> = (4 - levels.len()..4).map(Seat::new).collect();
    let mut game = Catan::new(&options, seats.clone().into(), &mut chance);
    let (setup, mut events) = (game.setup(), Vec::new());
    let brain = |(seat, level): (&Seat, &Level)| (*seat, Catan::brain(*level, *seat, &setup, seed));
    let mut brains: Vec<_> = seats.iter().zip(levels).map(brain).collect();
    while let Some(due) = game.due().first() {
        let seat = game.to_act().minus(game.due()).first().unwrap_or(due);
        let (_, brain) = brains.iter_mut().find(|(own, _)| *own == seat).unwrap();
        let view = game.view(Viewer::Seat(seat));
        let action = brain.decide(&view, &legal(&game, seat), Budget::Nodes(nodes));
        let mut facts = Vec::new();
        let report = &mut |fact| facts.push(fact);
        game.apply(seat, action, &mut chance, report).unwrap();
        for fact in facts {
            events.push(game.event(fact, Viewer::Hindsight));
            for (seat, brain) in &mut brains {
                brain.observe(&game.event(fact, Viewer::Seat(*seat)));
            }
        }
    }
    (game, events)
}

#[test]
fn every_level_finishes_games_of_any_size_and_options() {
    let unusual = Options {
        points_to_win: 13,
        discard_limit: 20,
        roads_cross: true,
        open_hands: true,
        ..Options::default()
    };
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        for (players, options) in [(2, unusual), (3, Options::default())] {
            let (game, _) = play_bots(&vec![level; players], options, 1, 1);
            assert_eq!(game.outcome().unwrap().reason, WinReason::Points, "{level}");
        }
    }
}

#[test]
fn hard_trades_offers_at_most_twice_a_turn_and_is_repeatable_on_a_node_budget() {
    let play = || play_bots(&[Level::Hard; 4], Options::default(), 5, 400).1;
    let events = play();
    assert_eq!(events, play());
    assert!(events.iter().any(|e| matches!(e, Event::Traded { .. })));
    for turn in events.split(|event| matches!(event, Event::TurnStarted { .. })) {
        let offers = turn.iter().filter(|e| matches!(e, Event::Offered { .. }));
        assert!(offers.count() <= 2);
    }
}

#[test]
fn hard_beats_easy() {
    let won = |seed: &u64| {
        let (game, _) = play_bots(&[Level::Easy, Level::Hard], Options::default(), *seed, 1);
        game.outcome().unwrap().winners.contains(Seat::new(3))
    };
    assert!((0..20).filter(won).count() >= 13);
}

fn decision(level: Level, game: &Catan, seat: Seat) -> Action {
    let mut brain = Catan::brain(level, seat, &game.setup(), 0);
    let view = game.view(Viewer::Seat(seat));
    brain.decide(&view, &legal(game, seat), Budget::Nodes(500))
}

/// Everyone has two settlements, and Red is `short` points from winning.
fn near_the_end(short: u8) -> Catan {
    let mut game = Catan::staged_with(Options {
        points_to_win: 2 + short,
        open_hands: true,
        ..Options::default()
    });
    for (seat, index) in [(RED, 1), (BLUE, 5), (WHITE, 9)] {
        game.board.build_settlement(seat, upper_row()[index]);
        game.board.build_settlement(seat, lower_row()[index]);
    }
    game
}

#[test]
fn a_generous_offer_is_accepted_unless_its_maker_is_about_to_win() {
    let offer = OfferId(1);
    let answers = [
        (8, Action::Accept { offer }),
        (
            1,
            Action::Decline {
                offer,
                reason: None,
            },
        ),
    ];
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        for (short, answer) in answers {
            let mut game = near_the_end(short);
            let (give, get, to) = (Hand::CITY, Hand::one(Resource::Wool), None);
            game.take_from_bank(RED, give);
            game.take_from_bank(BLUE, get);
            game.act(RED, Action::Offer { give, get, to });
            assert_eq!(decision(level, &game, BLUE), answer, "{level}");
        }
    }
}

#[test]
fn a_win_through_bank_trades_is_found() {
    for level in [Level::Medium, Level::Hard] {
        let mut game = near_the_end(1);
        game.grant(RED, [4, 0, 4, 2, 1]);
        game.offers.offers_made[RED.index()] = 10;
        for _ in 0..3 {
            game.act(RED, decision(level, &game, RED));
        }
        assert_eq!(game.phase, Phase::Over, "{level}");
    }
}
