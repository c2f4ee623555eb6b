//! Each god's power, and what is easy to get wrong about it.

use super::*;

fn with(god: God, heights: &str, own: &str, enemy: &str) -> Santorini {
    game([god, God::None], heights, own, enemy)
}

#[test]
fn every_power_but_athenas_and_pans_is_optional() {
    let plain = with(God::None, "01000", "A1 E5", "B2 D4").then(&[go("A1", "B1"), build("C1")]);
    for &god in God::SIMPLE {
        let mut reached = false;
        with(god, "01000", "A1 E5", "B2 D4").each_whole_turn(&mut |_, next| {
            reached |= Position {
                enemy_god: God::None,
                enemy_card: God::None,
                ..next.position
            } == plain.position;
        });
        assert_eq!(reached, god != God::Athena, "{god}");
    }
}

#[test]
fn apollo_swaps_with_an_enemy_but_not_with_his_own() {
    let mut game = with(God::Apollo, "01000", "A1 A2", "B1 E5");
    assert_eq!(
        game.refusal(go("A1", "A2")),
        Refusal::Occupied { at: at("A2") }
    );
    let events = game.run(&[go("A1", "B1")]);
    assert_eq!(
        events[1],
        Event::Forced {
            seat: SECOND,
            from: at("B1"),
            to: at("A1")
        }
    );
    assert_eq!(game.seen().workers, [squares("B1 A2"), squares("A1 E5")]);
}

#[test]
fn apollo_keeps_to_the_climb_limit() {
    let refusal = with(God::Apollo, "02000", "A1 E1", "B1 E5").refusal(go("A1", "B1"));
    assert!(matches!(refusal, Refusal::TooHigh { .. }));
}

#[test]
fn apollo_cannot_swap_with_nowhere_to_build_unless_he_wins() {
    let refusal = with(God::Apollo, "00#00 ###00", "A1 E1", "B1 E5").refusal(go("A1", "B1"));
    assert_eq!(refusal, Refusal::NoBuildLeft);
    let game = with(God::Apollo, "23#00 ###00", "A1 E1", "B1 E5").then(&[go("A1", "B1")]);
    assert_eq!(game.result(), Some((FIRST, WinReason::Climb)));
}

#[test]
fn apollo_loses_if_his_only_move_leaves_no_build() {
    let game = with(
        God::Apollo,
        "00#00 ###00 00000 000## 000#0",
        "A1 E5",
        "B1 C3",
    );
    assert_eq!(game.result(), Some((SECOND, WinReason::NoMoves)));
}

#[test]
fn a_worker_swapped_up_onto_level_3_wins_nothing_and_athena_bars_nobody() {
    let game = game([God::Apollo, God::Athena], "32000", "A1 E1", "B1 E5");
    let game = game.then(&[go("A1", "B1"), build("C1")]);
    assert_eq!((game.result(), game.seen().barred), (None, None));
}

#[test]
fn artemis_moves_the_same_worker_again_but_not_back() {
    let game = with(God::Artemis, "", "A1 E1", "C4 E5").then(&[go("A1", "B1")]);
    assert_eq!(
        game.refusal(go("B1", "A1")),
        Refusal::BackToStart { at: at("A1") }
    );
    assert_eq!(
        game.refusal(go("E1", "E2")),
        Refusal::OtherWorker {
            workers: squares("B1")
        }
    );
    assert_eq!(game.then(&[go("B1", "C1")]).step, TurnStep::Build);
    assert_eq!(game.then(&[SKIP]).step, TurnStep::Build);
    let cornered = with(God::Artemis, "00#00 ###00", "A1 E1", "C4 E5").then(&[go("A1", "B1")]);
    assert_eq!(cornered.actions(), [build("A1")]);
}

#[test]
fn each_move_of_artemis_is_checked_alone() {
    let game = with(God::Artemis, "01200 03000", "A1 E1", "C4 E5").then(&[go("A1", "B1")]);
    assert!(matches!(
        game.refusal(go("B1", "B2")),
        Refusal::TooHigh { .. }
    ));
    assert_eq!(
        game.then(&[go("B1", "C1")]).seen().workers[0],
        squares("C1 E1")
    );
}

#[test]
fn a_winning_first_move_of_artemis_ends_the_game() {
    let game = with(God::Artemis, "23000", "A1 E1", "C4 E5").then(&[go("A1", "B1")]);
    assert_eq!(
        (game.result(), game.step),
        (Some((FIRST, WinReason::Climb)), TurnStep::Over)
    );
}

#[test]
fn artemis_wins_from_level_3_by_going_down_and_up_to_another() {
    let game = with(God::Artemis, "32300", "A1 E1", "C4 E5").then(&[go("A1", "B1")]);
    assert_eq!(
        game.refusal(go("B1", "A1")),
        Refusal::BackToStart { at: at("A1") }
    );
    assert_eq!(
        game.then(&[go("B1", "C1")]).result(),
        Some((FIRST, WinReason::Climb))
    );
}

#[test]
fn under_athena_neither_move_of_artemis_goes_up() {
    let game = with(God::Artemis, "10100 20000", "A1 E1", "C4 E5").barred_by_athena();
    assert_eq!(game.refusal(go("A1", "A2")), Refusal::Barred);
    assert_eq!(
        game.then(&[go("A1", "B1")]).refusal(go("B1", "C1")),
        Refusal::Barred
    );
}

#[test]
fn athena_bars_moving_up_until_her_next_turn() {
    let mut game = with(
        God::Athena,
        "01000 00000 00000 00000 00010",
        "A1 E1",
        "C4 E5",
    );
    assert_eq!(
        game.then(&[go("A1", "A2"), build("A1")]).seen().barred,
        None
    );
    assert_eq!(
        game.run(&[go("A1", "B1"), build("A1")])[1],
        Event::Barred { seat: SECOND }
    );
    assert_eq!(game.seen().barred, Some(SECOND));
    assert_eq!(game.refusal(go("E5", "D5")), Refusal::Barred);
    game.run(&[
        go("C4", "C3"),
        build("C4"),
        go("B1", "A1"),
        build("A2"),
        go("E5", "D5"),
    ]);
    assert_eq!(game.seen().barred, None);
}

#[test]
fn athena_stops_a_winning_climb_and_upward_swaps_and_pushes() {
    for (god, heights, enemy) in [
        (God::None, "23000", "C4 E5"),
        (God::Apollo, "01000", "B1 E5"),
        (God::Minotaur, "01000", "B1 E5"),
    ] {
        let game = with(god, heights, "A1 E1", enemy);
        assert!(game.actions().contains(&go("A1", "B1")));
        assert_eq!(
            game.barred_by_athena().refusal(go("A1", "B1")),
            Refusal::Barred
        );
    }
}

#[test]
fn athenas_bar_is_part_of_the_position_and_of_its_hash() {
    let game = game([God::None, God::Athena], "", "A1 E1", "C4 E5");
    assert_ne!(game.position, game.barred_by_athena().position);
    assert_ne!(game.position.key(), game.barred_by_athena().position.key());
}

#[test]
fn atlas_builds_a_dome_at_any_level_and_the_height_stays() {
    for level in 0..3 {
        let game = with(God::Atlas, &format!("00{level}00"), "A1 E1", "D2 E5");
        let game = game.then(&[go("A1", "B1"), dome("C1")]);
        assert_eq!(
            (game.seen().heights.level(at("C1")), game.seen().domes),
            (level, squares("C1"))
        );
        assert_eq!(
            game.refusal(go("D2", "C1")),
            Refusal::Domed { at: at("C1") }
        );
    }
}

#[test]
fn a_dome_on_level_3_is_listed_once_for_atlas() {
    let game = with(God::Atlas, "00300 ###00", "A1 E1", "C4 E5").then(&[go("A1", "B1")]);
    assert_eq!(game.actions(), [build("A1"), build("C1"), dome("A1")]);
    assert_eq!(game.refusal(dome("C1")), Refusal::DomeIsOrdinary);
}

#[test]
fn demeter_builds_again_on_another_square() {
    let game = with(God::Demeter, "", "A1 E1", "C4 E5").then(&[go("A1", "B1"), build("A1")]);
    assert!(matches!(
        game.refusal(build("A1")),
        Refusal::NoSecondBuild { .. }
    ));
    assert!(matches!(game.refusal(build("E2")), Refusal::TooFar { .. }));
    assert_eq!(game.then(&[build("C1")]).mover(), SECOND);
    assert_eq!(game.then(&[SKIP]).mover(), SECOND);
}

#[test]
fn with_no_second_square_demeters_turn_just_ends() {
    let game =
        with(God::Demeter, "00#00 ###00", "A1 E1", "C4 E5").then(&[go("A1", "B1"), build("A1")]);
    assert_eq!((game.mover(), game.step), (SECOND, TurnStep::Move));
}

#[test]
fn hephaestus_adds_a_second_block_but_never_a_dome() {
    for level in 0..=3 {
        let game = with(God::Hephaestus, &format!("00{level}00"), "A1 E1", "C4 E5");
        let game = game.then(&[go("A1", "B1"), build("C1")]);
        if level < 2 {
            assert_eq!(game.actions(), [build("C1"), SKIP]);
            assert_eq!(
                game.then(&[build("C1")]).seen().heights.level(at("C1")),
                level + 2
            );
        } else {
            assert_eq!(game.mover(), SECOND);
        }
    }
}

#[test]
fn hermes_walks_both_workers_each_on_its_own_level_and_either_builds() {
    let game = with(God::Hermes, "11110", "A1 A3", "C4 E5");
    assert!(matches!(
        game.refusal(walk("E1 A5")),
        Refusal::NoPath { .. }
    ));
    assert!(matches!(
        game.refusal(walk("A1 D1")),
        Refusal::NoPath { .. }
    ));
    assert_eq!(game.refusal(walk("A1")), Refusal::WalkNeedsTwo);
    let game = game.then(&[walk("D1 A5")]);
    assert!(
        [build("E1"), build("B5")]
            .iter()
            .all(|action| game.actions().contains(action))
    );
    assert_eq!(
        with(God::None, "", "A1 A3", "C4 E5").refusal(walk("A1 A3")),
        Refusal::NoWalkPower
    );
}

#[test]
fn hermes_may_walk_no_distance_if_he_can_build() {
    let game = with(God::Hermes, "00200 ###00", "A1 B1", "C4 E5");
    assert_eq!(game.actions(), [walk("A1 B1")]);
    assert_eq!(game.then(&[walk("A1 B1")]).actions(), [build("C1")]);
    let game = with(God::Hermes, "00#00 ###00", "A1 B1", "C4 E5");
    assert_eq!(game.result(), Some((SECOND, WinReason::NoMoves)));
}

#[test]
fn hermes_cannot_move_after_a_walk_and_after_a_move_only_that_worker_builds() {
    let game = with(God::Hermes, "11200", "A1 A5", "C4 E5");
    for to in ["C1", "B2"] {
        assert_eq!(
            game.then(&[walk("B1 A5")]).refusal(go("B1", to)),
            Refusal::WrongStep {
                step: TurnStep::Build
            }
        );
    }
    assert!(matches!(
        game.then(&[go("A1", "A2")]).refusal(build("B5")),
        Refusal::TooFar { .. }
    ));
}

#[test]
fn walking_workers_make_way_for_each_other_but_pass_through_nobody() {
    let corridor = with(God::Hermes, "00000 #####", "A1 B1", "C4 E5");
    assert_eq!(
        corridor.then(&[walk("D1 E1")]).seen().workers[0],
        squares("D1 E1")
    );
    let own_in_the_way = with(God::Hermes, "01000 #####", "A1 B1", "C4 E5");
    assert!(matches!(
        own_in_the_way.refusal(walk("B1 C1")),
        Refusal::NoPath { .. }
    ));
    let enemy_in_the_way = with(God::Hermes, "00000 #####", "A1 B1", "D1 E5");
    assert!(matches!(
        enemy_in_the_way.refusal(walk("A1 E1")),
        Refusal::NoPath { .. }
    ));
}

#[test]
fn the_minotaur_pushes_an_enemy_to_any_height_and_it_wins_nothing() {
    for landing in ["00000", "00300"] {
        let game =
            with(God::Minotaur, landing, "A1 E1", "B1 E5").then(&[go("A1", "B1"), build("A1")]);
        assert_eq!(
            (game.seen().workers[1], game.result()),
            (squares("C1 E5"), None)
        );
    }
    let game = with(God::Minotaur, "12300", "A1 E1", "B1 E5").then(&[go("A1", "B1")]);
    assert_eq!(game.result(), None);
}

#[test]
fn the_minotaur_needs_a_free_square_behind_and_edges_do_not_wrap() {
    for (heights, own, enemy, from, to) in [
        ("00#00", "A1 E1", "B1 E5", "A1", "B1"),
        ("", "A1 C1", "B1 E5", "A1", "B1"),
        ("", "A1 E1", "B1 C1", "A1", "B1"),
        ("", "D2 A5", "E2 E5", "D2", "E2"),
        ("", "B3 E1", "A2 E5", "B3", "A2"),
        ("", "C4 E1", "C5 E5", "C4", "C5"),
    ] {
        assert_eq!(
            with(God::Minotaur, heights, own, enemy).refusal(go(from, to)),
            Refusal::NoLanding { at: at(to) }
        );
    }
}

#[test]
fn a_push_may_be_the_minotaurs_only_move() {
    let game = with(
        God::Minotaur,
        "00000 ##000 00000 000## 000#0",
        "A1 E5",
        "B1 C3",
    );
    assert_eq!(game.actions(), [go("A1", "B1")]);
}

#[test]
fn pan_wins_by_moving_down_two_levels_or_more_with_no_build() {
    for (heights, wins) in [
        ("20000", true),
        ("31000", true),
        ("30000", true),
        ("21000", false),
        ("10000", false),
    ] {
        let game = with(God::Pan, heights, "A1 E1", "C4 E5").then(&[go("A1", "B1")]);
        assert_eq!(
            game.result(),
            wins.then_some((FIRST, WinReason::Drop)),
            "{heights}"
        );
        assert_eq!(game.actions().is_empty(), wins);
    }
    let game = with(God::Pan, "23000", "A1 E1", "C4 E5").then(&[go("A1", "B1")]);
    assert_eq!(game.result(), Some((FIRST, WinReason::Climb)));
}

#[test]
fn pan_forced_down_does_not_win() {
    let game = game([God::Minotaur, God::Pan], "12000", "A1 E1", "B1 E5");
    assert_eq!(game.then(&[go("A1", "B1"), build("A1")]).result(), None);
}

#[test]
fn prometheus_compares_heights_after_his_early_build() {
    let game = with(God::Prometheus, "10000 10000", "A1 E1", "C4 E5");
    assert_eq!(
        game.then(&[build("A2")]).refusal(go("A1", "A2")),
        Refusal::UpAfterBuild
    );
    assert_eq!(
        game.then(&[build("B1"), go("A1", "B1")]).step,
        TurnStep::Build
    );
}

#[test]
fn the_early_build_of_prometheus_must_leave_that_worker_a_move() {
    let game = with(God::Prometheus, "00000 #1000", "A1 E1", "C4 E5");
    assert_eq!(
        game.refusal(build("B1")),
        Refusal::NoMoveLeft { at: at("B1") }
    );
    let game = game.then(&[build("B2")]);
    assert_eq!(game.actions(), [go("A1", "B1")]);
    assert_eq!(
        game.refusal(go("E1", "E2")),
        Refusal::OtherWorker {
            workers: squares("A1")
        }
    );
}

#[test]
fn after_an_early_build_next_to_both_workers_either_moves() {
    let game = with(God::Prometheus, "", "A1 C1", "C4 E5").then(&[build("B1")]);
    assert_eq!(game.seen().active, squares("A1 C1"));
}

#[test]
fn prometheus_may_build_twice_on_one_square_and_the_limit_ends_with_the_turn() {
    let mut game = with(God::Prometheus, "00100", "A1 E5", "A5 B5");
    game.run(&[build("B2"), go("A1", "B1"), build("B2")]);
    assert_eq!(game.seen().heights.level(at("B2")), 2);
    game.run(&[go("A5", "A4"), build("A5"), go("B1", "C1")]);
    assert_eq!(game.seen().workers[0], squares("C1 E5"));
}
