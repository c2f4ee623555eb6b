//! Hints and analysis at a terminal.

use super::Terminal;
use crate::advice::short_game;
use crate::support::Server;

#[test]
fn a_hint_is_words_that_can_be_typed() {
    let server = Server::start();
    let mut ada = Terminal::named(&server, "Ada");
    ada.send("play santorini no gods fast\r\n");
    for outcome in ["  Easy bot places", "  Ada builds"] {
        ada.read_until("Your move");
        let hint = ada.expect("hint", "The hard bot would play: ");
        let (_, commands) = hint.rsplit_once(": ").unwrap();
        ada.send(format!("{}\r\n", commands.replace(", then ", "\r\n")));
        ada.read_until(outcome);
    }
    ada.expect("analysis", "once it is over");
}

#[test]
fn a_past_games_mistakes_are_listed() {
    let server = Server::start();
    let table = short_game(&server, 1).table;
    let mut bo = Terminal::named(&server, "Bo");
    bo.expect(&format!("analysis {table}"), "being analysed");
    let mistake = bo.read_until("  Move 1, Ada");
    assert!(
        mistake.contains("%: build settlement 1. Better: build settlement"),
        "{mistake}"
    );
    bo.read_until("What luck added");
    bo.read_until("The replay is at");
}
