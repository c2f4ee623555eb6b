//! The built-in opponents.

mod analysis;
mod measures;
mod trading;

use super::*;
use crate::games::ai::{Level, Opponents};
use crate::games::catan::ai::training::{Bot, Player, Table};
use crate::games::catan::view::WinReason;
use crate::games::catan::{Island, Layout};
use crate::games::seat::MAX_SEATS;

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

/// Plays a whole game in the last seats, so that any empty ones come first.
fn play_bots(levels: &[Level], options: Options, seed: u64, nodes: u64) -> Table {
    let first = MAX_SEATS - levels.len();
    let seats = (first..MAX_SEATS).map(Seat::new).collect();
    let mut table = Table::new(&options, seats, seed, |game, seat| {
        let level = levels[seat.index() - first];
        Box::new(Bot::of_level(level, nodes, game, seat))
    });
    while table.step().is_some() {}
    table
}

fn decision(level: Level, game: &Catan, seat: Seat) -> Action {
    Bot::of_level(level, 500, game, seat).decide(game, seat, &legal(game, seat))
}

/// Everyone has two settlements, and is `short` points from winning.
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
fn every_level_finishes_games_of_any_size_and_options() {
    let unusual = Options {
        points_to_win: 13,
        discard_limit: 20,
        roads_cross: true,
        open_hands: true,
        ..Options::default()
    };
    let house_rules = Options {
        island: Some(Island::Large),
        friendly_robber: true,
        no_sevens_rounds: 10,
        layout: Layout::Balanced,
        ..Options::default()
    };
    let tables = [
        (2, unusual),
        (3, house_rules),
        (5, unusual),
        (6, house_rules),
    ];
    for level in LEVELS {
        for (players, options) in tables {
            let Table { game, events, .. } = play_bots(&vec![level; players], options, 1, 1);
            assert_eq!(game.outcome().unwrap().reason, WinReason::Points, "{level}");
            let builds_in_a_short_turn = events.windows(2).any(|pair| {
                use Event::{BuiltRoad, TurnStarted};
                matches!(pair, [TurnStarted { short: true, .. }, BuiltRoad { .. }])
            });
            assert_eq!(builds_in_a_short_turn, players > 4, "{level}");
        }
    }
}

#[test]
fn hard_looks_ahead_through_short_turns_and_is_repeatable_on_a_node_budget() {
    let options = Options {
        friendly_robber: true,
        no_sevens_rounds: 1,
        max_turns: 12,
        ..Options::default()
    };
    let levels = [[Level::Hard].as_slice(), &[Level::Easy; 5]].concat();
    let play = || play_bots(&levels, options, 5, 10_000).events;
    assert_eq!(play(), play());
}

#[test]
fn a_win_through_bank_trades_is_found() {
    for level in [Level::Medium, Level::Hard] {
        let mut game = near_the_end(1);
        game.grant(RED, [4, 0, 4, 2, 1]);
        for _ in 0..3 {
            game.act(RED, decision(level, &game, RED));
        }
        assert_eq!(game.phase, Phase::Over, "{level}");
    }
}

#[test]
fn a_bot_reads_a_map_whose_harbours_lie_elsewhere() {
    let game = Catan::staged();
    let mut setup = game.setup();
    setup.harbours.reverse();
    let at = game.island().edges().iter().next().unwrap();
    (setup.harbours[0].at, setup.harbours[0].nodes) = (at, at.nodes());
    let view = game.view(Viewer::Seat(RED));
    let read = Catan::from_view(&setup, &view, &mut FastChance::new(0));
    assert_eq!(read.unwrap().setup().harbours, setup.harbours);
}

#[test]
fn a_turn_with_a_huge_hand_is_played_to_its_end() {
    for level in [Level::Medium, Level::Hard] {
        let mut game = near_the_end(13);
        game.deck = Default::default();
        game.grant(RED, [19, 19, 19, 0, 0]);
        let mut bot = Bot::of_level(level, 500, &game, RED);
        while game.on_turn == RED {
            game.act(RED, bot.decide(&game, RED, &legal(&game, RED)));
        }
        assert!(game.points(RED) > 2, "{level}");
    }
}
