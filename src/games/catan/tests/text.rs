//! Catan in a terminal.

use super::*;
use crate::games::text::{ParseError, Scene, Terminal, Text};

fn with_scene<T>(game: &Catan, seat: Seat, look: impl FnOnce(&Scene<Catan>) -> T) -> T {
    let names = ["Ann", "Bo Peep", "Bonnie", &"x".repeat(32)];
    look(&Scene {
        setup: &game.setup(),
        view: &game.view(Viewer::Seat(seat)),
        legal: &legal(game, seat),
        terminal: &Terminal {
            seat: Some(seat),
            names: names.map(String::from),
            ..Terminal::default()
        },
    })
}

#[track_caller]
fn assert_fits(text: &str) {
    assert!(text.lines().all(|line| line.len() <= 80), "{text}");
}

#[test]
fn labels_read_back_and_everything_fits_in_80_columns() {
    assert_fits(Catan::HELP);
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
                for fact in facts {
                    let event = game.event(*fact, Viewer::Seat(seat));
                    assert_fits(&Catan::narrate(scene, &event));
                }
            });
        }
    });
}

#[test]
fn typing_the_examples_in_the_prompts_finishes_a_game() {
    let mut chance = FastChance::new(2);
    let mut game = Catan::new(&Options::default(), SeatSet::first_n(3), &mut chance);
    while let Some(seat) = game.due().first() {
        let actions = with_scene(&game, seat, |scene| {
            let prompt = Catan::prompt(scene);
            // A wrapped line continues with a deeper indent.
            let lines = prompt.lines().filter(|line| !line.starts_with("    "));
            let rows = lines.filter_map(|line| line.strip_prefix("  "));
            let mut commands = rows.filter_map(|row| row.split("  ").next());
            let command = commands.find(|command| !command.starts_with("offer"));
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
    with_scene(&Catan::staged(), RED, |scene| {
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
        ("move bandit to #7 and rob bo peep", "robber 7 blue"),
        ("play knight [3,3] bon", "knight; robber 10 white"),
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
        ("robber 7 bo", "blue, white"),
        ("accept", "no offer"),
    ] {
        let error = parse(line);
        let advises = matches!(&error, Err(ParseError::Invalid(text))
            if text.replace("\n    ", " ").contains(advice));
        assert!(advises, "{line}: {error:?}");
    }
}

#[test]
fn a_number_on_the_board_finds_the_legal_move_there() {
    let mut chance = FastChance::new(2);
    let game = Catan::new(&Options::default(), SeatSet::first_n(3), &mut chance);
    with_scene(&game, game.due().first().unwrap(), |scene| {
        let action = Catan::action_at_number(scene, 23).unwrap();
        assert_eq!(Catan::label(scene, action).command, "build settlement 23");
        assert_eq!(Catan::action_at_number(scene, 55), None);
    });
}
