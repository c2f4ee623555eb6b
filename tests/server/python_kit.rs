//! Bots that are made with the Python kit, as processes at a real server.

use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicU16, Ordering};

use crate::available_bots::start_against_the_available_bot;
use crate::bot_kit::{Program, relay};
use crate::support::*;
use crate::tournaments::*;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn python(server: &Server, script: &str, port: u16) -> Command {
    let mut command = Command::new("python3");
    command.arg(format!("{ROOT}/{script}"));
    command.args(["--connect", &format!("127.0.0.1:{port}")]);
    command.env("PYTHONPATH", format!("{ROOT}/python"));
    command.envs(["XDG_STATE_HOME", "TMPDIR"].map(|name| (name, server.folder.path())));
    command
}

fn bot(server: &Server, port: u16, name: &str, flags: &[&str]) -> Program {
    let mut command = python(server, "tests/server/kit_bot.py", port);
    Program::start(command.args(["--name", name]).args(flags))
}

#[test]
fn the_examples_play_their_games_and_the_first_is_the_one_in_the_docs() {
    let server = Server::start();
    for (example, settings) in [("climber", santorini()), ("settler", catan(2))] {
        let mut ada = server.player("Ada");
        let table = ada.create(settings);
        ada.add_bot("random");
        let script = format!("python/examples/{example}.py");
        let mut command = python(&server, &script, server.tcp_port);
        let program =
            Program::start(command.args(["127.0.0.1", &server.tcp_port.to_string(), &table]));
        ada.push_where("table", |table| table["seats"][1]["name"] == example);
        ada.start();
        assert_eq!(ada.result()["forfeits"], json!([]));
        program.exits_with(0);
    }
    let first = include_str!("../../python/examples/climber.py");
    assert!(include_str!("../../docs/python.md").contains(first) && first.lines().count() < 15);
}

#[test]
fn a_failure_shows_its_cause_and_its_state() {
    let server = Server::start();
    for (name, cause) in [
        ("raise", "KeyError: 'no such field'"),
        ("cheat", "choose a god first"),
    ] {
        let flags = ["--against", "random", "--game", "santorini"];
        let errors = bot(&server, server.tcp_port, name, &flags).exits_with(1);
        for expected in [
            cause,
            "Watch the game at http://",
            r#"state.view was {"heights""#,
        ] {
            assert!(errors.contains(expected), "{errors}");
        }
        let file = errors
            .split("open('")
            .nth(1)
            .unwrap()
            .split('\'')
            .next()
            .unwrap();
        let state: Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
        assert_eq!(state["legal"][0]["do"], "choose");
    }
}

#[test]
fn a_bot_that_stays_is_the_same_player_when_it_is_started_again() {
    let server = Server::start();
    let mut ada = server.player("Ada");
    let first = bot(&server, server.tcp_port, "play", &[]);
    start_against_the_available_bot(&mut ada, catan(2));
    let state = ada.play_moves(6);
    drop(first);
    let _second = bot(&server, server.tcp_port, "play", &[]);
    ada.pushes.push_front(state);
    assert_eq!(ada.play_to_the_end(1)["result"]["forfeits"], json!([]));
}

/// The server is killed after the first round.
fn check_a_tournament(settings: Value, good_bots: usize) {
    let mut server = Server::with(&["--grace", "5s"]);
    let target = Arc::new(AtomicU16::new(server.tcp_port));
    let (port, mut ada) = (relay(target.clone()), server.player("Ada"));
    let cup = create(&mut ada, with(settings, json!({"clock": {"turn_s": 4}})));
    let flags = ["--tournament", cup["tournament"].as_str().unwrap()];
    let names = Vec::from_iter((1..=good_bots).map(|number| format!("play{number}")));
    let good = Vec::from_iter(names.iter().map(|name| bot(&server, port, name, &flags)));
    let _bad = ["crash", "hang", "cheat"].map(|name| bot(&server, port, name, &flags));
    enter_levels(&mut ada, &cup, &["random", "easy"]);
    standings_once(&mut ada, &cup, |now| now["entrant_count"] == good_bots + 5);
    ada.ok("start_tournament", cup.clone());
    standings_once(&mut ada, &cup, |now| now["round"].as_u64() > Some(1));

    target.store(0, Ordering::SeqCst);
    server.restart();
    target.store(server.tcp_port, Ordering::SeqCst);
    let standings = final_standings(&mut server.player("Bo"), &cup);
    assert_agrees_with_the_records(&server, &standings);
    for name in ["crash", "hang", "cheat"] {
        let bad = entrant(&standings, name);
        // In a game of two of them, the other may forfeit first.
        assert!(
            bad["forfeits"].as_u64() >= Some(1) && bad["wins"].as_u64() <= Some(2),
            "{standings}"
        );
    }
    for (name, program) in names.iter().zip(good) {
        assert_eq!(entrant(&standings, name)["forfeits"], 0, "{standings}");
        program.exits_with(0);
    }
}

#[test]
fn programs_that_fail_forfeit_and_the_others_play_on_after_a_kill() {
    check_a_tournament(santorini(), 1);
}

#[test]
#[ignore = "takes minutes"]
fn eight_programs_and_two_levels_play_a_tournament_of_each_game() {
    check_a_tournament(santorini(), 5);
    check_a_tournament(catan(4), 5);
}
