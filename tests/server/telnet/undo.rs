//! Taking a move back, and pausing.

use super::{Terminal, after_setup, listed_moves, pass_and_play, two_terminals};
use crate::support::Server;

#[test]
fn everyone_is_told_what_was_taken_back() {
    let server = Server::start();
    let [mut ada, mut bo] = two_terminals(&server, "santorini no gods, undo");
    let mut cy = Terminal::named(&server, "Cy");
    cy.ask(&format!("watch {}", ada.table()));
    let refused = ada.expect("undo", "You have no move to take back.");
    assert!(!refused.contains("`undo` goes back"), "{refused}");
    ada.expect("place a1 b1", "Waiting for Bo. `undo` goes back.");
    ada.expect("undo", "Your move, Ada.");
    for terminal in [&mut ada, &mut bo, &mut cy] {
        terminal.find_line("  Ada takes a move back. Undone: Ada places a worker on A1.");
        terminal.ask("");
        assert_eq!(terminal.ask("log"), "  Ada takes a move back.");
    }
    ada.ask("place c3 c4");
    bo.ask("place a1");
    ada.expect("take it back", "because Bo has moved since");
    cy.expect("undo", "You have no seat");
}

#[test]
fn against_bots_undo_is_on_and_a_listed_number_does_not_outlive_it() {
    let server = Server::start();
    let mut ada = Terminal::named(&server, "Ada");
    ada.ask("play santorini no gods, fast");
    ada.send("place a1 b1\r\n");
    ada.read_until("Your move, Ada. `moves` numbers your choices. `undo` goes back.");
    ada.ask("moves");
    ada.expect_words(
        "undo",
        "Undone: Ada places a worker on A1. Ada places a worker on B1. Easy bot",
    );
    ada.expect("1", "Nothing was played");
    assert_eq!(listed_moves(&ada.ask("moves")).len(), 25);
    ada.ask("play santorini no undo");
    ada.expect("undo", "This table does not allow undo");
}

#[test]
fn undo_passes_a_shared_keyboard_back_and_stops_at_a_roll() {
    let server = Server::start();
    let mut keyboard = after_setup(&server, "Bo");
    keyboard.expect("roll", "rolled");
    keyboard.expect("undo", "because dice were rolled");
    keyboard.expect("end", "`undo` goes back to Ada.");
    keyboard.expect("hand", " hold ");
    keyboard.expect("undo", "Pass the keyboard to Ada.");
    let window = keyboard.window();
    assert!(
        window.contains("Ada takes a move back.") && window.contains("Your move, Ada."),
        "{window}"
    );
    assert!(!window.contains(" hold "), "{window}");
}

#[test]
fn a_pause_says_who_made_it_and_asks_nobody_to_move() {
    let server = Server::start();
    let [mut ada, mut bo] = two_terminals(&server, "santorini no gods, clock 10m");
    let paused = "The game is paused by Ada, until a player types `unpause`.";
    bo.expect("pause", "Only the table's host may pause the game.");
    bo.expect("unpause", "Nobody has paused");
    ada.expect("pause", paused);
    bo.find_line(paused);
    ada.expect("pause", "paused already");
    for line in ["board", "moves", "place a1", "clock", "join", "who"] {
        let answer = ada.expect(line, paused);
        assert!(
            !answer.contains("Your move") && !answer.contains(" left)"),
            "{answer}"
        );
    }
    ada.expect("mine", "paused by Ada");
    bo.expect("resume", "  Bo ends the pause.");
    ada.read_until("  Bo ends the pause.");
    assert!(ada.read_until("Your move, Ada (").contains(" left)"));
    ada.expect("log", "  Ada pauses the game.\n  Bo ends the pause.");
}

#[test]
fn no_reminder_comes_during_a_pause() {
    let server = Server::start();
    let mut paused = Terminal::named(&server, "Ada");
    paused.ask("play santorini clock 17s");
    paused.expect("pause", "paused by Ada");
    let mut later = pass_and_play(&server, "santorini clock 18s");
    later.read_until("You have 15 seconds left.");
    assert_eq!(paused.ask(""), "");
}

#[test]
fn a_host_without_a_seat_is_named_in_the_log() {
    let server = Server::start();
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| Terminal::named(&server, name));
    ada.ask("new santorini");
    ada.ask("remove 1");
    bo.ask(&format!("join {}", ada.table()));
    for line in ["bot", "start", "pause"] {
        ada.ask(line);
    }
    bo.find_line("The game is paused by Ada");
    bo.expect("log", "Ada pauses the game.");
    bo.expect("join", "Ada pauses the game.");
}

#[test]
fn what_was_taken_back_leaves_a_full_screen_its_top_row() {
    let server = Server::start();
    let [mut ada, mut bo] = two_terminals(&server, "santorini gods hermes pan, undo");
    ada.ask("place a1 b1");
    bo.ask("place e4 e5");
    ada.find_line("  Bo places a worker on E5.");
    ada.expect("move a1 a2 build a3", "Waiting for Bo.");
    ada.send("undo\r\n");
    ada.read_until("Your move");
    let window = ada.window();
    assert!(
        window.contains("Undone: Ada") && window.contains("A       B       C"),
        "{window}"
    );
}
