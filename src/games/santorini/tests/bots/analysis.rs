//! Analysis and hints.

use super::*;
use crate::games::ai::{PlayedGame, analysis_checks as checks};
use crate::games::santorini::ai::analysis::analyse;
use crate::games::santorini::ai::engine::{Engine, Reach};
use crate::games::santorini::ai::network::{MAX_SCORE, Network};
use crate::games::santorini::options::Options;

/// Half the games have no gods.
fn options(seed: u64) -> Options {
    let text = [r#"{"gods":"none"}"#, r#"{"gods":"random","deck":"all"}"#][seed as usize % 2];
    serde_json::from_str(text).unwrap()
}

/// A random turn that loses by force, in a position that is open or better.
fn losing_turn(
    engine: &mut Engine,
    game: &Santorini,
    chance: &mut FastChance,
) -> Option<Vec<Action>> {
    if game.step != TurnStep::Move || game.position.has_card(God::Chaos) {
        return None;
    }
    let mut turns = Vec::new();
    game.each_whole_turn(&mut |actions, next| {
        turns.extend((next.outcome.is_none()).then(|| (actions.to_vec(), next.position)));
    });
    let mut score = |options: &[Position]| {
        let found = engine.rank(options, Budget::Nodes(5000), Reach::UNLIMITED);
        found.score
    };
    let (actions, position) = turns.get(chance.index(turns.len().max(1)))?;
    let options = Vec::from_iter(turns.iter().map(|(_, position)| *position));
    (score(&[*position]) < -MAX_SCORE && score(&options) >= 0).then(|| actions.clone())
}

fn game_with_a_blunder(seed: u64) -> (PlayedGame<Santorini>, Option<usize>) {
    let mut engine = Engine::new(Network::built_in());
    checks::play((&options(seed), 2), Level::Hard, seed, |game, chance| {
        losing_turn(&mut engine, game, chance)
    })
}

#[test]
fn a_turn_that_loses_by_force_is_marked_unless_the_clock_played_it() {
    let games = (0..).map(game_with_a_blunder);
    for (mut game, planted) in games.filter(|(_, planted)| planted.is_some()).take(3) {
        let planted = planted.unwrap();
        assert!(checks::is_marked(
            &game,
            analyse(&game, 5000, &mut drop),
            planted
        ));
        game.actions[planted].is_own = false;
        assert!(!checks::is_marked(
            &game,
            analyse(&game, 5000, &mut drop),
            planted
        ));
    }
}

#[test]
fn the_first_turns_of_hard_are_no_mistakes() {
    let (game, _) = checks::play::<Santorini>((&options(0), 2), Level::Hard, 0, |_, _| None);
    let found = analyse(&game, 1000, &mut drop).mistakes;
    let starts = Vec::from_iter(found.iter().map(|mistake| mistake.actions.start));
    assert!(starts.iter().all(|start| *start >= 12), "{starts:?}");
}

#[test]
fn every_god_is_analysed_with_better_turns_that_are_legal() {
    let mut mistakes = 0;
    for (seed, gods) in (0..).zip(some_pairings()) {
        let options = serde_json::from_str(&pair(gods)).unwrap();
        let (game, _) = checks::play((&options, 2), Level::Random, seed, |_, _| None);
        let found = analyse(&game, 50, &mut drop);
        assert_eq!(found.chances.len(), game.actions.len() + 1);
        for chances in &found.chances {
            assert!((chances.iter().sum::<f32>() - 1.0).abs() < 0.001);
        }
        mistakes += found.mistakes.len();
        assert!(!checks::is_marked(&game, found, 0), "placing is not judged");
    }
    assert!(mistakes > 30, "{mistakes}");
}

#[test]
fn a_hint_is_the_whole_turn_that_hard_plays() {
    let without_draws = some_pairings().filter(|gods| !gods.contains(&God::Chaos));
    for position in random_boards(without_draws, 2) {
        let (start, budget) = (Santorini::at(position, FIRST), Budget::Nodes(200));
        if start.outcome().is_none() {
            let mut brain = Santorini::brain(Level::Hard, FIRST, &start.setup(), 7);
            let mut game = start;
            game.run(&brain.plan(&start.seen(), &start.actions(), budget));
            assert_eq!(game, play_turn(start, Level::Hard, budget));
        }
    }
}

#[test]
#[ignore = "a measurement"]
fn measurements_of_blunders() {
    checks::measure_blunders(game_with_a_blunder);
}

#[test]
#[ignore = "a measurement"]
fn measurements_of_calibration() {
    checks::measure_calibration((1000..1150).map(|seed| {
        let level = [Level::Medium, Level::Hard][seed as usize / 2 % 2];
        let (game, _) = checks::play((&options(seed), 2), level, seed, |_, _| None);
        let chances = Santorini::analyse(&game, &mut drop).unwrap().chances;
        (game, chances)
    }));
}
