//! Playing and watching.

use std::thread;

use super::{MoveInput, Terminal, against_json, listed_moves, pass_and_play};
use crate::support::{Server, Transport, Value, catan, eventually, json, santorini, with};

const SHORT_CATAN: &str = "play catan 3 players, 4 points, 60 turns, fast";

/// The line that ends a game names the same winners as its record.
#[track_caller]
fn assert_names_the_winners(server: &Server, table: &str, end: &str) {
    let record = server.get_json(&format!("/api/games/{table}"));
    assert_eq!(record["status"], "finished");
    let name = |seat: &Value| {
        record["seats"][seat.as_u64().unwrap() as usize]["name"]
            .as_str()
            .unwrap()
    };
    let winners: Vec<&str> = record["result"]["winners"]
        .as_array()
        .unwrap()
        .iter()
        .map(name)
        .collect();
    let named = end
        .strip_prefix("Game over: ")
        .unwrap()
        .split(" win")
        .next()
        .unwrap();
    assert_eq!(named.replace(" and ", ", "), winners.join(", "));
}

#[test]
fn both_games_are_played_to_the_end_by_numbers_and_by_words() {
    let server = Server::start();
    for input in [MoveInput::Numbers, MoveInput::Words] {
        for start in ["play santorini random fast", SHORT_CATAN] {
            let mut ada = Terminal::named(&server, "Ada");
            ada.ask(start);
            let end = ada.play_to_the_end(&server, &[0], input, 1);
            let table = ada.table();
            assert_names_the_winners(&server, &table, &end);
            assert!(
                ada.seen
                    .iter()
                    .any(|line| line.ends_with(&format!("/replay/{table}")))
            );
        }
    }
}

#[test]
fn a_newcomer_finishes_santorini_by_typing_the_examples() {
    let server = Server::start();
    let mut ada = Terminal::named(&server, "Ada");
    ada.send("play santorini fast, no gods\r\n");
    loop {
        let line = ada.line().unwrap();
        if line.starts_with("Game over") {
            break assert_names_the_winners(&server, &ada.table(), &line);
        }
        if line.starts_with("Your move") {
            let prompt = ada.seen[ada.seen.len() - 4..ada.seen.len() - 1].join(" ");
            ada.send(format!("{}\r\n", prompt.rsplit('`').nth(1).unwrap()));
        }
    }
}

#[test]
fn a_terminal_plays_a_json_client_while_another_watches() {
    let server = Server::start();
    let short_catan = with(
        catan(2),
        json!({"options": {"points_to_win": 4, "max_turns": 60}}),
    );
    for (settings, has_hands) in [(santorini(), false), (short_catan, true)] {
        let (mut ada, mut bo) = against_json(&server, settings);
        let mut cy = Terminal::named(&server, "Cy");
        cy.expect("list", "Ada and Bo");
        cy.expect("watch 1", "Waiting for");
        cy.expect("moves", "You are watching");
        let (end, seen_by_cy) = thread::scope(|scope| {
            scope.spawn(|| bo.play_to_the_end(2));
            let watching = scope.spawn(|| cy.read_until("Game over"));
            (
                ada.play_to_the_end(&server, &[0], MoveInput::Words, 3),
                watching.join().unwrap(),
            )
        });
        assert_names_the_winners(&server, &bo.table, &end);
        assert_eq!(seen_by_cy, end);
        assert!(cy.seen.iter().any(|line| line.starts_with("  Bo ")));
        let saw_prompt_and_hand = |terminal: &Terminal| {
            let any = |test: fn(&String) -> bool| terminal.seen.iter().any(test);
            let prompt = any(|line| line.starts_with("Your move"));
            (prompt, any(|line| line.contains(" and hold ")))
        };
        assert_eq!(saw_prompt_and_hand(&ada), (true, has_hands));
        assert_eq!(saw_prompt_and_hand(&cy), (false, false));
    }
}

#[test]
fn a_numbered_list_is_valid_for_one_move() {
    let server = Server::start();
    let mut ada = pass_and_play(&server, "santorini no gods");
    ada.expect("1", "Nothing was played");
    ada.expect("1", "Nothing was played");
    assert_eq!(listed_moves(&ada.ask("moves")).len(), 25);
    ada.expect("26", "no such move");
    ada.expect("0", "no such move");
    ada.expect("1", "places a worker on A1");
    ada.expect("1", "Nothing was played");
    assert_eq!(
        listed_moves(&ada.ask("moves"))[0],
        (1, "place b1".to_owned())
    );
    ada.expect("1.", "places a worker on B1");
}

#[test]
fn a_number_plays_nothing_after_the_clock_has_moved() {
    let server = Server::start();
    let mut ada = Terminal::named(&server, "Ada");
    ada.ask("new catan 2 players, clock 1s");
    ada.ask("guest Bo");
    ada.ask("start");
    ada.expect("moves", "Type a number");
    ada.read_until("Your time ran out");
    let answer = ada.ask("1");
    assert!(
        answer.contains("Nothing was played") || answer.contains("not played"),
        "{answer}"
    );
    ada.expect("resign ada", "Game over");
    let record = server.get_json(&format!("/api/games/{}", ada.table()));
    let steps = record["steps"].as_array().unwrap();
    assert!(
        !steps.is_empty() && steps.iter().all(|step| step["by"] == "clock"),
        "{steps:?}"
    );
}

#[test]
fn two_people_share_a_keyboard() {
    let server = Server::start();
    let mut ada = pass_and_play(&server, "santorini no gods");
    let answer = ada.expect("place a1 b1", "Pass the keyboard");
    assert_eq!(answer.matches("places a worker on A1.\n").count(), 1);
    ada.expect("seat 3", "not played from this keyboard");
    let end = ada.play_to_the_end(&server, &[0, 1], MoveInput::Numbers, 4);
    assert_names_the_winners(&server, &ada.table(), &end);
    assert_eq!(
        ada.seen
            .iter()
            .filter(|line| line.starts_with("Game over"))
            .count(),
        1
    );
}

#[test]
fn a_bad_move_is_explained_and_the_game_goes_on() {
    let server = Server::start();
    let mut ada = pass_and_play(&server, "santorini no gods");
    ada.expect("dance", "Unknown command or move \"dance\"");
    ada.expect("place", "`place b2`");
    ada.expect("leave me alone", "Type `leave` alone");
    ada.expect("[]", "is for Catan");
    ada.expect("place a1", "on A1");
    ada.expect(
        "place a1",
        "A worker stands on A1: choose a free square.\nNothing was played",
    );
    ada.expect("place b1 a1", "Action 2 of that line: ");
    ada.expect("rules", "level 3");
    ada.expect("place b1", "on B1");
}

#[test]
fn an_example_in_an_error_ends_without_a_full_stop() {
    let server = Server::start();
    let mut ada = pass_and_play(&server, "catan 2 players");
    assert_eq!(
        ada.ask("build road 99"),
        "99 is no label on the board. Example: build road 14"
    );
}

#[test]
fn a_classic_command_array_is_a_move() {
    let server = Server::start();
    let mut ada = pass_and_play(&server, "catan 2 players");
    for _ in 0..8 {
        let (number, _) = listed_moves(&ada.ask("moves"))[0];
        ada.expect(&number.to_string(), "You built");
    }
    ada.expect(r#"[{ "type": wool", "value": 1 }]"#, "500");
    ada.expect("[]", "You rolled");
}

#[test]
fn a_player_sees_their_hand_also_out_of_turn() {
    let server = Server::start();
    let (mut ada, mut bo) = against_json(&server, catan(2));
    // Both play until it is Bo's turn to roll.
    loop {
        let state = bo.push("state");
        if state["view"]["turn"] != 0 && state["due"] == json!([1]) {
            break;
        }
        if state["due"] == json!([1]) {
            bo.ok("act", json!({"action": state["legal"][0]}));
        } else {
            let mut moves = Vec::new();
            eventually("Ada is told", || {
                moves = listed_moves(&ada.ask("moves"));
                !moves.is_empty()
            });
            ada.ask(&moves[moves.len() - 1].0.to_string());
        }
    }
    let hand = ada.expect("hand", "You hold ");
    ada.expect("board", hand.lines().last().unwrap());
}

#[test]
fn resigning_ends_the_game_at_once_and_a_rematch_follows() {
    let server = Server::start();
    let (mut ada, mut bo) = against_json(&server, santorini());
    ada.expect("resign", "Game over: Bo wins by resignation.");
    assert_eq!(bo.result()["winners"], json!([1]));
    ada.expect("history", "lost");
    ada.expect("replay 1", &format!("/replay/{}", bo.table));

    let rematch = bo.ok("rematch", json!({}))["table"].take();
    ada.find_line("A rematch is waiting");
    bo.join(rematch.as_str().unwrap());
    ada.send("rematch\r\n");
    ada.read_until("The rematch starts");
    ada.read_until("Table ");
    assert_eq!(ada.table(), rematch);

    ada.ask("play santorini");
    ada.ask("resign");
    let answer = ada.expect("rematch", "1. Easy bot");
    assert!(!answer.contains("A rematch is waiting"), "{answer}");
}

#[test]
fn a_token_as_the_first_line_resumes_a_game_begun_in_a_browser() {
    let server = Server::start();
    let (mut ada, mut bo) = server.two_seated(santorini());
    ada.start();
    let mut terminal = Terminal::connect(&server);
    terminal.send(format!("RESUME {}\r\n", bo.token().to_uppercase()));
    terminal.read_until("Welcome back, Bo.");
    assert_eq!(bo.push("replaced")["seat"], 1);
    let end = thread::scope(|scope| {
        scope.spawn(|| ada.play_to_the_end(5));
        terminal.play_to_the_end(&server, &[1], MoveInput::Numbers, 6)
    });
    assert_names_the_winners(&server, &ada.table, &end);
}

#[test]
fn a_terminal_keeps_its_seat_when_it_quits_goes_elsewhere_or_is_replaced() {
    let server = Server::start();
    let (mut ada, bo) = against_json(&server, santorini());
    let token = ada.token();
    ada.expect("new catan", &format!("join {}", bo.table));
    ada.expect(&format!("join {}", bo.table), "Ada (you)");

    let mut browser = server.returning(Transport::WebSocket, &token);
    assert_eq!(browser.welcome["tables"].as_array().unwrap().len(), 1);
    assert_eq!(browser.join(&bo.table), 0);
    ada.read_until("You took your seat from another connection");
    ada.expect("moves", "You are watching");
    ada.ask("join");
    ada.send("quit\r\n");
    ada.read_until("Your seat is kept");
    ada.read_until("Goodbye");
    assert_eq!(ada.line(), None);

    let mut again = Terminal::named(&server, "Somebody");
    again.expect(&format!("resume {token}"), "Ada (you)");
    again.expect("leave", "You gave the game up");
}

#[test]
fn a_stand_in_is_announced() {
    let server = Server::with(&["--grace", "100ms"]);
    let (mut ada, bo) = against_json(&server, santorini());
    let (token, table) = (bo.token(), bo.table.clone());
    drop(bo);
    ada.read_until("  A bot stands in for Bo");
    let mut bo = server.returning(Transport::Tcp, &token);
    bo.join(&table);
    ada.read_until("  Bo is here");
}

#[test]
fn a_script_can_answer_every_list_with_1() {
    let server = Server::start();
    let mut ada = pass_and_play(&server, "catan 2 players");
    for _ in 0..10 {
        ada.expect("moves", "Type a number");
        ada.ask("1");
    }
    ada.expect("resign ada", "Game over");
    let record = server.get_json(&format!("/api/games/{}", ada.table()));
    assert_eq!(record["steps"].as_array().unwrap().len(), 10);
}
