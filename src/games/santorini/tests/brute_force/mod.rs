//! The referee against a second, slow set of rules that shares no code with it.

mod board;
mod turns;

use std::collections::{HashMap, HashSet};

use super::boards::{pairings, random_boards};
use super::*;
use crate::games::Chance;
use crate::games::santorini::state::Progress;
use board::Board;
use turns::{Ending, endings};

struct FixedDraw(u8);

impl Chance for FixedDraw {
    fn below(&mut self, bound: u8) -> u8 {
        self.0 % bound
    }
}

/// Every result of the listed actions, with a game that has it. Each must lead on to a whole turn.
fn refereed_endings(start: Santorini, draw: u8) -> HashMap<Ending, Santorini> {
    let (mut found, mut seen) = (HashMap::new(), HashSet::new());
    let mut open = std::collections::VecDeque::from([start]);
    while let Some(game) = open.pop_front() {
        let actions = game.actions();
        assert!(!actions.is_empty(), "the turn cannot go on in {game:?}");
        for action in actions {
            let mut next = game;
            let played = next.apply(game.mover(), action, &mut FixedDraw(draw), &mut |_| ());
            assert_eq!(played, Ok(()));
            let progress = Progress {
                moves: 0,
                built: None,
                ..next.progress
            };
            let first_build = next
                .progress
                .built
                .filter(|_| next.step == TurnStep::SecondBuild);
            if !seen.insert((next.position, next.step, next.turn, progress, first_build)) {
                continue;
            }
            let board = Board::of(&next.seen());
            match next.result() {
                Some((winner, reason)) if reason != WinReason::NoMoves => {
                    found.insert(
                        Ending::Won(winner.index(), board.workers(board.mover)),
                        next,
                    );
                }
                _ if next.turn != start.turn => drop(found.insert(Ending::Next(board), next)),
                _ => open.push_back(next),
            }
        }
    }
    found
}

/// Compares up to `turns` turns from each position on. Returns the games that were compared.
fn compare(positions: impl Iterator<Item = Position>, turns: usize) -> Vec<Santorini> {
    let (mut chance, mut compared) = (FastChance::new(1), Vec::new());
    for position in positions {
        let mut game = Santorini::at(position, FIRST);
        for _ in 0..turns {
            let draw = chance.below(200);
            let expected = endings(Board::of(&game.seen()), draw.into());
            compared.push(game);
            assert_eq!(expected.is_empty(), game.outcome.is_some(), "{game:?}");
            if expected.is_empty() {
                break;
            }
            let found = refereed_endings(game, draw);
            let lacking = expected.iter().find(|ending| !found.contains_key(ending));
            let extra = found.keys().find(|ending| !expected.contains(ending));
            assert_eq!((lacking, extra), (None, None), "{game:?}");

            // Turns that add a dome are preferred, because they bring draws and extra turns.
            let rank = |next: &Santorini| {
                let adds_dome = next.position.towers.domes() != game.position.towers.domes();
                (adds_dome, next.position.key())
            };
            let going_on = found
                .into_iter()
                .filter(|(ending, _)| matches!(ending, Ending::Next(_)));
            match going_on.map(|(_, next)| next).max_by_key(rank) {
                Some(next) => game = next,
                None => break,
            }
        }
    }
    compared
}

fn compare_games_of(god: God, boards: usize, turns: usize) -> Vec<Santorini> {
    compare(
        random_boards(pairings().filter(|gods| gods.contains(&god)), boards),
        turns,
    )
}

fn count(games: &[Santorini], test: impl Fn(&Santorini) -> bool) -> usize {
    games.iter().filter(|game| test(game)).count()
}

#[test]
fn every_pairing_agrees_with_the_brute_force() {
    compare(random_boards(pairings(), 1), 2);
}

#[test]
#[ignore = "takes a minute"]
fn every_pairing_agrees_with_the_brute_force_on_many_boards() {
    compare(random_boards(pairings(), 20), 6);
}

#[test]
fn each_limit_holds_against_every_god() {
    for god in [
        God::Aphrodite,
        God::Athena,
        God::Hera,
        God::Hypnus,
        God::Limus,
        God::Persephone,
    ] {
        compare(
            random_boards(pairings().filter(|gods| gods[1] == god), 12),
            1,
        );
    }
}

#[test]
fn chaos_agrees_with_the_brute_force() {
    let games = compare_games_of(God::Chaos, 2, 8);
    assert!(count(&games, |game| game.pile.len() < 6) > 30);
}

#[test]
fn circe_agrees_with_the_brute_force() {
    let games = compare_games_of(God::Circe, 3, 6);
    let circes_turns = |has_taken: bool| {
        count(&games, |game| {
            game.position.card == God::Circe && game.position.taken_power().is_some() == has_taken
        })
    };
    assert!(circes_turns(true) > 100 && circes_turns(false) > 30);
}

#[test]
fn dionysus_agrees_with_the_brute_force() {
    let games = compare_games_of(God::Dionysus, 3, 6);
    let is_chain = |pair: &&[Santorini]| pair.iter().all(|game| game.progress.extra_turn);
    assert!(games.windows(2).filter(is_chain).count() > 20);
}

#[test]
fn triton_agrees_with_the_brute_force() {
    compare(
        random_boards(pairings().filter(|gods| gods[0] == God::Triton), 15),
        1,
    );
}
