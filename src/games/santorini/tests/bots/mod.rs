//! The bots, checked against the referee.

mod analysis;
mod cards;
mod search;
mod tactics;

use std::time::Duration;

use super::boards::{pairings, random_board, random_boards};
use super::*;
use crate::games::{Budget, Level, Opponents};

/// Plays until the other seat moves, with any extra turns.
fn play_turn(mut game: Santorini, level: Level, budget: Budget) -> Santorini {
    let mover = game.mover();
    let mut brain = Santorini::brain(level, mover, &game.setup(), 7);
    while game.mover() == mover && game.outcome().is_none() {
        game.run(&[brain.decide(&game.seen(), &game.actions(), budget)]);
    }
    game
}

/// Every state of a game between two bots.
fn play_game(options: &str, levels: [Level; 2], seed: u64, budget: Budget) -> Vec<Santorini> {
    let (mut game, mut chance) = (new_game(options, seed), FastChance::new(seed));
    let mut brains = [FIRST, SECOND]
        .map(|seat| Santorini::brain(levels[seat.index()], seat, &game.setup(), seed));
    let mut states = vec![game];
    while game.outcome().is_none() {
        let mover = game.mover();
        let action = brains[mover.index()].decide(&game.seen(), &game.actions(), budget);
        game.apply(mover, action, &mut chance, &mut |_| ()).unwrap();
        states.push(game);
    }
    states
}

fn pair(gods: [God; 2]) -> String {
    serde_json::json!({ "gods": gods }).to_string()
}

/// Each god in each seat, against some rival.
fn some_pairings() -> impl Iterator<Item = [God; 2]> {
    let rivals = God::ALL.iter().cycle().skip(7);
    God::ALL
        .iter()
        .zip(rivals)
        .map(|(god, rival)| [*god, *rival])
}

#[test]
fn every_level_plays_every_god_to_the_end() {
    for (seed, gods) in (0..).zip(some_pairings()) {
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            let states = play_game(&pair(gods), [level; 2], seed, Budget::Nodes(30));
            let reason = states.last().unwrap().outcome().unwrap().reason;
            assert_ne!(reason, WinReason::TurnLimit, "{level} with {gods:?}");
        }
    }
}

#[test]
fn a_bot_can_take_over_at_any_point_of_a_turn() {
    let mut steps = Vec::new();
    for (seed, gods) in (0..).zip(some_pairings()) {
        let states = play_game(&pair(gods), [Level::Random; 2], seed, Budget::Nodes(0));
        let unfinished = states.iter().filter(|game| game.outcome().is_none());
        for (game, level) in unfinished.step_by(5).zip(Level::ALL.into_iter().cycle()) {
            steps.push(game.step);
            assert_ne!(play_turn(*game, level, Budget::Nodes(50)), *game);
        }
    }
    for step in [
        TurnStep::Place,
        TurnStep::SecondMove,
        TurnStep::ExtraBuild,
        TurnStep::Remove,
    ] {
        assert!(steps.contains(&step), "{step:?}");
    }
}

#[test]
fn a_turns_later_actions_follow_the_plan_whatever_their_budget() {
    // Chaos's draw between two of Dionysus's turns is news, for which a bot plans again.
    let without_draws = some_pairings().filter(|gods| !gods.contains(&God::Chaos));
    for position in random_boards(without_draws, 4) {
        let start = Santorini::at(position, FIRST);
        let (mut game, mut budget) = (start, Budget::Nodes(500));
        let mut brain = Santorini::brain(Level::Hard, FIRST, &game.setup(), 7);
        while game.mover() == FIRST && game.outcome().is_none() {
            game.run(&[brain.decide(&game.seen(), &game.actions(), budget)]);
            budget = Budget::Nodes(0);
        }
        assert_eq!(game, play_turn(start, Level::Hard, Budget::Nodes(500)));
    }
}

#[test]
fn a_budget_of_nodes_repeats_a_game_whatever_the_thread_did_before() {
    const OPTIONS: &str = r#"{"gods":"draft","deck":"all"}"#;
    let play = || {
        play_game(
            OPTIONS,
            [Level::Hard, Level::Medium],
            1,
            Budget::Nodes(1500),
        )
    };
    let on_a_fresh_thread = std::thread::spawn(play).join().unwrap();
    play_game(
        OPTIONS,
        [Level::Hard; 2],
        1,
        Budget::Time(Duration::from_millis(1)),
    );
    assert_eq!(play(), on_a_fresh_thread);
}

#[test]
fn each_level_beats_the_one_below_with_all_gods() {
    const GAMES: u64 = 30;
    for pair in Level::ALL.windows(2) {
        let wins = (0..GAMES).filter(|game| {
            let stronger = Seat::new(*game as usize % 2);
            let mut levels = [pair[0]; 2];
            levels[stronger.index()] = pair[1];
            let options = r#"{"gods":"random","deck":"all"}"#;
            let states = play_game(options, levels, game / 2, Budget::Nodes(2000));
            states.last().unwrap().result().unwrap().0 == stronger
        });
        let wins = wins.count() as u64;
        assert!(wins * 100 >= GAMES * 65, "{} won {wins}", pair[1]);
    }
}
