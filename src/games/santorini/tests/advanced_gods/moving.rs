//! The gods that change the moving: Bia, Charon, Dionysus, Eros and Triton.

use super::*;

#[test]
fn bia_places_first_and_on_the_rim_but_the_first_seat_still_moves_first() {
    let mut game = new_game_between([God::Pan, God::Bia], 0);
    assert_eq!((game.mover(), game.actions().len()), (SECOND, 16));
    assert!(matches!(
        game.refusal(place("C3")),
        Refusal::BadPlacement { god: God::Bia, .. }
    ));
    game.run(&["A1", "B1", "C3", "C4"].map(place));
    assert!(game.is_at(FIRST, TurnStep::Move) && game.position.own == squares("C3 C4"));
}

#[test]
fn bia_must_remove_the_enemy_in_line_and_a_side_with_no_worker_loses() {
    let game = with(God::Bia, "00000 00000 00300", "A1 E1", "C3 C1");
    let mut game = game.then(&[go("A1", "B2")]);
    assert!(game.is_at(FIRST, TurnStep::Build) && game.position.enemy == squares("C1"));
    game.run(&[build("A1"), go("C1", "C2"), build("B1")]);
    assert_eq!(game.then(&[go("E1", "D1")]).position.enemy, squares("C2"));
    let last = with(God::Bia, "", "A1 E1", "C1").then(&[go("A1", "B1"), build("C1")]);
    assert_eq!(last.result(), Some((FIRST, WinReason::NoMoves)));
}

#[test]
fn charon_forces_to_any_height_and_that_same_worker_then_moves() {
    let forced =
        with(God::Charon, "00000 00000 00300", "B2 E1", "A1 E5").then(&[force("A1", "C3")]);
    assert_eq!(
        (forced.result(), forced.position.enemy),
        (None, squares("C3 E5"))
    );
    assert_eq!(
        forced.refusal(go("E1", "E2")),
        Refusal::OtherWorker {
            workers: squares("B2")
        }
    );
    assert!(forced.then(&[go("B2", "A1"), build("B2")]).has_passed());
}

#[test]
fn charon_needs_a_free_square_across_and_a_move_after_it() {
    let blocked = with(God::Charon, "00000 00000 00#00", "B2 E1", "A1 E5");
    assert_eq!(
        blocked.refusal(force("A1", "C3")),
        Refusal::NoLanding { at: at("A1") }
    );
    let walled_in = with(God::Charon, "20000 ###00", "B1 E5", "A1 A5");
    assert_eq!(
        walled_in.refusal(force("A1", "C1")),
        Refusal::NoMoveAfterForce
    );
}

#[test]
fn dionysus_earns_an_extra_turn_only_by_completing_a_tower_and_may_skip_it() {
    let moved = with(God::Dionysus, "00300 00200", "A1 E1", "A5 E5").then(&[go("A1", "B1")]);
    assert!(moved.then(&[build("C2")]).has_passed());
    let extra = moved.then(&[build("C1")]);
    assert!(extra.is_at(FIRST, TurnStep::ExtraMove) && extra.turn() == moved.turn() + 1);
    assert!(matches!(
        extra.refusal(go("B1", "A1")),
        Refusal::NoEnemy { .. }
    ));
    assert!(extra.then(&[SKIP]).has_passed());
}

#[test]
fn the_extra_turns_of_dionysus_chain_and_nobody_wins_in_them() {
    let mut game = game(
        [God::Dionysus, God::Pan],
        "00300 00000 00000 00000 23300",
        "A1 E1",
        "A5 E5",
    );
    game.run(&[go("A1", "B1"), build("C1"), go("A5", "B5"), build("C5")]);
    assert!(game.is_at(FIRST, TurnStep::ExtraMove));
    game.run(&[go("B5", "B4"), build("B3")]);
    assert!(game.has_passed() && game.position.own == squares("B4 E5"));
}

#[test]
fn eros_places_on_opposite_edges() {
    let game = new_game_between([God::Eros, God::None], 0);
    assert_eq!(game.actions().len(), 16);
    let across = ["E1", "E2", "E3", "E4", "E5"].map(place);
    assert_eq!(game.then(&[place("A3")]).actions(), across);
    assert_eq!(game.then(&[place("A1")]).actions().len(), 9);
}

#[test]
fn eros_wins_only_by_his_own_move_next_to_his_other_worker_on_level_1() {
    let meeting = |heights| {
        with(God::Eros, heights, "A1 C1", "A5 E5")
            .then(&[go("A1", "B1")])
            .result()
    };
    assert_eq!(meeting("01100"), Some((FIRST, WinReason::Meeting)));
    assert_eq!(
        [meeting("01000"), meeting("00100"), meeting("12200")],
        [None; 3]
    );
    let pushed = game([God::Minotaur, God::Eros], "00110", "A1 E5", "B1 D1");
    assert!(pushed.then(&[go("A1", "B1"), build("A1")]).has_passed());
}

#[test]
fn triton_moves_on_from_the_rim_only_and_may_return_to_where_he_began() {
    let game = with(God::Triton, "", "B2 E5", "A5 C5");
    assert!(game.then(&[go("B2", "C2")]).is_at(FIRST, TurnStep::Build));
    let back = game.then(&[go("B2", "B1"), go("B1", "A1"), go("A1", "B2")]);
    assert!(back.is_at(FIRST, TurnStep::Build));
}

#[test]
fn a_winning_step_ends_the_turn_of_triton() {
    let game = with(God::Triton, "01230", "A1 E5", "A5 C5");
    let won = game.then(&[go("A1", "B1"), go("B1", "C1"), go("C1", "D1")]);
    assert_eq!(
        (won.result(), won.actions()),
        (Some((FIRST, WinReason::Climb)), vec![])
    );
}

#[test]
fn triton_stops_after_33_moves_and_on_a_square_where_he_may() {
    for (enemy_god, enemy) in [(God::None, "A5 C5"), (God::Aphrodite, "A2 A5")] {
        let mut game = game([God::Triton, enemy_god], "", "A1 E5", enemy).then(&[go("A1", "B1")]);
        let mut moves = 1;
        while game.step == TurnStep::SecondMove {
            // He keeps to the rim, as far to the right as he may.
            let towards_e = |action: &Action| match action {
                Action::Move { to, .. } => Some((Squares::RIM.contains(*to), to.column())),
                _ => None,
            };
            game.run(&[game.actions().into_iter().max_by_key(towards_e).unwrap()]);
            moves += 1;
        }
        let is_next_to_enemy = game
            .progress
            .active
            .neighbours()
            .intersects(game.position.enemy);
        assert!(moves == 33 && game.step == TurnStep::Build, "{moves}");
        assert!(is_next_to_enemy || enemy_god == God::None);
    }
}
