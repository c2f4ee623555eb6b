//! The bots, checked against the rules.

use std::collections::HashSet;
use std::ops::ControlFlow::Continue;
use std::time::Duration;

use super::*;
use crate::games::santorini::ai::network::{Evaluator, Network};
use crate::games::santorini::ai::turns::{Extra, Turn};
use crate::games::{Budget, Level, Opponents};

/// No god, and the simple ones.
const GODS: &[God] = God::ALL.split_at(God::SIMPLE.len() + 1).0;
const SMALLEST_BUDGETS: [Budget; 2] = [Budget::Nodes(0), Budget::Time(Duration::ZERO)];

fn generated(position: &Position, needed: Squares) -> Vec<Turn> {
    let mut turns = Vec::new();
    let _ = position.each_turn_touching(needed, |turn| {
        turns.push(turn);
        Continue(())
    });
    turns
}

fn outcomes(game: &Santorini) -> Vec<Santorini> {
    let mut outcomes = Vec::new();
    game.each_whole_turn(&mut |_, next| outcomes.push(*next));
    outcomes
}

fn wins_in_one(game: &Santorini) -> bool {
    outcomes(game).iter().any(|next| next.outcome().is_some())
}

/// Whether the player who has just moved has won, or wins in its next turn whatever happens.
fn is_lost(game: &Santorini) -> bool {
    outcomes(game)
        .iter()
        .all(|next| next.outcome().is_none() && wins_in_one(next))
}

fn play_turn(mut game: Santorini, level: Level, budget: Budget) -> Santorini {
    let turn = game.turn;
    let mut brain = Santorini::brain(level, game.mover(), &game.setup(), 7);
    while game.turn == turn && game.outcome().is_none() {
        game.run(&[brain.decide(&game.seen(), &game.actions(), budget)]);
    }
    game
}

fn play_game(levels: [Level; 2], seed: u64, budget: Budget) -> Santorini {
    let mut game = new_game(r#"{"gods":"random"}"#, seed);
    let mut brains = [FIRST, SECOND]
        .map(|seat| Santorini::brain(levels[seat.index()], seat, &game.setup(), seed));
    while game.outcome().is_none() {
        game.run(&[brains[game.mover().index()].decide(&game.seen(), &game.actions(), budget)]);
    }
    game
}

/// Dense boards with few free squares, where wins and stuck players are a turn or two away.
fn tactical_games(god: God, count: usize) -> impl Iterator<Item = Santorini> {
    let mut chance = FastChance::new(god as u64);
    let games = std::iter::repeat_with(move || {
        let heights: Vec<_> = Squares::ALL
            .iter()
            .map(|_| [0, 1, 1, 2, 2, 3, 4, 4][chance.index(8)])
            .collect();
        let domes = Squares::ALL
            .iter()
            .filter(|at| heights[at.index()] == 4)
            .collect();
        let enemy_god = GODS[chance.index(GODS.len())];
        let barred = enemy_god == God::Athena && chance.index(2) == 0;
        let towers = Towers::new(|at| heights[at.index()], domes);
        let mut position = Position {
            towers,
            barred,
            ..Position::with_cards(god, enemy_god)
        };
        for worker in 0..4 {
            let free: Vec<_> = position.free().iter().collect();
            let side = if worker < 2 {
                &mut position.own
            } else {
                &mut position.enemy
            };
            *side |= free[chance.index(free.len())].only();
        }
        Santorini::at(position, FIRST)
    });
    games.filter(|game| game.outcome().is_none()).take(count)
}

fn varied_games() -> impl Iterator<Item = Santorini> {
    turn_starts(40).chain(GODS.iter().flat_map(|god| tactical_games(*god, 300)))
}

#[test]
fn the_turn_generator_agrees_with_the_rules() {
    for game in varied_games() {
        let position = game.position;
        let (wins, quiet): (Vec<_>, Vec<_>) = outcomes(&game)
            .into_iter()
            .partition(Santorini::was_won_by_a_move);
        let expected: HashSet<_> = quiet.iter().map(|next| next.position).collect();
        let turns = generated(&position, Squares::ALL);
        let found: Vec<_> = turns
            .iter()
            .filter(|turn| turn.extra != Extra::Win)
            .map(|turn| position.after(*turn))
            .collect();
        assert_eq!(
            HashSet::from_iter(found.iter().copied()),
            expected,
            "{position:?}"
        );
        assert_eq!(found.len() < turns.len(), !wins.is_empty(), "{position:?}");
        assert_eq!(position.can_win(), !wins.is_empty(), "{position:?}");
        assert_eq!(position.wins_at_once(), wins_in_one(&game), "{position:?}");
    }
}

#[test]
fn the_turns_that_touch_a_threat_include_every_defence() {
    let mut threats = 0;
    for Santorini { position, .. } in varied_games().filter(|game| !game.position.can_win()) {
        let winning_squares = position.passed(false).plain_wins();
        let defences = |needed| {
            let after = generated(&position, needed)
                .into_iter()
                .map(|turn| position.after(turn));
            after.filter(|next| !next.can_win()).collect::<HashSet<_>>()
        };
        if !winning_squares.is_empty() {
            threats += 1;
            assert_eq!(
                defences(winning_squares),
                defences(Squares::ALL),
                "{position:?}"
            );
        }
    }
    assert!(threats > 300, "{threats}");
}

#[test]
fn hard_never_misses_a_win_in_two_turns() {
    for &god in GODS {
        let wins_in_two =
            |game: &Santorini| !wins_in_one(game) && outcomes(game).iter().any(is_lost);
        let puzzles: Vec<_> = tactical_games(god, 2000)
            .filter(wins_in_two)
            .take(15)
            .collect();
        assert_eq!(puzzles.len(), 15, "{god}");
        for (game, budget) in puzzles
            .into_iter()
            .zip(SMALLEST_BUDGETS.into_iter().cycle())
        {
            assert!(is_lost(&play_turn(game, Level::Hard, budget)), "{game:?}");
        }
    }
}

#[test]
fn hard_never_allows_an_avoidable_loss_in_one_turn() {
    let is_safe = |next: &Santorini| !wins_in_one(next);
    let mut by_getting_stuck = 0;
    for &god in GODS {
        for (game, budget) in tactical_games(god, 200).zip(SMALLEST_BUDGETS.into_iter().cycle()) {
            let options = outcomes(&game);
            if options.iter().any(is_safe) {
                by_getting_stuck += usize::from(
                    options
                        .iter()
                        .any(|next| !next.position.can_win() && !is_safe(next)),
                );
                assert!(is_safe(&play_turn(game, Level::Hard, budget)), "{game:?}");
            }
        }
    }
    assert!(by_getting_stuck > 20, "{by_getting_stuck}");
}

#[test]
fn every_level_above_random_takes_a_win() {
    for game in GODS
        .iter()
        .flat_map(|god| tactical_games(*god, 30))
        .filter(wins_in_one)
    {
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            let winner = play_turn(game, level, Budget::Nodes(0))
                .result()
                .map(|(winner, _)| winner);
            assert_eq!(winner, Some(FIRST), "{level} in {game:?}");
        }
    }
}

#[test]
fn a_bot_can_take_over_at_any_point_of_a_turn() {
    for game in (0..6).flat_map(random_game) {
        for level in Level::ALL {
            assert_ne!(play_turn(game, level, Budget::Nodes(50)), game);
        }
    }
}

#[test]
fn a_turns_later_actions_follow_the_plan_whatever_their_budget() {
    for start in turn_starts(2) {
        let (mut game, mut budget) = (start, Budget::Nodes(500));
        let mut brain = Santorini::brain(Level::Hard, game.mover(), &game.setup(), 7);
        while game.turn == start.turn && game.outcome().is_none() {
            game.run(&[brain.decide(&game.seen(), &game.actions(), budget)]);
            budget = Budget::Nodes(0);
        }
        assert_eq!(game, play_turn(start, Level::Hard, Budget::Nodes(500)));
    }
}

#[test]
fn a_budget_of_nodes_repeats_a_game_whatever_the_thread_did_before() {
    let play = |seed| play_game([Level::Hard, Level::Medium], seed, Budget::Nodes(1500));
    let on_a_fresh_thread = std::thread::spawn(move || play(1)).join().unwrap();
    play_game([Level::Hard; 2], 1, Budget::Time(Duration::from_millis(1)));
    assert_eq!(play(1), on_a_fresh_thread);
}

#[test]
fn each_level_beats_the_one_below() {
    const GAMES: u64 = 30;
    for pair in Level::ALL.windows(2) {
        let wins = (0..GAMES).filter(|game| {
            let stronger = Seat::new(*game as usize % 2);
            let levels = if stronger == FIRST {
                [pair[1], pair[0]]
            } else {
                [pair[0], pair[1]]
            };
            play_game(levels, game / 2, Budget::Nodes(2000))
                .result()
                .unwrap()
                .0
                == stronger
        });
        let wins = wins.count() as u64;
        assert!(wins * 100 >= GAMES * 65, "{} won {wins}", pair[1]);
    }
}

#[test]
fn incremental_avx2_and_fresh_portable_evaluation_agree() {
    let mut evaluator = Evaluator::new(Network::built_in());
    for Santorini { position, .. } in varied_games() {
        let fresh = Evaluator::new(Network::built_in()).score_portably(&position);
        assert_eq!(evaluator.score(&position), fresh, "{position:?}");
    }
}
