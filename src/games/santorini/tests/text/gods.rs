//! The advanced gods in a terminal.

use super::*;

#[test]
fn each_turn_is_parsed_as_people_type_it() {
    let step = go("A1", "B1");
    let [c1, a2] = [build("C1"), build("A2")];
    let along_the_rim = vec![step, go("B1", "C1"), go("C1", "D1"), SKIP, build("D2")];
    for (god, lines, actions) in [
        (
            God::Ares,
            &[
                "e1 d1 c1 b2",
                "move e1 d1 build c1 lower b2",
                "move e1 d1 build c1, then remove the block from b2",
                "move e1 d1 build c1 and take a block off b2",
            ][..],
            vec![go("E1", "D1"), c1, lower("B2")],
        ),
        (
            God::Hestia,
            &["move a1 b1 build c1 b2", "a1 b1 c1 b2"],
            vec![step, c1, build("B2")],
        ),
        (
            God::Morpheus,
            &["move a1 b1 skip", "a1 b1, end my turn"],
            vec![step, SKIP],
        ),
        (
            God::Morpheus,
            &["move a1 b1 build a2", "a1 b1 a2 done"],
            vec![step, a2],
        ),
        (
            God::Poseidon,
            &[
                "move a1 b1 build c1 d1 d1 done",
                "a1 b1 c1 d1 twice skip",
                "a1 b1 c1, d1 x2, stop",
            ],
            vec![step, c1, build("D1"), build("D1"), SKIP],
        ),
        (
            God::Poseidon,
            &["move a1 b1 build c1 build d1 3 times", "a1 b1 c1 d1 d1 d1"],
            vec![step, c1, build("D1"), build("D1"), build("D1")],
        ),
        (
            God::Triton,
            &[
                "move a1 b1 c1 d1 build d2",
                "a1 b1 c1 d1 d2",
                "move a1 to d1, build d2",
                "a1 d1 d2",
            ],
            along_the_rim,
        ),
        (
            God::Triton,
            &["move a1 b1 a1 build a2", "move a1 b1, move b1 a1, build a2"],
            vec![step, go("B1", "A1"), SKIP, a2],
        ),
        (God::Artemis, &["move a1 c1"], vec![step, go("B1", "C1")]),
        (
            God::Zeus,
            &[
                "a1 b1 b1",
                "move a1 b1 build under me",
                "move a1 b1 build under b1",
            ],
            vec![step, build("B1")],
        ),
    ] {
        let start = game([god, God::None], "00000 02300", "A1 E1", "C4 E5");
        for line in lines {
            assert_eq!(typed(&start, line), Ok(actions.clone()), "{line}");
        }
        start.then(&actions);
    }
}

#[test]
fn charon_forces_with_or_without_the_verb_and_the_landing() {
    let game = game([God::Charon, God::None], "", "B2 E1", "A1 E5");
    for line in [
        "force a1 c3 move b2 b3 build b4",
        "force the enemy on a1 over to c3, move to b3, build b4",
        "force a1 move b3 build b4",
        "force a1 b2 b3 b4",
        "move a1 c3 move b2 b3 build b4",
        "a1 c3 b2 b3 b4",
    ] {
        let actions = vec![force("A1", "C3"), go("B2", "B3"), build("B4")];
        assert_eq!(typed(&game, line), Ok(actions), "{line}");
    }
}

#[test]
fn dionysus_types_his_extra_turn_on_the_same_line() {
    let game = game([God::Dionysus, God::None], "00300", "A1 E1", "A5 E5");
    let own_turn = [go("A1", "B1"), build("C1")];
    for (line, extra) in [
        ("a1 b1 c1 a5 b5 c5", &[go("A5", "B5"), build("C5")][..]),
        ("a1 b1 c1, move b5 build c5", &[go("A5", "B5"), build("C5")]),
        ("a1 b1 c1 skip", &[SKIP]),
    ] {
        assert_eq!(
            typed(&game, line),
            Ok([&own_turn, extra].concat()),
            "{line}"
        );
    }
}

#[test]
fn a_lone_hermes_walks_to_one_square() {
    let game = game([God::Hermes, God::Medusa], "", "A1", "A5 E5");
    for line in ["walk d1 build e1", "walk from a1 to d1 and build on e1"] {
        assert_eq!(typed(&game, line), Ok(vec![walk("D1"), build("E1")]));
    }
}

#[test]
fn the_way_that_is_found_for_triton_meets_a_duty_to_move_up() {
    let game = game(
        [God::Triton, God::Persephone],
        "00000 10000",
        "A1 E3",
        "C5 E5",
    );
    let way = typed(&game, "move a1 c1 build d1").unwrap();
    assert_eq!(way[0], go("A1", "A2"));
    assert_eq!(game.then(&way).seen().workers[0], squares("C1 E3"));
}

#[test]
fn the_board_and_the_prompt_show_what_a_power_is_doing() {
    let against = |god| game([God::None, god], "01200", "B1 E1", "A2 E5");
    let with = |god| game([god, God::None], "00000 0000#", "B1 E1", "A2 E5");
    let mut selene = with(God::Selene);
    selene.position.female = squares("B1");
    let mut late = with(God::Pan);
    late.turn = 480;
    for (game, on_board, in_prompt) in [
        (
            against(God::Hypnus),
            &["| #(X)# |", "is frozen by Hypnus"][..],
            "Hypnus freezes your higher worker, on B1",
        ),
        (
            against(God::Aphrodite),
            &["| ~(X)~ |", "is bound by Aphrodite"],
            "Aphrodite makes B1 end next to",
        ),
        (
            against(God::Persephone),
            &["Must move up"],
            "Persephone makes you move up",
        ),
        (
            against(God::Limus).then(&[go("B1", "B2")]),
            &["| ^ |", "Only domes on ^"],
            "Limus allows no block",
        ),
        (
            with(God::Morpheus).then(&[go("B1", "B2")]),
            &["Tokens: 1."],
            "Tokens: 1. Spend one",
        ),
        (
            selene.then(&[go("E1", "D1")]),
            &["| (Xf) |", "(Xf) is the female"],
            "Selene may build a dome on A1, C1, B2 or C2",
        ),
        (
            with(God::Chronus),
            &["/__0__\\", "Complete towers: 0 of 5"],
            "Move a worker",
        ),
        (late, &["Turn 480 of 500"], "Move a worker"),
        (
            new_game_between([God::Eros, God::None], 0),
            &["Eros:"],
            "first worker on the rim",
        ),
        (
            new_game_between([God::Selene, God::None], 0),
            &["Selene:"],
            "first worker is the female",
        ),
    ] {
        let board = unwrapped(&with_scene(&game, "Ann", Santorini::draw));
        assert!(on_board.iter().all(|text| board.contains(text)), "{board}");
        assert!(prompt(&game).contains(in_prompt), "{}", prompt(&game));
    }
}

#[test]
fn the_panel_names_the_holder_of_a_power_and_the_score_has_every_card() {
    let read = |game: &Santorini| {
        with_scene(game, "Ann", |scene| {
            let board = Santorini::draw(scene);
            let beside = board.lines().filter_map(|line| line.get(44..));
            let score = Santorini::describe_score(scene).unwrap();
            [beside.collect::<Vec<_>>().join(" "), score].map(|text| unwrapped(&text))
        })
    };
    let [panel, score] = read(&game([God::Circe, God::Zeus], "", "A1 E1", "A5 E5"));
    assert!(panel.contains(&format!(
        "Circe, with the power of Zeus: {}",
        God::Zeus.power()
    )));
    assert!(
        panel.contains("Zeus, with no power while Circe holds it"),
        "{panel}"
    );
    assert!(
        [God::Circe, God::Zeus]
            .iter()
            .all(|god| score.contains(god.power()))
    );

    let chaos = new_game_between([God::Chaos, God::Pan], 1);
    let ([panel, score], drawn) = (read(&chaos), chaos.position.god);
    assert!(
        panel.contains(&format!("Chaos, with the power of {drawn}: ")),
        "{panel}"
    );
    assert!(score.contains(God::Chaos.power()) && score.contains("Chaos draws next from"));
}

#[test]
fn the_list_of_moves_says_what_a_power_would_do() {
    let remark = |game: Santorini, action| {
        with_scene(&game, "Ann", |scene| Santorini::label(scene, action).remark)
    };
    let hera = game([God::None, God::Hera], "23000", "A1 E1", "A5 E5");
    assert_eq!(remark(hera, go("A1", "B1")), "up to 3, no win");
    let bia = game([God::Bia, God::None], "", "A1 E1", "C1 E5");
    assert_eq!(remark(bia, go("A1", "B1")), "removes C1");

    let chronus = game(
        [God::None, God::Chronus],
        "00300 00000 44440",
        "A1 E1",
        "A5 E5",
    );
    let turn = [go("A1", "B1"), build("C1")];
    assert_eq!(remark(chronus.then(&turn[..1]), turn[1]), "a dome, loses");
    let warning = |turn: &[Action]| {
        with_scene(&chronus, "Ann", |scene| {
            Santorini::confirmation(scene, turn)
        })
    };
    assert!(warning(&turn).unwrap().contains("Chronus wins"));
    assert_eq!(warning(&[turn[0], build("A1")]), None);
}

#[test]
fn help_has_every_card_in_80_columns() {
    let [names, simple, advanced] = ["gods", "simple", "advanced gods"]
        .map(|word| Santorini::help_topic(word, Language::default()).unwrap());
    for god in &God::ALL[1..] {
        let table = if god.is_advanced() {
            &advanced
        } else {
            &simple
        };
        assert!(names.contains(god.key()) && unwrapped(table).contains(god.power()));
    }
    assert!(
        simple
            .lines()
            .chain(advanced.lines())
            .all(|line| line.len() <= 80)
    );
}
