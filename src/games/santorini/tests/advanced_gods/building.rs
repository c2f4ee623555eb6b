//! The gods that change the building: Ares, Chronus, Hestia, Medusa, Morpheus, Poseidon, Selene
//! and Zeus.

use super::*;

#[test]
fn ares_removes_a_block_but_no_dome_next_to_the_worker_that_did_not_move() {
    let built =
        with(God::Ares, "10040 00012", "A1 E1", "A5 E2").then(&[go("A1", "B1"), build("B2")]);
    assert_eq!(built.actions(), [lower("D2"), SKIP]);
    assert_eq!(built.refusal(lower("D1")), Refusal::Domed { at: at("D1") });
    assert_eq!(
        built.refusal(lower("E2")),
        Refusal::Occupied { at: at("E2") }
    );
    assert!(matches!(built.refusal(lower("A1")), Refusal::TooFar { .. }));
    assert_eq!(built.then(&[lower("D2")]).level("D2"), 0);
}

#[test]
fn ares_may_remove_the_block_just_built_so_that_positions_repeat() {
    let start = with(God::Ares, "", "A1 C1", "A5 E5");
    let after = start.then(&[go("A1", "A2"), build("B1"), lower("B1")]);
    assert!(after.has_passed() && after.position.towers == start.position.towers);
}

#[test]
fn chronus_wins_by_the_fifth_tower_whoever_completes_it() {
    for (gods, winner) in [
        ([God::Chronus, God::None], FIRST),
        ([God::None, God::Chronus], SECOND),
    ] {
        let moved = game(gods, "00300 00000 44440", "A1 E1", "A5 E5").then(&[go("A1", "B1")]);
        assert_eq!(
            moved.then(&[build("C1")]).result(),
            Some((winner, WinReason::Towers))
        );
        assert!(moved.then(&[build("A1")]).has_passed());
    }
}

#[test]
fn low_domes_do_not_count_for_chronus() {
    let atlas = game(
        [God::Atlas, God::Chronus],
        "00200 00000 4444#",
        "A1 E1",
        "A5 E5",
    );
    assert!(atlas.then(&[go("A1", "B1"), dome("C1")]).has_passed());
}

#[test]
fn only_the_second_build_of_hestia_keeps_off_the_rim_and_both_may_share_a_square() {
    let moved = with(God::Hestia, "", "A1 E1", "A5 E5").then(&[go("A1", "B1")]);
    assert_eq!(
        moved.then(&[build("A1")]).actions(),
        [build("B2"), build("C2"), SKIP]
    );
    assert_eq!(moved.then(&[build("B2"), build("B2")]).level("B2"), 2);
}

#[test]
fn medusa_must_replace_each_lower_neighbour_of_either_worker_with_a_block() {
    let turn = [go("A1", "B1"), build("A1")];
    let both = with(God::Medusa, "01002 00001", "A1 E1", "C2 E2").then(&turn);
    assert_eq!((both.level("C2"), both.level("E2")), (1, 2));
    assert_eq!(both.result(), Some((FIRST, WinReason::NoMoves)));
    let level = with(God::Medusa, "01001 00102", "A1 E1", "C2 E2").then(&turn);
    assert_eq!(level.seen().workers[1], squares("C2 E2"));
}

#[test]
fn morpheus_may_spend_no_token_and_later_several() {
    let mut game = with(God::Morpheus, "", "A1 E1", "A5 E5");
    game.run(&[
        go("A1", "B1"),
        SKIP,
        go("A5", "B5"),
        build("A5"),
        go("B1", "A1"),
    ]);
    assert_eq!(game.seen().tokens, [2, 0]);
    game.run(&[build("B1"), build("B1")]);
    assert!(game.has_passed() && game.level("B1") == 2 && game.seen().tokens == [0, 0]);
}

#[test]
fn morpheus_needs_no_build_and_his_stock_is_part_of_the_position() {
    let cornered = game([God::Morpheus, God::Limus], "", "B1 E5", "B2 A5").then(&[go("B1", "A1")]);
    assert!(cornered.has_passed());
    let spent = Position {
        enemy_tokens: 0,
        ..cornered.position
    };
    assert_ne!(spent.key(), cornered.position.key());
}

#[test]
fn poseidon_builds_three_more_times_also_on_one_square_if_his_idle_worker_is_on_the_ground() {
    let turn = [go("A1", "B1"), build("A1")];
    assert!(
        with(God::Poseidon, "00001", "A1 E1", "A5 E5")
            .then(&turn)
            .has_passed()
    );
    let built = with(God::Poseidon, "", "A1 E1", "A5 E5").then(&turn);
    assert_eq!(
        built.actions(),
        [build("D1"), build("D2"), build("E2"), SKIP]
    );
    let thrice = built.then(&[build("E2"); 3]);
    assert!(thrice.has_passed() && thrice.level("E2") == 3);
}

#[test]
fn only_the_female_worker_of_selene_domes_whichever_moved() {
    let game =
        new_game_between([God::Selene, God::None], 0).then(&["E1", "A1", "A5", "E5"].map(place));
    let moved = game.then(&[go("A1", "B1")]);
    assert!(matches!(moved.refusal(dome("A1")), Refusal::TooFar { .. }));
    assert!(moved.then(&[dome("E2")]).has_passed());
    assert_eq!(
        game.then(&[go("E1", "E2"), dome("E1")]).seen().female,
        squares("E2")
    );
}

#[test]
fn with_the_dome_of_selene_the_worker_that_moved_needs_no_build() {
    let game = game([God::Selene, God::Limus], "", "B1 E5", "B2 A5").with_female("E5");
    assert_eq!(
        game.then(&[go("B1", "A1")]).actions(),
        [dome("D4"), dome("E4"), dome("D5")]
    );
}

#[test]
fn the_female_worker_stays_female_when_she_is_forced() {
    for (god, action, landing) in [
        (God::Apollo, go("B2", "C2"), "B2"),
        (God::Minotaur, go("B2", "C2"), "D2"),
        (God::Charon, force("C2", "A2"), "A2"),
    ] {
        let game = game([god, God::Selene], "", "B2 E5", "C2 A5").with_female("C2");
        assert_eq!(
            game.then(&[action]).seen().female,
            squares(landing),
            "{god}"
        );
    }
}

#[test]
fn zeus_wins_nothing_by_rising_and_cannot_dome_himself() {
    let risen = with(God::Zeus, "22000", "A1 E1", "A5 E5").then(&[go("A1", "B1"), build("B1")]);
    assert!(risen.has_passed() && risen.level("B1") == 3);
    let on_top = with(God::Zeus, "33000", "A1 E1", "A5 E5").then(&[go("A1", "B1")]);
    assert_eq!(
        on_top.refusal(build("B1")),
        Refusal::Occupied { at: at("B1") }
    );
}
