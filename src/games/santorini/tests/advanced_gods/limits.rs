//! The gods that limit their enemy: Aphrodite, Hera, Hypnus, Limus and Persephone.

use super::*;

const BOUND: Refusal = Refusal::Bound {
    god: God::Aphrodite,
};
const MUST_CLIMB: Refusal = Refusal::MustClimb {
    god: God::Persephone,
};

#[test]
fn aphrodite_binds_only_a_worker_that_begins_next_to_one_of_hers() {
    let game = game([God::None, God::Aphrodite], "", "B2 E5", "A1 D2");
    assert_eq!(game.seen().bound, squares("B2"));
    assert_eq!(game.refusal(go("B2", "A3")), BOUND);
    game.then(&[go("B2", "C3")]);
    game.then(&[go("E5", "D5")]);
}

#[test]
fn aphrodite_binds_a_winning_move_too() {
    let game = game(
        [God::None, God::Aphrodite],
        "03000 02000 03000",
        "B2 E5",
        "A1 E1",
    );
    assert_eq!(game.refusal(go("B2", "B3")), BOUND);
    assert_eq!(
        game.then(&[go("B2", "B1")]).result(),
        Some((FIRST, WinReason::Climb))
    );
}

#[test]
fn aphrodite_binds_only_the_last_step_of_artemis_triton_and_hermes() {
    for god in [God::Artemis, God::Triton] {
        let away = game([god, God::Aphrodite], "", "B1 E5", "A1 E2").then(&[go("B1", "C1")]);
        assert_eq!(away.refusal(SKIP), BOUND);
        away.then(&[go("C1", "D1")]);
    }
    let hermes = game(
        [God::Hermes, God::Aphrodite],
        "00000 00000 00000 00000 00001",
        "B1 E5",
        "A1 A5",
    );
    assert_eq!(hermes.refusal(walk("C3 E5")), BOUND);
    hermes.then(&[walk("B5 E5")]);
}

#[test]
fn aphrodite_judges_after_any_forcing() {
    let charon =
        game([God::Charon, God::Aphrodite], "", "B2 E5", "A1 E1").then(&[force("A1", "C3")]);
    assert_eq!(charon.refusal(go("B2", "A1")), BOUND);
    charon.then(&[go("B2", "B3")]);
    // The worker that he swaps with or pushes is the one next to him.
    for god in [God::Apollo, God::Minotaur] {
        game([god, God::Aphrodite], "", "A1 E5", "B2 E1").then(&[go("A1", "B2")]);
    }
}

#[test]
fn hera_leaves_a_climb_onto_the_rim_legal_with_a_build_and_no_win() {
    let game = game([God::None, God::Hera], "03000 02300", "B2 E5", "A5 E1");
    let on_rim = game.then(&[go("B2", "B1")]);
    assert!(on_rim.is_at(FIRST, TurnStep::Build));
    assert_eq!(
        game.then(&[go("B2", "C2")]).result(),
        Some((FIRST, WinReason::Climb))
    );
}

#[test]
fn hera_covers_pan_and_eros() {
    for (god, heights, reason) in [
        (God::Pan, "00000 02000", WinReason::Drop),
        (God::Eros, "00110 00100", WinReason::Meeting),
    ] {
        let game = game([god, God::Hera], heights, "B2 D1", "A5 E5");
        assert!(game.then(&[go("B2", "C1")]).is_at(FIRST, TurnStep::Build));
        assert_eq!(game.then(&[go("B2", "C2")]).result(), Some((FIRST, reason)));
    }
}

#[test]
fn hypnus_freezes_the_higher_worker_but_nobody_in_a_tie_or_alone() {
    let against = |heights, own| game([God::None, God::Hypnus], heights, own, "A5 E5");
    let (god, higher) = (God::Hypnus, against("20001", "A1 E1"));
    assert_eq!(
        higher.refusal(go("A1", "A2")),
        Refusal::Frozen { god, at: at("A1") }
    );
    higher.then(&[go("E1", "E2")]);
    against("10001", "A1 E1").then(&[go("A1", "A2")]);
    against("20000", "A1").then(&[go("A1", "A2")]);
}

#[test]
fn hypnus_judges_as_the_turn_begins() {
    let artemis = game([God::Artemis, God::Hypnus], "01200", "A1 E1", "A5 E5");
    artemis.then(&[go("A1", "B1"), go("B1", "C1")]);
}

#[test]
fn next_to_limus_only_domes_are_built_and_low_ones_count() {
    let moved = |god| {
        game([god, God::Limus], "00300", "A1 E5", "D2 A5")
            .with_female("A1")
            .then(&[go("A1", "B1")])
    };
    let refusal = Refusal::DomesOnly {
        god: God::Limus,
        at: at("C2"),
    };
    for god in [God::None, God::Atlas, God::Selene] {
        assert_eq!(moved(god).refusal(build("C2")), refusal);
        moved(god).then(&[build("C1")]);
        moved(god).then(&[build("B2")]);
    }
    moved(God::Atlas).then(&[dome("C2")]);
    moved(God::Selene).then(&[dome("C2")]);
}

#[test]
fn limus_can_leave_a_move_with_no_build_and_covers_the_square_of_zeus() {
    let god = God::Limus;
    let cornered = game([God::None, god], "", "B1 E5", "B2 A5");
    assert_eq!(
        cornered.refusal(go("B1", "A1")),
        Refusal::BuildsBanned { god }
    );
    let zeus = game([God::Zeus, god], "", "A1 E5", "C2 A5").then(&[go("A1", "B1")]);
    assert_eq!(
        zeus.refusal(build("B1")),
        Refusal::DomesOnly { god, at: at("B1") }
    );
}

#[test]
fn persephone_makes_the_enemy_move_up_only_if_it_can() {
    let game = |heights| game([God::None, God::Persephone], heights, "A1 E1", "A5 E5");
    assert_eq!(game("01000").actions(), [go("A1", "B1")]);
    assert_eq!(game("01000").refusal(go("E1", "E2")), MUST_CLIMB);
    game("02000").then(&[go("E1", "E2")]);
}

#[test]
fn persephone_counts_the_second_step_of_artemis_and_the_forcing_of_charon() {
    let artemis = game([God::Artemis, God::Persephone], "00100", "A1 E5", "A5 C5");
    assert_eq!(artemis.actions(), [go("A1", "B1"), go("A1", "B2")]);
    assert_eq!(artemis.then(&[go("A1", "B1")]).refusal(SKIP), MUST_CLIMB);
    let charon = game([God::Charon, God::Persephone], "10000", "B2 E5", "A1 A5");
    assert_eq!(charon.actions(), [force("A1", "C3")]);
    assert_eq!(
        charon.then(&[force("A1", "C3")]).actions(),
        [go("B2", "A1")]
    );
}

#[test]
fn persephone_does_not_count_a_climb_that_no_build_can_follow() {
    let apollo = game(
        [God::Apollo, God::Persephone],
        "10000 ##000",
        "B1 E5",
        "A1 A5",
    );
    assert!(!apollo.seen().must_climb);
    apollo.then(&[go("B1", "C1")]);
}
