//! Tournaments and available bots at a terminal.

use super::Terminal;
use crate::available_bots::available;
use crate::support::{Server, json};

#[test]
fn a_tournament_is_made_entered_and_played_in_words() {
    let server = Server::start();
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| Terminal::named(&server, name));
    ada.expect("tournament start", "Choose a tournament first");
    ada.expect("tournament new santorini undo", "has no `undo`");
    let new = "tournament new santorini 2 rounds no gods fast called Spring Cup";
    let shown = ada.expect(new, "Spring Cup, by Ada");
    assert!(shown.contains("/tournament/"), "{shown}");
    bo.expect("tournaments", "1. Spring Cup: Santorini, 0 entered");
    bo.expect_words("tournament 1", "2 rounds paired by score");
    bo.send("tournament enter\r\n");
    bo.find_line("  1. Bo (you)");
    ada.find_line("  Bo has entered the tournament.");
    ada.send("tournament add random\r\n");
    ada.find_line("  2. Random bot");
    bo.expect("tournament start", "Only the tournament's organiser");
    ada.send("tournament start\r\n");

    for _ in 0..2 {
        bo.find_line("Your tournament game begins.");
        bo.read_until("Your move");
        bo.send("resign\r\n");
    }
    bo.find_line("Any next game");
    ada.find_line("Standings");
    ada.expect_words("standings", "1. Random bot 2.00 0.00 2 2 2. Bo 0.00");
    ada.expect("tournament round 2", "Bo (forfeit)");
    ada.expect("replay 1", "/replay/");
}

#[test]
fn an_available_bot_is_listed_and_seated_by_its_name() {
    let server = Server::start();
    let mut bot = available(&server, "Easy Rider", json!({}));
    let mut ada = Terminal::named(&server, "Ada");
    ada.expect("programs", "1. Easy Rider plays Santorini");
    ada.send("new santorini\r\n");
    ada.read_until("Wait for a friend");
    ada.expect("bot nobody", "or one of `programs`");
    ada.send("bot easy rider\r\n");
    assert_eq!(bot.push("table")["seats"][1]["name"], "Easy Rider");
    ada.expect("who", "2. Easy Rider (program)");
    ada.expect(
        "leaderboard santorini programs",
        "No program has a Santorini rating",
    );
}
