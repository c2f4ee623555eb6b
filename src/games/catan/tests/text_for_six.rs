//! The large island, short turns, house rules and reasons for declining, in a terminal.

use serde_json::{Value, json};

use super::text::{assert_fits, parse_in, question, with_rows, with_scene};
use super::*;
use crate::games::catan::{Resource, Terrain};
use crate::games::text::options::split_words;
use crate::games::text::{Language, ParseError, Scene, Terminal, Text};

fn six() -> Catan {
    Catan::staged_for(large(), SeatSet::first_n(6))
}

/// Whether `board` has `label` as a whole number that is no roll.
fn has_number(board: &str, label: &str) -> bool {
    let mut numbers = board.split(|c: char| !c.is_ascii_digit() && c != '<');
    numbers.any(|number| number == label)
}

#[test]
fn a_game_of_six_fits_in_80_columns_and_its_labels_read_back() {
    let options = Options {
        friendly_robber: true,
        max_turns: 150,
        ..large()
    };
    let mut chance = FastChance::new(0);
    playout_at((options, 6), 1, |game, facts| {
        let Some(seat) = game.due().first() else {
            return;
        };
        let rows = [24, 48, 60][chance.index(3)];
        with_rows(game, seat, rows, |scene| {
            for action in scene.legal {
                let command = Catan::label(scene, *action).command;
                assert_eq!(
                    Catan::parse_move(scene, &command),
                    Ok(vec![*action]),
                    "{command}"
                );
            }
            let (board, prompt) = (Catan::draw(scene), Catan::prompt(scene));
            assert_fits(&board);
            assert_fits(&prompt);
            // One row is for "Your move". The cursor may push the line of harbours off the top.
            let room = rows - 1 + 3 * scene.view.offers.len();
            assert!(
                board.lines().count() + prompt.lines().count() <= room,
                "{board}\n{prompt}"
            );
            for fact in facts {
                let event = game.event(*fact, Viewer::Seat(seat));
                assert_eq!(Catan::narrate(scene, &event).lines().count(), 1);
            }
        });
    });
}

/// Red has roads or settlements everywhere in turn, so that every label meets every neighbour.
#[test]
fn no_label_tile_or_harbour_of_the_large_island_covers_another() {
    for (position, edge) in Island::Large.edges().iter().enumerate() {
        for settled in [None, Some(edge.nodes()[0]), Some(edge.nodes()[1])] {
            let seed = &mut FastChance::new(position as u64);
            let mut game = Catan {
                map: Catan::new(&large(), six().seats, seed).map,
                ..six()
            };
            game.board.build_road(RED, edge);
            settled.inspect(|node| game.board.build_settlement(RED, *node));
            game.grant(RED, [1, 1, 1, 2, 3]);
            for rows in [24, 60] {
                with_rows(&game, RED, rows, assert_shows_every_place);
            }
        }
    }
}

fn assert_shows_every_place(scene: &Scene<Catan>) {
    let board = Catan::draw(scene);
    let (board, _) = board.split_once("(R) settlement").unwrap_or((&board, ""));
    for action in scene.legal {
        let command = Catan::label(scene, *action).command;
        let shown = match command.split(' ').collect::<Vec<_>>()[..] {
            ["build", "road", label] => has_number(board, label),
            ["build", "settlement", label] => board.contains(&format!("({label})")),
            ["build", "city", label] => board.contains(&format!("(R{label})")),
            _ => true,
        };
        assert!(shown, "{command}\n{board}");
    }
    let is_compact = scene.terminal.rows == 24;
    for resource in Resource::ALL {
        let tiles = scene.setup.tiles.iter();
        let tiles = tiles.filter(|tile| tile.terrain.resource() == Some(resource));
        let harbours = scene
            .setup
            .harbours
            .iter()
            .filter(|h| h.resource == Some(resource));
        // In the compact drawing, it is the margin that names the robber's tile.
        let (shown, expected) = (
            board.matches(resource.name()).count(),
            tiles.count() + harbours.count(),
        );
        assert_eq!(shown, expected, "{resource}\n{board}");
    }
    assert_eq!(
        board
            .matches(if is_compact { "@3:1" } else { "3:1" })
            .count(),
        5,
        "{board}"
    );
}

#[test]
fn six_seats_differ_by_letter_and_by_colour_and_all_have_their_standing() {
    let mut game = six();
    for seat in game.seats.iter() {
        game.board
            .build_settlement(seat, game.board.open_nodes().iter().next().unwrap());
        game.grant(seat, [seat.index() as u8, 0, 0, 0, 0]);
    }
    let draw = |color| {
        Catan::draw(&Scene {
            setup: &game.setup(),
            view: &game.view(Viewer::Spectator),
            legal: &[],
            terminal: &Terminal {
                color,
                ..Terminal::default()
            },
        })
    };
    let (plain, coloured) = (draw(false), draw(true));
    let words = plain.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut styles = std::collections::HashSet::new();
    for (cards, name) in ["red", "blue", "white", "orange", "purple", "teal"]
        .into_iter()
        .enumerate()
    {
        let letter = name[..1].to_uppercase();
        assert!(
            words.contains(&format!("{letter} {name} 1p {cards}c")),
            "{plain}"
        );
        let (before, _) = coloured.split_once(&format!("m({letter})")).unwrap();
        styles.insert(before.rsplit('[').next());
    }
    assert_eq!(styles.len(), 6);
    let mut pieces = coloured.split('\x1b');
    let start = pieces.next().unwrap().to_owned();
    let stripped = pieces.fold(start, |text, piece| text + piece.split_once('m').unwrap().1);
    assert_eq!(stripped, plain);
}

#[test]
fn every_tile_of_the_large_island_has_a_name_of_its_own() {
    let mut names = String::new();
    for seed in 0..20 {
        let mut game = Catan::new(&large(), SeatSet::first_n(6), &mut FastChance::new(seed));
        (game.phase, game.on_turn) = (Phase::Robber, RED);
        with_scene(&game, RED, |scene| {
            for action in scene.legal {
                let command = Catan::label(scene, *action).command;
                assert_eq!(Catan::parse_move(scene, &command), Ok(vec![*action]));
                names += &(command + ";");
            }
        });
    }
    assert!(
        names.contains("c;") && names.contains("desert b;"),
        "{names}"
    );
}

#[test]
fn either_desert_is_named_by_its_letter() {
    let mut game = six();
    let tiles = game.setup().tiles;
    let mut deserts = tiles.iter().filter(|tile| tile.terrain == Terrain::Desert);
    game.robber = tiles.iter().find(|tile| tile.number.is_some()).unwrap().at;
    game.phase = Phase::Robber;
    assert_eq!(
        question(&game, "robber desert"),
        "Which do you mean? Type `robber desert a` or `robber desert b`"
    );
    game.board.build_settlement(
        BLUE,
        deserts.next().unwrap().at.nodes().iter().next().unwrap(),
    );
    game.grant(BLUE, [1, 0, 0, 0, 0]);
    for line in [
        "robber desert a",
        "robber desert<a> blue",
        "steal from blue on desert a",
    ] {
        assert_eq!(
            parse_in(&game, RED, line).as_deref(),
            Ok("robber desert a blue"),
            "{line}"
        );
    }
}

#[test]
fn advice_on_a_bad_place_or_count_is_for_the_island_in_play() {
    let (standard, large) = (Catan::staged(), six());
    assert_eq!(
        parse_in(&large, RED, "road 109").as_deref(),
        Ok("build road 109")
    );
    assert_eq!(
        parse_in(&large, RED, "discard 24 ore").as_deref(),
        Ok("discard 24 ore")
    );
    for (game, line, advice) in [
        (large, "road 110", "no label"),
        (large, "city 81", "no label"),
        (large, "road ([1,2],[2,1])", "all sea"),
        (large, "robber [0,2]", "[0,2] is off the map of this island"),
        (large, "discard 25 ore", "only 24"),
        (standard, "road 73", "no label"),
        (
            standard,
            "city ([3,7],[3,8],[4,7])",
            "[3,7] is off the map of this island",
        ),
        (standard, "discard 20 ore", "only 19"),
    ] {
        assert!(question(&game, line).contains(advice), "{line}");
    }
}

#[test]
fn the_friendly_robber_is_explained_when_a_protected_player_is_named() {
    let mut game = Catan::staged_with(Options {
        friendly_robber: true,
        ..Options::default()
    });
    game.board.build_settlement(BLUE, ring()[0]);
    game.grant(BLUE, [1, 0, 0, 0, 0]);
    game.phase = Phase::Robber;
    assert!(with_scene(&game, RED, Catan::prompt).contains("spares players with 2 points"));
    assert!(question(&game, "steal from blue").contains("never steals"));
}

#[test]
fn a_reason_for_declining_is_typed_in_a_few_words_and_shown() {
    let mut game = Catan::staged();
    game.grant(RED, [0, 1, 0, 0, 0]);
    let (give, get) = (game.hand(RED), Hand::one(Resource::Ore));
    game.act(
        RED,
        Action::Offer {
            give,
            get,
            to: None,
        },
    );
    for (line, reason) in [
        ("decline no such card", "no such card"),
        ("no such card", "no such card"),
        ("no ore", "no such card"),
        ("no, sorry, i have no ore", "no such card"),
        ("n i don't have it", "no such card"),
        ("decline 1: too close to winning", "too close to winning"),
        (
            "decline ann because you are too close",
            "too close to winning",
        ),
        ("too close", "too close to winning"),
        ("decline offer 1 not_enough", "not enough"),
        ("no, not enough!", "not enough"),
        ("not enough", "not enough"),
    ] {
        assert_eq!(
            parse_in(&game, BLUE, line),
            Ok(format!("decline 1 {reason}")),
            "{line}"
        );
    }
    let unknown = parse_in(&game, BLUE, "decline 1 ugly");
    assert!(matches!(&unknown, Err(ParseError::Invalid(text)) if text.contains("`not enough`")));

    let decline = with_scene(&game, BLUE, |scene| Catan::parse_move(scene, "not enough"));
    let events = game.act(BLUE, decline.unwrap()[0]);
    with_scene(&game, RED, |scene| {
        assert_eq!(
            Catan::narrate(scene, &events[0]),
            "Bo Peep declined offer 1: \"not enough\"."
        );
    });
}

/// The field and the value, if `text` is one whole phrase.
fn option(text: &str) -> Result<(String, Value), String> {
    let words: Vec<&str> = split_words(text).collect();
    let phrase = Catan::parse_option(&words, Language::default())?.ok_or("no option")?;
    assert_eq!(phrase.word_count, words.len(), "{text}");
    Ok((phrase.field, phrase.value.unwrap()))
}

#[test]
fn the_island_and_the_house_rules_are_typed_as_people_say_them() {
    for (field, value, texts) in [
        (
            "island",
            json!("large"),
            &["large island", "big map", "large", "island large"][..],
        ),
        (
            "island",
            json!("standard"),
            &["standard island", "small board", "no large island"],
        ),
        (
            "layout",
            json!("balanced"),
            &["balanced layout", "balanced", "layout balanced"],
        ),
        (
            "layout",
            json!("random"),
            &["random board", "layout random", "no balanced layout"],
        ),
        (
            "friendly_robber",
            json!(true),
            &["friendly robber", "friendly-robber on", "friendly"],
        ),
        (
            "friendly_robber",
            json!(false),
            &["no friendly robber", "friendly robber off"],
        ),
        (
            "no_sevens_rounds",
            json!(0),
            &["no sevens off", "no sevens 0"],
        ),
        (
            "no_sevens_rounds",
            json!(1),
            &["no sevens in the first round", "no 7s for 1 round"],
        ),
        (
            "no_sevens_rounds",
            json!(2),
            &[
                "no sevens 2",
                "no 7s for the first two rounds",
                "2 rounds without sevens",
                "no_sevens_rounds 2",
            ],
        ),
    ] {
        for text in texts {
            assert_eq!(
                option(text),
                Ok((field.to_owned(), value.clone())),
                "{text}"
            );
        }
    }
    for text in ["no sevens", "no sevens 6 players", "no sevens private"] {
        assert!(
            option(text).unwrap_err().contains("how many rounds"),
            "{text}"
        );
    }
    assert!(
        option("island huge")
            .unwrap_err()
            .contains("`large island`")
    );
    assert_eq!(
        option("random"),
        Err("no option".to_owned()),
        "it is a level"
    );
}

#[test]
fn options_are_described_as_they_are_typed() {
    for (options, _) in every_table() {
        let phrases = Catan::describe_options(&options, Language::default());
        let fields: serde_json::Map<_, _> =
            phrases.iter().map(|text| option(text).unwrap()).collect();
        assert_eq!(serde_json::from_value(fields.into()).ok(), Some(options));
    }
}
