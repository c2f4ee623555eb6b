//! The search and its evaluation.

use std::ops::ControlFlow::Continue;

use super::*;
use crate::games::santorini::ai::engine::{Engine, Reach};
use crate::games::santorini::ai::network::{Evaluator, MAX_SCORE, Network};

fn options(position: &Position) -> Vec<Position> {
    let mut options = Vec::new();
    let _ = position.each_turn(|turn| {
        options.push(position.before_draw(turn));
        Continue(())
    });
    options
}

fn score(position: &Position, reach: Reach) -> i32 {
    let mut engine = Engine::new(Network::built_in());
    engine
        .rank(&options(position), Budget::Nodes(20_000), reach)
        .score
}

#[test]
fn incremental_avx2_and_fresh_portable_evaluation_agree() {
    let mut evaluator = Evaluator::new(Network::built_in());
    for position in random_boards(pairings(), 3) {
        let fresh = Evaluator::new(Network::built_in()).score_portably(&position);
        assert_eq!(evaluator.score(&position), fresh, "{position:?}");
    }
}

/// A worker on level 2 has two squares on level 3 after one more build, and the enemy is far away.
fn sure_win_against(god: God) -> Position {
    game([God::None, god], "23000 22000 03000", "A1 E1", "E5 D5").position
}

#[test]
fn a_win_past_the_turn_limit_is_only_shared() {
    let mut position = sure_win_against(God::None);
    position.barred = true;
    assert!(score(&position, Reach::UNLIMITED) > MAX_SCORE);
    let last_turn = Reach {
        turns_left: 1,
        ..Reach::UNLIMITED
    };
    assert_eq!(score(&position, last_turn), 0);
}

#[test]
fn taking_the_last_worker_is_a_win() {
    let position = game([God::Bia, God::None], "", "A1 E5", "C1").position;
    assert!(score(&position, Reach::UNLIMITED) > MAX_SCORE);
}

#[test]
fn a_dome_leaves_the_card_of_chaos_unknown_and_no_other_build_does() {
    let mut position = game([God::None, God::Chaos], "03000", "A2 E1", "E5 D5").position;
    position = position.with_drawn(God::Pan);
    let (unknown, known): (Vec<_>, Vec<_>) = options(&position)
        .into_iter()
        .partition(Position::awaits_draw);
    assert!(
        !unknown.is_empty()
            && unknown
                .iter()
                .all(|next| next.towers.domes() == squares("B1"))
    );
    assert!(
        known
            .iter()
            .all(|next| next.god == God::Pan && next.towers.domes().is_empty())
    );
    let pile = [God::Atlas, God::Hermes].into_iter().collect();
    let drawn: Vec<_> = unknown[0].draws(pile).map(|(next, _)| next.god).collect();
    assert_eq!(drawn, [God::Atlas, God::Hermes]);
}

#[test]
fn towers_that_win_for_circe_do_so_though_she_would_give_their_power_back() {
    let mut position = game([God::Chronus, God::Circe], "00000 30000", "A1 C1", "E5 D5").position;
    for at in squares("A4 B4 A5 B5").iter().cycle().take(16) {
        position.towers.build(at);
    }
    let position = position.passed(false).passed(false);
    assert_eq!(position.enemy_god, God::Chronus);
    let completing: Vec<_> = options(&position)
        .into_iter()
        .filter(|next| next.towers.complete().len() == 5)
        .collect();
    assert!(completing.iter().any(|next| next.enemy == squares("B1 C1")));
    assert!(completing.iter().all(Position::can_win));
}

/// The search does not look for repeated positions.
#[test]
fn blocks_domes_and_tokens_together_keep_growing() {
    let pieces = |position: &Position| {
        let built: usize = position
            .towers
            .exact_layers()
            .map(Squares::len)
            .iter()
            .sum();
        built + usize::from(position.tokens + position.enemy_tokens)
    };
    let with_ares = pairings().filter(|gods| gods.contains(&God::Ares));
    for position in random_boards(with_ares, 4).filter(|position| !position.can_win()) {
        for next in options(&position)
            .iter()
            .filter(|next| !next.can_win())
            .take(20)
        {
            for last in options(next) {
                // An Ares whose power Circe has just used must build next.
                let next_build = usize::from(last.god == God::None);
                assert!(
                    pieces(&last) + next_build > pieces(&position),
                    "{position:?}"
                );
            }
        }
    }
}
