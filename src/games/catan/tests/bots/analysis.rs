//! Analysis and hints.

use super::*;
use crate::games::ai::{Budget, PlayedGame, analysis_checks as checks};
use crate::games::catan::ai::analysis::{analyse, chances};

fn bots_game(
    seats: usize,
    level: Level,
    seed: u64,
    plant: impl FnMut(&Catan, &mut FastChance) -> Option<Vec<Action>>,
) -> (PlayedGame<Catan>, Option<usize>) {
    checks::play((&Options::default(), seats), level, seed, plant)
}

/// One of the first settlements, on the node with the fewest pips.
fn poorest_settlement(game: &Catan, chance: &mut FastChance) -> Option<Vec<Action>> {
    let is_time = game.phase == Phase::SetupSettlement && chance.index(4) == 0;
    let pips = |action: &Action| match action {
        Action::BuildSettlement { at } => (at.tiles().into_iter())
            .filter(|tile| game.island().is_land(*tile))
            .map(|tile| game.map.pips(tile))
            .sum(),
        _ => u8::MAX,
    };
    let poorest = legal(game, game.on_turn).into_iter().min_by_key(pips);
    poorest.filter(|_| is_time).map(|action| vec![action])
}

/// The end of a turn in which one more building would win.
fn missed_win(game: &Catan, _: &mut FastChance) -> Option<Vec<Action>> {
    let wins = |action: Action| {
        let mut after = *game;
        let builds = matches!(
            action,
            Action::BuildCity { .. } | Action::BuildSettlement { .. }
        );
        builds && after.rehearse(game.on_turn, action).is_ok() && after.outcome.is_some()
    };
    (legal(game, game.on_turn).into_iter().any(wins)).then(|| vec![Action::EndTurn {}])
}

fn game_with_a_blunder(seed: u64) -> (PlayedGame<Catan>, Option<usize>) {
    let plant = [poorest_settlement, missed_win][seed as usize % 2];
    bots_game(4, Level::Medium, seed, plant)
}

fn cut(game: &mut PlayedGame<Catan>, count: usize) {
    game.end = *game.after(count);
    game.actions.truncate(count);
}

#[test]
fn a_poor_settlement_is_marked_unless_the_clock_placed_it() {
    let (mut game, planted) = bots_game(4, Level::Easy, 2, poorest_settlement);
    let planted = planted.unwrap();
    cut(&mut game, planted + 1);
    assert!(checks::is_marked(
        &game,
        analyse(&game, 8, &mut drop),
        planted
    ));
    game.actions[planted].is_own = false;
    assert!(!checks::is_marked(
        &game,
        analyse(&game, 8, &mut drop),
        planted
    ));
}

#[test]
fn a_player_is_judged_the_same_whatever_was_hidden_from_them() {
    let (mut game, _) = bots_game(3, Level::Random, 1, |_, _| None);
    cut(&mut game, 300);
    let mistakes = |game: &PlayedGame<Catan>| {
        let found = analyse(game, 4, &mut drop).mistakes.into_iter();
        Vec::from_iter(found.map(|mistake| (mistake.actions, mistake.loss, mistake.better)))
    };
    let (expected, mut chance) = (mistakes(&game), FastChance::new(1));
    for played in &mut game.actions {
        let other = (played.before).with_other_secrets(Viewer::Seat(played.seat), &mut chance);
        played.before = other.unwrap_or(played.before);
    }
    assert!(!expected.is_empty());
    assert_eq!(mistakes(&game), expected);
}

#[test]
fn a_game_of_six_has_chances_that_sum_to_one_and_luck_only_where_chance_was() {
    let (mut game, _) = bots_game(6, Level::Medium, 1, |_, _| None);
    cut(&mut game, 250);
    let found = analyse(&game, 2, &mut drop);
    for chances in &found.chances {
        assert!((chances.iter().sum::<f32>() - 1.0).abs() < 0.001);
    }
    for (played, luck) in game.actions.iter().zip(&found.luck) {
        let has_luck = luck.iter().any(|luck| *luck != 0.0);
        match played.action {
            Action::Roll {} => assert!(has_luck),
            Action::BuyCard {} | Action::MoveRobber { .. } => {}
            _ => assert!(!has_luck),
        }
        assert!(luck.iter().sum::<f32>().abs() < 0.001);
    }
}

#[test]
fn a_hint_can_be_sent_as_one_list() {
    let (game, _) = bots_game(4, Level::Easy, 3, |_, _| None);
    let mut longest = 0;
    for played in game.actions.iter().step_by(3) {
        let (mut state, seat) = (played.before, played.seat);
        let mut brain = Catan::brain(Level::Hard, seat, &state.setup(), 1);
        let view = state.view(Viewer::Seat(seat));
        let hint = brain.plan(&view, &legal(&state, seat), Budget::Nodes(50));
        longest = longest.max(hint.len());
        for (index, action) in hint.iter().enumerate() {
            assert!(
                index + 1 == hint.len() || !state.must_come_last(*action),
                "{hint:?}"
            );
            assert_eq!(state.rehearse(seat, *action), Ok(()), "{hint:?}");
        }
    }
    assert!(longest > 2);
}

#[test]
#[ignore = "a measurement"]
fn measurements_of_blunders() {
    checks::measure_blunders(game_with_a_blunder);
}

#[test]
#[ignore = "a measurement"]
fn measurements_of_calibration() {
    checks::measure_calibration((1000..1600).map(|seed| {
        let level = [Level::Easy, Level::Medium, Level::Hard][seed as usize % 3];
        let (game, _) = bots_game(3 + seed as usize % 4, level, seed, |_, _| None);
        let chances = chances(&game);
        (game, chances)
    }));
}
