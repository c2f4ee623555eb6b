//! The gods that hold another's power: Chaos and Circe.

use std::collections::HashSet;

use super::*;
use crate::games::santorini::gods::GodSet;

/// Chaos has drawn `drawn`, and is in the seat `side`.
fn chaos(side: Seat, drawn: God, enemy_god: God, heights: &str) -> Santorini {
    let gods = if side == FIRST {
        [God::Chaos, enemy_god]
    } else {
        [enemy_god, God::Chaos]
    };
    let position = game(gods, heights, "A1 E1", "A5 B5").position;
    Santorini::at(position.with_drawn(drawn), FIRST)
}

fn draws(game: Santorini, actions: &[Action]) -> Vec<Seat> {
    let events = { game }.run(actions).into_iter();
    let drawer = |event| match event {
        Event::Drew { seat, .. } => Some(seat),
        _ => None,
    };
    events.filter_map(drawer).collect()
}

#[test]
fn chaos_draws_once_after_a_turn_with_domes_whoever_built_them() {
    let step = go("A1", "B1");
    for (side, drawn, enemy_god) in [
        (FIRST, God::Demeter, God::Pan),
        (SECOND, God::Pan, God::Demeter),
    ] {
        let game = chaos(side, drawn, enemy_god, "00300 00300");
        assert_eq!(draws(game, &[step, build("A1"), build("A2")]), []);
        assert_eq!(draws(game, &[step, build("C1")]), []);
        assert_eq!(draws(game, &[step, build("C1"), build("C2")]), [side]);
    }
    assert_eq!(
        draws(chaos(FIRST, God::Atlas, God::None, ""), &[step, dome("A1")]),
        [FIRST]
    );
}

#[test]
fn chaos_draws_each_unused_simple_god_before_the_pile_is_filled_again() {
    let unused: GodSet = God::SIMPLE.iter().copied().collect();
    let unused = unused.without(God::Pan);
    let mut game = new_game_between([God::Chaos, God::Pan], 3);
    let (mut drawn, mut chance) = (vec![game.position.god], FastChance::new(3));
    for _ in 1..2 * unused.len() {
        game.draw_power(Some(&mut chance), &mut |_| ());
        drawn.push(game.position.god);
    }
    for round in drawn.chunks(unused.len()) {
        assert_eq!(round.iter().copied().collect::<GodSet>(), unused);
    }
}

/// The state is all in the view, and still any card of the pile can come.
#[test]
fn nothing_settles_the_next_card_of_chaos_before_it_is_drawn() {
    let game = chaos(FIRST, God::Pan, God::None, "00300").then(&[go("A1", "B1")]);
    assert_eq!(
        Santorini::from_view(game.seats, &game.view(Viewer::Hindsight)),
        game
    );
    let next_card = |seed| {
        let mut game = game;
        game.apply(FIRST, build("C1"), &mut FastChance::new(seed), &mut |_| ())
            .unwrap();
        game.seen().powers.unwrap()[0]
    };
    let cards: HashSet<_> = (0..200).map(next_card).collect();
    assert_eq!((cards.len(), game.pile.len()), (9, 9));
    assert!(game.must_come_last(build("C1")) && !game.must_come_last(build("A1")));
    let second_choice = new_game(r#"{"deck":"all"}"#, 0).then(&[choose(God::Chaos)]);
    assert!(second_choice.must_come_last(choose(God::Pan)));
}

#[test]
fn circe_alone_has_the_power_until_her_next_turn_finds_the_enemies_together() {
    let powers = |game: &Santorini| game.seen().powers.unwrap();
    let mut game = game([God::Circe, God::Atlas], "", "A1 E1", "A5 C5");
    game.run(&[go("A1", "B1"), dome("A1"), go("C5", "B5")]);
    assert_eq!(powers(&game), [God::Atlas, God::None]);
    assert_eq!(game.refusal(dome("C5")), Refusal::NoDomePower);
    let (seat, god) = (FIRST, God::Atlas);
    assert!(
        game.run(&[build("C5")])
            .contains(&Event::PowerReturned { seat, god })
    );
    assert_eq!(powers(&game), [God::Circe, God::Atlas]);
    assert_eq!(
        game.then(&[go("B1", "C1")]).refusal(dome("B1")),
        Refusal::NoDomePower
    );
}

#[test]
fn a_limit_that_circe_has_taken_binds_its_owner() {
    let game = game(
        [God::Circe, God::Hypnus],
        "10000 00000 00000 00000 10000",
        "A1 E1",
        "A5 E5",
    );
    let passed = game.then(&[go("A1", "B1"), build("C1")]);
    assert_eq!(
        passed.refusal(go("A5", "B5")),
        Refusal::Frozen {
            god: God::Hypnus,
            at: at("A5")
        }
    );
}

#[test]
fn the_tokens_of_morpheus_go_with_his_power_to_circe_and_back() {
    let mut game = game([God::Morpheus, God::Circe], "", "A1 C1", "A5 E5");
    game.run(&[go("C1", "D1"), SKIP]);
    assert_eq!(game.seen().tokens, [0, 2]);
    game.run(&[go("A5", "B5"), SKIP, go("D1", "C1"), build("D1")]);
    game.run(&[
        go("B5", "A5"),
        build("B5"),
        SKIP,
        go("C1", "B1"),
        build("C1"),
    ]);
    assert_eq!(game.seen().tokens, [2, 0]);
}

#[test]
fn athenas_bar_lifts_when_circe_takes_her_power_and_circe_can_set_it() {
    let climbed = |own| {
        game(
            [God::Athena, God::Circe],
            "01000 00000 00000 00000 01000",
            own,
            "A5 E5",
        )
        .then(&[go("A1", "B1"), build("A1")])
    };
    assert_eq!(climbed("A1 C1").refusal(go("A5", "B5")), Refusal::Barred);
    let taken = climbed("A1 E1").then(&[go("A5", "B5"), build("A5")]);
    assert_eq!(taken.seen().barred, Some(FIRST));
}
