//! The bots' turn generator, checked against the referee.

use std::collections::HashSet;
use std::ops::ControlFlow::Continue;

use super::boards::{pairings, random_boards};
use super::*;
use crate::games::santorini::ai::turns::{Extra, MAX_EXTRA_TURNS, Turn};

fn turns_touching(position: &Position, needed: Squares) -> Vec<Turn> {
    let mut turns = Vec::new();
    let _ = position.each_turn_touching(needed, |turn| {
        turns.push(turn);
        Continue(())
    });
    turns
}

fn results(position: &Position, turns: &[Turn]) -> HashSet<Position> {
    let quiet = turns.iter().filter(|turn| turn.extra != Extra::Win);
    quiet.map(|turn| position.after(*turn)).collect()
}

/// The bots also play matches in which both sides have one god.
fn boards(count: usize) -> impl Iterator<Item = Position> {
    let mirrors = God::ALL
        .iter()
        .filter(|god| **god != God::Chaos)
        .map(|god| [*god; 2]);
    random_boards(pairings().chain(mirrors), count)
}

fn compare_with_the_referee(position: Position) {
    let (mut expected, mut can_win, mut is_long) = (HashSet::new(), false, false);
    let is_complete = Santorini::at(position, FIRST).each_whole_turn(&mut |actions, next| {
        is_long |= position.god == God::Dionysus && actions.len() > 3 + 2 * MAX_EXTRA_TURNS;
        if next.was_won_by_a_move() {
            can_win = true;
        } else if next.mover() == FIRST {
            // The enemy's towers have ended the game before its turn.
            expected.insert(next.position.passed(next.progress.bars_enemy));
        } else {
            expected.insert(next.position);
        }
    });
    let turns = turns_touching(&position, Squares::ALL);
    let found = results(&position, &turns);
    if is_complete && !is_long && turns.len() < 30_000 {
        let differing: Vec<_> = found.symmetric_difference(&expected).take(3).collect();
        assert!(differing.is_empty(), "{position:?}\n{differing:?}");
    } else {
        assert_eq!(position.god, God::Dionysus, "{position:?}");
        assert!(!is_complete || found.is_subset(&expected), "{position:?}");
    }
    let has_win = turns.iter().any(|turn| turn.extra == Extra::Win);
    assert_eq!([position.can_win(), has_win], [can_win; 2], "{position:?}");
    assert_eq!(position.is_stuck(), expected.is_empty() && !can_win);
    assert!(can_win || position.plain_wins().is_empty(), "{position:?}");
}

#[test]
fn the_generator_agrees_with_the_referee_on_every_pairing() {
    boards(8).for_each(compare_with_the_referee);
}

#[test]
#[ignore = "takes a minute"]
fn the_generator_agrees_with_the_referee_on_many_boards() {
    boards(150).for_each(compare_with_the_referee);
}

#[test]
fn the_turns_that_touch_a_threat_include_every_defence_of_any_god() {
    let mut threats = 0;
    for position in boards(12).filter(|position| !position.can_win()) {
        let needed = position.passed(false).plain_wins();
        if !needed.is_empty() {
            threats += 1;
            let defences = |needed| {
                let mut all = results(&position, &turns_touching(&position, needed));
                all.retain(|next| !next.can_win());
                all
            };
            assert!(defences(needed) == defences(Squares::ALL), "{position:?}");
        }
    }
    assert!(threats > 1000, "{threats}");
}

#[test]
fn narrow_and_plain_turns_are_among_all_turns() {
    let (mut narrower, mut plain) = (0, 0);
    for position in boards(3) {
        let all = results(&position, &turns_touching(&position, Squares::ALL));
        let mut narrow = Vec::new();
        let _ = position.each_narrow_turn(Squares::ALL, |turn| {
            narrow.push(turn);
            Continue(())
        });
        let narrow = results(&position, &narrow);
        assert!(
            narrow.is_subset(&all) && narrow.is_empty() == all.is_empty(),
            "{position:?}"
        );
        narrower += usize::from(narrow.len() < all.len());
        let godless = Position {
            towers: position.towers,
            own: position.own,
            ..Position::default()
        };
        for turn in turns_touching(&godless, Squares::ALL) {
            if position.allows_plain(turn) {
                plain += 1;
                assert!(
                    all.contains(&position.after(turn)),
                    "{turn:?} in {position:?}"
                );
            }
        }
    }
    assert!(narrower > 20 && plain > 10_000, "{narrower} {plain}");
}

#[test]
fn positions_that_differ_in_any_field_have_different_keys() {
    let start = game([God::Circe, God::Selene], "01200", "A1 B1", "D4 E5").position;
    let domed = |level| Towers::new(|_| level, squares("C3"));
    let positions = [
        start,
        start.swapped(),
        Position { tokens: 1, ..start },
        Position {
            enemy_tokens: 1,
            ..start
        },
        Position {
            female: squares("A1"),
            ..start
        },
        Position {
            card: God::Chaos,
            ..start
        },
        Position {
            enemy_card: God::Chaos,
            ..start
        },
        Position {
            god: God::Zeus,
            ..start
        },
        Position {
            enemy_god: God::Zeus,
            ..start
        },
        Position {
            barred: true,
            ..start
        },
        Position {
            towers: domed(3),
            ..start
        },
        Position {
            towers: Towers::new(|at| 3 * u8::from(at != Square::CENTRE), squares("C3")),
            ..start
        },
    ];
    let keys: HashSet<_> = positions.iter().map(Position::key).collect();
    assert_eq!(keys.len(), positions.len());
}
