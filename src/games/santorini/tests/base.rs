//! The base game, and how a game starts.

use super::*;

fn plain(heights: &str, own: &str, enemy: &str) -> Santorini {
    game([God::None; 2], heights, own, enemy)
}

fn place(name: &str) -> Action {
    Action::Place { at: at(name) }
}

#[test]
fn neighbours_are_the_eight_around_and_do_not_wrap() {
    assert_eq!(at("C3").neighbours(), squares("B2 C2 D2 B3 D3 B4 C4 D4"));
    assert_eq!(at("E1").neighbours(), squares("D1 D2 E2"));
    assert_eq!(at("A3").neighbours(), squares("A2 B2 B3 A4 B4"));
}

#[test]
fn a_worker_moves_to_a_free_neighbour_at_most_one_level_up() {
    let game = plain("12000 #0000", "A1 E5", "B2 D1");
    assert_eq!(
        game.refusal(go("A1", "A2")),
        Refusal::Domed { at: at("A2") }
    );
    assert_eq!(
        game.refusal(go("A1", "B2")),
        Refusal::Occupied { at: at("B2") }
    );
    assert_eq!(
        game.refusal(go("A1", "A1")),
        Refusal::Occupied { at: at("A1") }
    );
    assert!(matches!(
        game.refusal(go("A1", "C1")),
        Refusal::TooFar { .. }
    ));
    assert!(matches!(
        game.refusal(go("B2", "B3")),
        Refusal::NoWorker { .. }
    ));
    assert_eq!(
        game.then(&[go("A1", "B1")]).seen().workers[0],
        squares("B1 E5")
    );

    let refusal = plain("02000", "A1 E5", "C3 D1").refusal(go("A1", "B1"));
    assert_eq!(
        refusal.to_string(),
        "B1 is on level 2 and your worker on level 0: it climbs one level at most"
    );
}

#[test]
fn a_worker_moves_down_any_number_of_levels() {
    let game = plain("30000", "A1 E5", "C3 D1").then(&[go("A1", "B1")]);
    assert_eq!((game.step, game.result()), (TurnStep::Build, None));
}

#[test]
fn the_moved_worker_builds_on_a_free_neighbour() {
    let game = plain("00#00", "A1 E5", "B2 D1");
    assert_eq!(
        game.refusal(build("B1")),
        Refusal::WrongStep {
            step: TurnStep::Move
        }
    );
    let game = game.then(&[go("A1", "B1")]);
    assert_eq!(game.actions(), ["A1", "A2", "C2"].map(build));
    assert!(matches!(game.refusal(build("D5")), Refusal::TooFar { .. }));
    assert_eq!(
        game.refusal(build("B1")),
        Refusal::Occupied { at: at("B1") }
    );
    assert_eq!(game.refusal(build("C1")), Refusal::Domed { at: at("C1") });
    assert_eq!(
        game.refusal(SKIP),
        Refusal::WrongStep {
            step: TurnStep::Build
        }
    );
    assert_eq!(game.refusal(dome("A1")), Refusal::NoDomePower);
    assert_eq!(game.then(&[build("A1")]).to_act(), SeatSet::only(SECOND));
}

#[test]
fn a_build_is_a_block_up_to_level_3_and_then_a_dome() {
    for (before, level, dome) in [(0, 1, false), (1, 2, false), (2, 3, false), (3, 3, true)] {
        let mut game = plain(&format!("00{before}00"), "A1 E5", "C3 D4").then(&[go("A1", "B1")]);
        assert_eq!(
            game.run(&[build("C1")]),
            [Event::Built {
                seat: FIRST,
                at: at("C1"),
                level,
                dome
            }]
        );
        assert_eq!(game.seen().heights.level(at("C1")), level);
        assert_eq!(game.seen().domes.contains(at("C1")), dome);
    }
}

#[test]
fn moving_up_onto_level_3_wins_with_no_build() {
    let game = plain("23000", "A1 E5", "C3 D4").then(&[go("A1", "B1")]);
    assert_eq!(game.result(), Some((FIRST, WinReason::Climb)));
    assert!(game.to_act().is_empty() && game.actions().is_empty());
    assert_eq!(
        game.refusal(build("A1")),
        Refusal::WrongStep {
            step: TurnStep::Over
        }
    );
}

#[test]
fn moving_from_level_3_to_level_3_does_not_win() {
    assert_eq!(
        plain("33000", "A1 E5", "C3 D4")
            .then(&[go("A1", "B1")])
            .result(),
        None
    );
}

#[test]
fn a_player_with_no_complete_turn_loses() {
    let game = plain("00100 ###00", "D2 E5", "A1 B1").then(&[go("D2", "D1")]);
    assert_eq!(
        game.then(&[build("C1")]).result(),
        Some((FIRST, WinReason::NoMoves))
    );
    assert_eq!(game.then(&[build("E1")]).result(), None);
}

#[test]
fn the_first_seat_chooses_places_and_moves_first() {
    let mut game = new_game("{}", 0);
    assert_eq!((game.seen().gods, game.actions().len()), ([None, None], 11));
    assert_eq!(
        game.apply(
            SECOND,
            Action::Choose { god: God::Pan },
            &mut NoChance,
            &mut |_| ()
        ),
        Err(Refusal::OutOfTurn)
    );
    game.run(&[Action::Choose { god: God::Pan }]);
    assert_eq!(game.seen().gods, [Some(God::Pan), None]);
    assert_eq!(
        game.refusal(Action::Choose { god: God::Pan }),
        Refusal::GodTaken { god: God::Pan }
    );
    game.run(&[
        Action::Choose { god: God::Atlas },
        place("A1"),
        place("B1"),
        place("C1"),
    ]);
    assert_eq!(
        game.refusal(place("A1")),
        Refusal::Occupied { at: at("A1") }
    );
    let view = game.then(&[place("D1")]).seen();
    assert_eq!(view.gods, [Some(God::Pan), Some(God::Atlas)]);
    assert_eq!(view.workers, [squares("A1 B1"), squares("C1 D1")]);
    assert_eq!(
        (view.mover, view.step, view.turn),
        (FIRST, TurnStep::Move, 4)
    );
}

#[test]
fn both_players_may_choose_no_god() {
    let game = new_game("{}", 0).then(&[Action::Choose { god: God::None }; 2]);
    assert_eq!(game.seen().gods, [Some(God::None); 2]);
}

#[test]
fn options_name_the_gods() {
    for (options, gods) in [
        (r#"{"gods":"none"}"#, [God::None; 2]),
        (r#"{"gods":["Apollo","PAN"]}"#, [God::Apollo, God::Pan]),
        (r#"{"gods":"none, hermes"}"#, [God::None, God::Hermes]),
    ] {
        let view = new_game(options, 0).seen();
        assert_eq!((view.step, view.gods), (TurnStep::Place, gods.map(Some)));
    }
}

#[test]
fn random_deals_every_pair_of_different_gods() {
    let deals = (0..2000).map(|seed| {
        new_game(r#"{"gods":"random"}"#, seed)
            .seen()
            .gods
            .map(Option::unwrap)
    });
    let deals: std::collections::HashSet<_> = deals.collect();
    assert_eq!(deals.len(), 10 * 9);
    assert!(
        deals
            .iter()
            .all(|[one, other]| one != other && ![*one, *other].contains(&God::None))
    );
}

#[test]
fn a_timeout_takes_no_god_and_skips_what_is_optional() {
    assert_eq!(
        new_game("{}", 0).default_action(FIRST),
        Some(Action::Choose { god: God::None })
    );
    assert_eq!(new_game("{}", 0).default_action(SECOND), None);
    let demeter =
        game([God::Demeter, God::None], "", "A1 E5", "C3 D4").then(&[go("A1", "B1"), build("A1")]);
    assert_eq!(demeter.default_action(FIRST), Some(SKIP));
}

#[test]
fn exactly_the_listed_actions_are_accepted_and_each_is_listed_once() {
    let mut every = vec![SKIP];
    every.extend(God::ALL.iter().map(|&god| Action::Choose { god }));
    for at in Squares::ALL {
        every.extend([
            Action::Place { at },
            Action::Build { at, dome: false },
            Action::Build { at, dome: true },
        ]);
        every.extend(Squares::ALL.iter().map(|to| Action::Move { from: at, to }));
        let others = Squares::before(at) | at.only();
        every.extend(others.iter().map(|other| Action::Walk {
            to: at.only() | other.only(),
        }));
    }
    for game in (0..12).flat_map(random_game) {
        let accepted = every
            .iter()
            .filter(|action| { game }.act(**action, &mut |_| ()).is_ok());
        let (accepted, listed): (Vec<_>, _) = (accepted.collect(), game.actions());
        assert_eq!(accepted.len(), listed.len(), "{game:?}");
        assert!(
            accepted.into_iter().all(|action| listed.contains(action)),
            "{game:?}"
        );
    }
}

#[test]
fn a_view_holds_the_whole_game() {
    for game in (0..60).flat_map(random_game) {
        let sent = serde_json::to_string(&game.seen()).unwrap();
        let view = serde_json::from_str(&sent).unwrap();
        assert_eq!(Santorini::from_view(game.seats, &view), game);
    }
}
