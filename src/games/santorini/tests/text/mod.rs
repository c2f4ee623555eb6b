//! Santorini in a terminal.

mod dealing;
mod gods;
mod languages;

use super::*;
use crate::games::Text;
use crate::games::text::{Language, ParseError, Scene, Terminal, move_list};

fn with_scene<T>(game: &Santorini, name: &str, look: impl FnOnce(&Scene<Santorini>) -> T) -> T {
    let terminal = Terminal {
        seat: Some(game.mover()),
        names: std::array::from_fn(|_| name.to_owned()),
        ..Terminal::default()
    };
    look(&Scene {
        setup: &game.setup(),
        view: &game.seen(),
        legal: &game.actions(),
        terminal: &terminal,
    })
}

/// The states of random games in which each god plays from both seats, and of each way to deal.
fn games_of_all_gods() -> impl Iterator<Item = Santorini> {
    let gods = God::ALL.iter().copied();
    let next = gods.clone().cycle().skip(7).zip(gods);
    let long_panels = [God::Circe, God::Chaos].into_iter().flat_map(|god| {
        [God::Morpheus, God::Selene, God::Aphrodite, God::Chaos].map(|other| (god, other))
    });
    let pairs = next
        .chain(long_panels)
        .filter(|(one, other)| one.may_meet(*other));
    let paired = pairs.map(|(one, other)| new_game_between([one, other], 0));
    let dealt = ["choose", "draft"].into_iter().flat_map(|gods| {
        ["simple", "all"]
            .map(|deck| new_game(&format!(r#"{{"gods":"{gods}","deck":"{deck}"}}"#), 0))
    });
    (paired.chain(dealt).zip(0..)).flat_map(|(game, seed)| played_at_random(game, seed))
}

fn second_choices() -> impl Iterator<Item = Santorini> {
    God::SIMPLE.iter().flat_map(|god| {
        let draft = new_game(r#"{"gods":"draft"}"#, 0).then(&[offer(*god)]);
        [new_game("{}", 0).then(&[choose(*god)]), draft]
    })
}

fn typed(game: &Santorini, line: &str) -> Result<Vec<Action>, ParseError> {
    with_scene(game, "Ann", |scene| Santorini::parse_move(scene, line))
}

/// `text` with single spaces, wherever its lines are broken.
fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn prompt(game: &Santorini) -> String {
    unwrapped(&with_scene(game, "Ann", Santorini::prompt))
}

fn parse(god: God, line: &str) -> Result<Vec<Action>, ParseError> {
    let game = game([god, God::None], "00000 02300", "A1 E1", "C4 E5");
    typed(&game, line)
}

#[test]
fn every_label_reads_back_as_its_action() {
    for game in games_of_all_gods() {
        with_scene(&game, "Ann", |scene| {
            for &action in scene.legal {
                let words = Santorini::label(scene, action).command;
                assert_eq!(
                    Santorini::parse_move(scene, &words),
                    Ok(vec![action]),
                    "{words}"
                );
            }
        });
    }
}

#[test]
fn typing_the_examples_in_the_prompts_finishes_a_game() {
    let paired = God::ALL
        .iter()
        .map(|god| new_game_between([*god, God::None], 0));
    let dealt = ["{}", r#"{"gods":"draft","deck":"all"}"#].map(|options| new_game(options, 0));
    let mut chance = FastChance::new(0);
    for mut game in paired.chain(dealt) {
        while game.outcome().is_none() {
            let prompt = prompt(&game);
            let examples = prompt.split('`').skip(1).step_by(2);
            let moves: Vec<_> = examples
                .filter(|words| !words.starts_with("help"))
                .collect();
            game.run(&typed(&game, moves[chance.index(moves.len())]).unwrap());
        }
    }
}

#[test]
fn the_board_and_the_prompt_fit_in_80_columns_and_24_rows() {
    let name = "N".repeat(32);
    let mut texts = vec![
        Santorini::help(Language::default()),
        Santorini::options_help(Language::default()),
    ];

    for game in games_of_all_gods().chain(second_choices()) {
        with_scene(&game, &name, |scene| {
            let screen = [Santorini::draw(scene), Santorini::prompt(scene)].join("\n");
            // The cursor and "Your move" take two rows.
            assert!(screen.lines().count() <= 22, "{screen}");
            texts.extend([screen, Santorini::describe_score(scene).unwrap()]);
            let events = { game }.run(&scene.legal[scene.legal.len() - 1..]);
            for event in events {
                assert_eq!(Santorini::narrate(scene, &event).lines().count(), 1);
            }
        });
    }
    for line in texts.iter().flat_map(|text| text.lines()) {
        assert!(line.chars().count() <= 80, "{line}");
    }
}

#[test]
fn the_board_shows_heights_domes_and_workers() {
    let game = game([God::None; 2], "0123#", "A1 E5", "C1 D4");
    let board = with_scene(&game, "Ann", Santorini::draw);
    let rows: Vec<_> = board.lines().collect();
    assert_eq!(rows[14], "  |  (X)  |       |  (O)  |       | .---. |");
    assert_eq!(rows[15], "1 |   .   |  =1=  | ==2== |===3===|/_____\\|");
}

#[test]
fn a_whole_turn_is_parsed_as_people_type_it() {
    for line in [
        "move a1 b1 build c1",
        "move from a1 to b1, then build on c1",
        "move a1-b1; build c1",
        "move b1 build c1",
        "a1 b1 c1",
        "a1b1c1",
    ] {
        assert_eq!(
            parse(God::None, line),
            Ok(vec![go("A1", "B1"), build("C1")]),
            "{line}"
        );
    }
}

#[test]
fn the_gods_turns_are_parsed_on_one_line() {
    let step = go("A1", "B1");
    for (god, line, actions) in [
        (
            God::Artemis,
            "move a1 b1 build c1",
            vec![step, SKIP, build("C1")],
        ),
        (God::Artemis, "a1 b1 c1", vec![step, SKIP, build("C1")]),
        (God::Artemis, "move a1 b1 c1", vec![step, go("B1", "C1")]),
        (
            God::Artemis,
            "a1 b1 c1 d1",
            vec![step, go("B1", "C1"), build("D1")],
        ),
        (
            God::Atlas,
            "move a1 b1 build a dome on c1",
            vec![step, dome("C1")],
        ),
        (God::None, "move a1 b1 dome c2", vec![step, build("C2")]),
        (
            God::Demeter,
            "move a1 b1 build c1 a1",
            vec![step, build("C1"), build("A1")],
        ),
        (
            God::Demeter,
            "move a1 b1 build c1 skip",
            vec![step, build("C1"), SKIP],
        ),
        (
            God::Hephaestus,
            "move a1 b1 build b2 skip",
            vec![step, build("B2")],
        ),
        (
            God::Hermes,
            "walk e3 a5 build b5",
            vec![walk("A5 E3"), build("B5")],
        ),
        (
            God::Prometheus,
            "build a2 move a1 b1 build a2",
            vec![build("A2"), step, build("A2")],
        ),
    ] {
        assert_eq!(parse(god, line), Ok(actions), "{line}");
    }
}

#[test]
fn a_build_typed_after_a_winning_move_is_dropped() {
    let game = game([God::None; 2], "23000", "A1 E1", "C4 E5");
    let actions = with_scene(&game, "Ann", |scene| {
        Santorini::parse_move(scene, "move a1 b1 build c1")
    });
    assert_eq!(actions, Ok(vec![go("A1", "B1")]));
}

#[test]
fn a_power_that_circe_holds_and_a_dome_far_from_selenes_female_worker_are_explained() {
    let mut held = game([God::Circe, God::Charon], "00000", "A1 D3", "C3 E5");
    held.run(&[go("A1", "A2"), build("A1")]);
    let mut selene = game([God::Selene, God::None], "00000", "A1 E5", "C3 C4");
    selene.position.female = squares("A1");
    for (game, line, expected) in [
        (held, "force d3 b3", "Circe holds the power of Charon"),
        (selene, "e5 e4 dome e5", "female worker, on A1"),
    ] {
        let Err(ParseError::Invalid(advice)) = typed(&game, line) else {
            panic!("{line} was read");
        };
        assert!(advice.contains(expected), "{advice}");
    }
}

#[test]
fn an_invalid_move_is_answered_with_an_example() {
    for (line, advice) in [
        ("move", "`move b2 c3`"),
        ("move a1", "`move b2 c3`"),
        ("move a1 z9", "\"z9\" is no square"),
        ("build é", "`build c4`"),
        ("choose odin", "`help gods`"),
        ("force", "`force a1 c3`"),
        ("lower", "`lower c4`"),
        ("offer", "`offer pan atlas`"),
        ("walk a1", "`walk a1 d4`"),
        ("choose apolo", "Did you mean `apollo`?"),
        ("move a1 b1 biuld c1", "Did you mean `build`?"),
    ] {
        let error = parse(God::None, line);
        assert!(
            matches!(&error, Err(ParseError::Invalid(text)) if text.contains(advice)),
            "{line}: {error:?}"
        );
    }
    for line in ["", "hello", "12", "日本語"] {
        assert_eq!(parse(God::None, line), Err(ParseError::NotAMove));
    }
}

#[test]
fn hermes_has_a_short_list_that_says_how_to_walk_further() {
    let game = game([God::Hermes, God::None], "00000", "B2 D4", "A5 E1");
    with_scene(&game, "Ann", |scene| {
        let list = move_list(scene);
        assert!(scene.legal.len() > 200);
        assert!((17..=33).contains(&list.entries.len()));
        assert!(list.unlisted.unwrap().contains("such as `walk "));
    });
}

#[test]
fn an_ending_for_lack_of_moves_names_who_was_stuck() {
    let game = game([God::None; 2], "00000", "A1 E1", "C4 E5");
    let mut terminal = Terminal::default();
    (terminal.names[0], terminal.names[1]) = ("Ann".into(), "Bo".into());
    let event = Event::Won {
        seat: FIRST,
        reason: WinReason::NoMoves,
    };
    let line = with_scene(&game, "", |scene| {
        Santorini::narrate(
            &Scene {
                terminal: &terminal,
                ..*scene
            },
            &event,
        )
    });
    assert_eq!(line, "Bo is stuck, with no way to move and build.");
}

#[test]
fn every_god_and_move_has_help_and_its_example_can_be_played() {
    for word in &Santorini::move_words(Language::default()) {
        assert!(
            Santorini::help_topic(word, Language::default()).is_some(),
            "{word}"
        );
    }
    for &god in God::ALL {
        let help = Santorini::help_topic(god.key(), Language::default()).unwrap();
        assert!(help.contains(god.power()));
        if let Some((_, example)) = help.split_once("For example") {
            let example = example.split('`').nth(1).unwrap();
            let enemy = if god == God::Charon { "A1 E5" } else { "A5 E5" };
            let mut game = game([god, God::None], "00000", "B2 E1", enemy);
            game.position.female = squares("B2");
            game.run(&typed(&game, example).unwrap());
            assert_eq!(game.mover(), SECOND, "{example}");
        }
    }
}
