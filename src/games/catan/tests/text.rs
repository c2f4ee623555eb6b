//! Catan in a terminal.

use super::*;
use crate::games::catan::event::LapseReason;
use crate::games::catan::{OfferId, Resource, Terrain};
use crate::games::text::{Language, ParseError, Scene, Terminal, Text, move_list, parse_number};

const TALL: usize = 60;

pub fn with_scene<T>(game: &Catan, seat: Seat, look: impl FnOnce(&Scene<Catan>) -> T) -> T {
    with_rows(game, seat, 24, look)
}

pub fn with_rows<T>(
    game: &Catan,
    seat: Seat,
    rows: usize,
    look: impl FnOnce(&Scene<Catan>) -> T,
) -> T {
    let names = ["Ann", "Bo Peep", "Bonnie", &"x".repeat(32), "Eve", "Finn"];
    look(&Scene {
        setup: &game.setup(),
        view: &game.view(Viewer::Seat(seat)),
        legal: &legal(game, seat),
        terminal: &Terminal {
            seat: Some(seat),
            names: names.map(String::from),
            rows,
            ..Terminal::default()
        },
    })
}

#[track_caller]
pub fn assert_fits(text: &str) {
    assert!(text.lines().all(|line| line.len() <= 80), "{text}");
}

#[test]
fn labels_read_back_and_everything_fits_in_80_columns() {
    assert_fits(&Catan::help(Language::default()));
    let mut chance = FastChance::new(0);
    playout(1, |game, facts| {
        for seat in game.to_act().iter() {
            with_scene(game, seat, |scene| {
                let offers = random_offers(game, seat, &mut chance);
                for action in scene.legal.iter().chain(&offers) {
                    let command = Catan::label(scene, *action).command;
                    assert_eq!(Catan::parse_move(scene, &command), Ok(vec![*action]));
                }
                assert_fits(&Catan::draw(scene));
                assert_fits(&Catan::prompt(scene));
                assert_fits(&Catan::describe_score(scene).unwrap());
                assert_fits(&Catan::costs(scene).unwrap());
                for fact in facts {
                    let event = game.event(*fact, Viewer::Seat(seat));
                    assert_eq!(Catan::narrate(scene, &event).lines().count(), 1);
                }
            });
            with_rows(game, seat, TALL, |scene| {
                assert_fits(&Catan::draw(scene));
                assert_fits(&Catan::prompt(scene));
            });
        }
    });
}

#[test]
fn typing_the_examples_in_the_prompts_finishes_a_game() {
    finish_with_examples(24, |prompt| prompt.split('`').skip(1).step_by(2).collect());
    finish_with_examples(TALL, |prompt| {
        // A wrapped line continues with a deeper indent.
        let lines = prompt.lines().filter(|line| !line.starts_with("    "));
        let rows = lines.filter_map(|line| line.strip_prefix("  "));
        rows.filter_map(|row| row.split("  ").next()).collect()
    });
}

fn finish_with_examples(rows: usize, examples: fn(&str) -> Vec<&str>) {
    let mut chance = FastChance::new(2);
    let mut game = Catan::new(&Options::default(), SeatSet::first_n(3), &mut chance);
    while let Some(seat) = game.due().first() {
        let actions = with_rows(&game, seat, rows, |scene| {
            let prompt = Catan::prompt(scene);
            let mut commands = examples(&prompt).into_iter();
            let command =
                commands.find(|command| !command.starts_with("offer") && *command != "costs");
            Catan::parse_move(scene, command.unwrap()).unwrap()
        });
        let report = &mut |_| ();
        game.apply(seat, actions[0], &mut chance, report).unwrap();
    }
    assert_eq!(
        game.outcome().unwrap().reason,
        crate::games::catan::view::WinReason::Points
    );
}

fn parse(line: &str) -> Result<String, ParseError> {
    parse_in(&Catan::staged(), RED, line)
}

pub fn parse_in(game: &Catan, seat: Seat, line: &str) -> Result<String, ParseError> {
    with_scene(game, seat, |scene| {
        let actions = Catan::parse_move(scene, line)?.into_iter();
        let commands: Vec<String> = actions.map(|a| Catan::label(scene, a).command).collect();
        Ok(commands.join("; "))
    })
}

#[test]
fn commands_are_parsed_as_people_type_them() {
    for (line, meaning) in [
        ("roll the dice", "roll"),
        ("end turn", "end"),
        ("street 14", "build road 14"),
        ("build roads 14, 15", "build road 14; build road 15"),
        ("build a village at (23)", "build settlement 23"),
        ("city ([2, 1], [1,0], [2,0])", "build city 1"),
        ("buy a development card", "buy card"),
        ("trade 4 sheep for 1 wheat", "trade wool grain"),
        ("trade ore to wood", "trade ore wood"),
        ("trade 8 ore for 2 wood", "trade ore wood; trade ore wood"),
        ("discard wool, wool and 2ore", "discard 2 wool 2 ore"),
        ("discard wool 3 ore 1", "discard 3 wool 1 ore"),
        (
            "move bandit to the desert and rob bo peep",
            "robber desert blue",
        ),
        ("play knight desert bon", "knight; robber desert white"),
        ("give 2 wheat for a sheep", "offer 2 grain for 1 wool"),
        (
            "give blue two wheat for your ore",
            "offer 2 grain for 1 ore to blue",
        ),
        (
            "give wheat to bo peep for ore",
            "offer 1 grain for 1 ore to blue",
        ),
        (
            "trade wheat for ore with white",
            "offer 1 grain for 1 ore to white",
        ),
        ("give 4 wheat for a sheep", "trade grain wool"),
        ("give wheat to the bank for ore", "trade grain ore"),
        ("play year of plenty ore ore", "plenty 2 ore"),
        ("play monopoly on lumber", "monopoly wood"),
        (
            "offer wood for ore to bonnie",
            "offer 1 wood for 1 ore to white",
        ),
    ] {
        assert_eq!(parse(line).as_deref(), Ok(meaning), "{line}");
    }
}

#[test]
fn moves_that_are_joined_by_then_are_one_list() {
    let parsed = parse("trade wool ore, then buy card, then end");
    assert_eq!(parsed.unwrap(), "trade wool ore; buy card; end");
}

#[test]
fn invalid_moves_are_told_apart_from_other_lines() {
    for line in ["", "hello", "play catan", "moves"] {
        assert_eq!(parse(line), Err(ParseError::NotAMove), "{line}");
    }
    for (line, advice) in [
        ("build", "build road 14"),
        ("build road 0", "no label"),
        ("build road 99999999999999999999999", "no label"),
        ("trade 1 ore for 1 wood", "offer 1 ore for 1 wood"),
        ("discard 255 ore 255 ore", "only 19"),
        ("discard 2 gold", "no resource"),
        ("robber 8 bo", "blue, white"),
        ("robber 7", "no tile \"7\""),
        ("robber #8", "robber ore 8"),
        ("robber oer 8", "Did you mean `ore`?"),
        ("give 2 weat for a sheep", "Did you mean `grain`?"),
        ("build setlement 3", "Did you mean `settlement`?"),
        ("accept", "no offer"),
    ] {
        let error = parse(line);
        let advises = matches!(&error, Err(ParseError::Invalid(text))
            if text.replace("\n    ", " ").contains(advice));
        assert!(advises, "{line}: {error:?}");
    }
}

#[test]
fn the_board_with_all_its_labels_and_the_prompt_fit_in_24_rows() {
    playout(2, |game, _| {
        for seat in game.due().iter() {
            with_scene(game, seat, |scene| {
                let (board, prompt) = (Catan::draw(scene), Catan::prompt(scene));
                // The cursor, "Your move" and two lines of the others' moves take four rows.
                let room = 20 + 2 * scene.view.offers.len();
                let rows = board.lines().count() + prompt.lines().count();
                assert!(rows <= room, "{board}\n{prompt}");

                let island = board.lines().take(13).map(|line| format!("{line:.65} "));
                let island: String = island.collect();
                let numbers: Vec<&str> = island
                    .split(|c: char| !c.is_ascii_digit() && c != '<')
                    .collect();
                for action in scene.legal {
                    let command = Catan::label(scene, *action).command;
                    let shown = match command.split(' ').collect::<Vec<_>>()[..] {
                        ["build", "road", label] => numbers.contains(&label),
                        ["build", "settlement", label] => island.contains(&format!("({label})")),
                        ["build", "city", label] => island.contains(&format!("{label})")),
                        ["robber", "desert", ..] => island.contains("desert"),
                        ["robber", name, roll, ..] => island.contains(&format!("{name}<{roll}>")),
                        _ => true,
                    };
                    assert!(shown, "{command}\n{board}");
                }
                for harbour in ["@brick", "@wood", "@wool", "@grain", "@ore"] {
                    assert!(board.contains(harbour), "{board}");
                }
                assert_eq!(board.matches("@3:1").count(), 4, "{board}");
            });
        }
    });
}

#[test]
fn a_number_means_the_same_in_the_list_and_on_the_board() {
    playout(3, |game, _| {
        for seat in game.to_act().iter() {
            with_scene(game, seat, |scene| {
                let entries = move_list(scene).entries;
                assert!(entries.is_sorted_by(|a, b| a.number < b.number));
                for entry in entries {
                    let alone = parse_number(scene, entry.number);
                    let is_same = alone == Ok(vec![scene.legal[entry.index]]);
                    assert!(is_same || alone == Err(ParseError::NotAMove), "{alone:?}");
                }
            });
        }
    });
}

#[test]
fn a_closed_corner_keeps_its_number() {
    let mut game = Catan::new(
        &Options::default(),
        SeatSet::first_n(3),
        &mut FastChance::new(2),
    );
    let closed = Action::BuildSettlement { at: node(25) };
    game.act(game.on_turn, closed);
    game.act(game.on_turn, legal(&game, game.on_turn)[0]);
    with_scene(&game, game.on_turn, |scene| {
        assert_eq!(parse_number(scene, 26), Ok(vec![closed]));
        for entry in move_list(scene).entries {
            assert_eq!(
                entry.label.command,
                format!("build settlement {}", entry.number)
            );
        }
    });
}

#[track_caller]
pub fn question(game: &Catan, line: &str) -> String {
    match parse_in(game, RED, line) {
        Err(ParseError::Invalid(question)) => question.replace("\n    ", " "),
        other => panic!("{line}: {other:?}"),
    }
}

#[test]
fn the_robber_goes_to_a_tile_by_its_roll_and_asks_if_several_fit() {
    let deal = |seed| {
        Catan::new(
            &Options::default(),
            SeatSet::first_n(3),
            &mut FastChance::new(seed),
        )
    };
    let has_two_kinds_of_8 = |game: &Catan| {
        let eights = game
            .setup()
            .tiles
            .into_iter()
            .filter(|tile| tile.number == Some(8));
        let terrains: Vec<_> = eights.map(|tile| tile.terrain).collect();
        terrains[0] != terrains[1]
    };
    let mut game = (0..).map(deal).find(has_two_kinds_of_8).unwrap();
    game.on_turn = RED;
    (game.turn, game.setup_turns, game.rolled) = (1, 6, true);
    let tiles = game.setup().tiles;
    let eights: Vec<_> = tiles.iter().filter(|tile| tile.number == Some(8)).collect();
    let [first, second] = [0, 1].map(|index| eights[index].terrain.resource().unwrap());
    let desert = tiles.iter().find(|tile| tile.terrain == Terrain::Desert);
    (game.phase, game.robber) = (Phase::Robber, desert.unwrap().at);
    assert_eq!(
        question(&game, "robber 8"),
        format!("Which do you mean? Type `robber {first} 8` or `robber {second} 8`")
    );
    let to_first = Ok(vec![Action::MoveRobber {
        to: eights[0].at,
        rob: None,
    }]);
    for line in [
        format!("robber {first} 8"),
        format!("robber {first}<8>"),
        format!("robber {}", eights[0].at),
    ] {
        assert_eq!(
            with_scene(&game, RED, |scene| Catan::parse_move(scene, &line)),
            to_first
        );
    }
    assert!(question(&game, "steal from blue").contains("nothing to steal"));

    let corners: Vec<Node> = eights[0].at.nodes().iter().collect();
    game.board.build_settlement(BLUE, corners[0]);
    game.grant(BLUE, [1, 0, 0, 0, 0]);
    let rob_blue = format!("robber {first} 8 blue");
    for line in ["robber 8 blue", "steal from bo peep on 8"] {
        assert_eq!(parse_in(&game, RED, line), Ok(rob_blue.clone()));
    }
    let answer = parse_in(&game, RED, "steal from blue");
    assert!(format!("{answer:?}").contains(&rob_blue), "{answer:?}");
    game.robber = eights[1].at;
    assert_eq!(parse_in(&game, RED, "robber 8"), Ok(rob_blue.clone()));

    game.board.build_settlement(WHITE, corners[5]);
    game.grant(WHITE, [1, 0, 0, 0, 0]);
    assert!(
        question(&game, "robber 8").ends_with(&format!("`{rob_blue}` or `robber {first} 8 white`"))
    );
}

#[test]
fn every_tile_has_a_name_of_its_own() {
    let mut alike = 0;
    for seed in 0..20 {
        let mut game = Catan::new(
            &Options::default(),
            SeatSet::first_n(3),
            &mut FastChance::new(seed),
        );
        (game.phase, game.on_turn) = (Phase::Robber, RED);
        with_scene(&game, RED, |scene| {
            for action in scene.legal {
                let command = Catan::label(scene, *action).command;
                alike += usize::from(command.ends_with('a'));
                assert_eq!(Catan::parse_move(scene, &command), Ok(vec![*action]));
            }
        });
    }
    assert!(alike > 0);
}

#[test]
fn offers_and_counters_are_shown_and_answered_in_few_words() {
    let mut game = Catan::staged();
    game.grant(RED, [0, 4, 0, 0, 0]);
    game.grant(BLUE, [0, 0, 0, 0, 1]);
    let (give, get) = (Hand::one(Resource::Wood), Hand::one(Resource::Ore));
    let to = Some(SeatSet::only(BLUE));
    game.act(RED, Action::Offer { give, get, to });
    let prompt = with_scene(&game, BLUE, Catan::prompt);
    assert_eq!(
        prompt.lines().skip(1).collect::<Vec<_>>(),
        [
            "Offer 1: Ann gives 1 wood for your 1 ore.",
            "  `accept 1` (y), `decline 1` (n), or change `counter #1 1 ore for 1 wood`"
        ]
    );
    for (line, meaning) in [
        ("y", "accept 1"),
        ("yes please", "accept 1"),
        ("accept from ann", "accept 1"),
        ("n", "decline 1"),
        ("no thanks", "decline 1"),
        ("give an ore for 2 wood", "counter #1 1 ore for 2 wood"),
    ] {
        assert_eq!(
            parse_in(&game, BLUE, line).as_deref(),
            Ok(meaning),
            "{line}"
        );
    }

    let offer = OfferId(1);
    let events = game.act(
        BLUE,
        Action::Counter {
            offer,
            give: get,
            get: give.times(2),
        },
    );
    with_scene(&game, RED, |scene| {
        let story: String = events
            .iter()
            .map(|event| Catan::narrate(scene, event))
            .collect();
        assert!(
            story.contains("Bo Peep countered") && !story.contains("declined"),
            "{story}"
        );
        assert!(
            Catan::prompt(scene).contains("Counter-offer 2: Bo Peep gives 1 ore for your 2 wood.")
        );
        let why = LapseReason::TurnEnded;
        assert_eq!(
            Catan::narrate(scene, &Event::Lapsed { offer, why }),
            "Offer 1 is closed: the turn ended."
        );
    });
}

#[test]
fn a_move_that_only_loses_cards_must_be_confirmed() {
    let warning =
        |game: &Catan, action| with_scene(game, RED, |scene| Catan::confirmation(scene, &[action]));
    let (mut game, card) = (Catan::staged(), Action::PlayRoadBuilding {});
    game.grant_card(RED, Card::RoadBuilding);
    assert!(warning(&game, card).unwrap().contains("no place"));
    game.board.build_settlement(RED, upper_row()[0]);
    game.lay_roads(RED, &upper_row());
    assert_eq!(warning(&game, card), None);
    game.lay_roads(RED, &lower_row()[..6]);
    assert!(warning(&game, card).unwrap().contains("no road left"));

    game.grant(RED, [0, 0, 0, 4, 0]);
    let give = Resource::Grain;
    assert!(warning(&game, Action::TradeBank { give, get: give }).is_some());
    assert_eq!(
        warning(
            &game,
            Action::TradeBank {
                give,
                get: Resource::Ore
            }
        ),
        None
    );
}

#[test]
fn the_score_adds_up_and_keeps_secrets() {
    let mut game = Catan::staged();
    game.board.build_settlement(RED, ring()[0]);
    game.board.build_settlement(RED, ring()[2]);
    game.board.build_city(RED, ring()[2]);
    game.grant_card(RED, Card::VictoryPoint);
    game.grant(RED, [0, 0, 0, 2, 1]);
    let score = |seat| with_scene(&game, seat, Catan::describe_score).unwrap();
    assert!(score(RED).contains(
        "red, you: 4 points = 1 settlement (1) + 1 city (2) + 1 Victory Point card (1)."
    ));
    assert!(
        score(BLUE)
            .contains("red, Ann: 3 points = 1 settlement (1) + 1 city (2).\n  Holds 3 resources")
    );
    let costs = with_scene(&game, RED, Catan::costs).unwrap();
    assert!(
        costs.contains("2 grain, 3 ore (3 left). You lack 2 ore"),
        "{costs}"
    );
}

#[test]
fn the_last_event_names_no_winner() {
    let event = Event::Won {
        seat: BLUE,
        points: 10,
    };
    let line = with_scene(&Catan::staged(), RED, |scene| Catan::narrate(scene, &event));
    assert_eq!(line, "Bo Peep reached 10 points.");
}

#[test]
fn every_move_word_is_a_move_and_has_help() {
    for word in &Catan::move_words(Language::default()) {
        assert_ne!(parse(word), Err(ParseError::NotAMove), "{word}");
        assert!(
            Catan::help_topic(word, Language::default()).is_some(),
            "{word}"
        );
    }
    assert!(
        Catan::help_topic("trade", Language::default())
            .unwrap()
            .contains("`trade ore wood`")
    );
    assert_eq!(Catan::help_topic("dance", Language::default()), None);
}
