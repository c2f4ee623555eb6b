//! The host's tools.

use super::{Terminal, two_terminals};
use crate::support::Server;

fn watcher(server: &Server, name: &str, host: &mut Terminal) -> Terminal {
    let mut terminal = Terminal::named(server, name);
    terminal.ask(&format!("watch {}", host.table()));
    host.find_line(&format!("  Now watching: {name}."));
    terminal
}

#[test]
fn settings_change_before_the_start_and_everyone_is_told() {
    let server = Server::start();
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| Terminal::named(&server, name));
    ada.ask("new catan 8 points, seed 3, clock 90s");
    bo.ask(&format!("join {}", ada.table()));
    bo.expect("set undo", "Only the table's host may change the settings.");
    let now = "The table is now: Catan, points to win 8, clock 12h, undo, 3 seats.";
    ada.expect("set 3 players, 12 hours, undo, no seed", now);
    bo.find_line(now);
    ada.expect("clock off", "Catan, points to win 8, undo, 3 seats.");
    ada.ask("bot");
    ada.expect(
        "set 2 players",
        "Seat 3 is taken: free it first, with `remove 3`.",
    );
    ada.expect("set hard", "`bot hard` adds a bot");
    ada.expect("set 99 points", "from 3 to 15");
    ada.ask("start");
    ada.expect("set no undo", "only before the start");
    ada.expect("remove bo", "Now only `ban` sends a player away.");
}

#[test]
fn a_lock_keeps_newcomers_out() {
    let server = Server::start();
    let [mut ada, mut bo] = two_terminals(&server, "santorini");
    let (mut cy, watch) = (
        Terminal::named(&server, "Cy"),
        format!("watch {}", ada.table()),
    );
    ada.expect("lock", "The table is locked");
    bo.find_line("The table is locked");
    ada.expect("lock", "locked already");
    cy.expect(&watch, "The host has locked that table");
    ada.expect("unlock", "open again");
    cy.expect(&watch, "Waiting for");
}

#[test]
fn a_latecomer_takes_over_from_a_bot_whose_moves_stay_its_own() {
    let server = Server::start();
    let mut ada = Terminal::named(&server, "Ada");
    ada.ask("play santorini no gods, fast");
    ada.expect("give seat 2 to cy", "Nobody is watching");
    ada.send("place a1 b1\r\n");
    ada.read_until("Your move");
    let mut cy = watcher(&server, "Cy 2", &mut ada);
    ada.expect("who", "  Watching: Cy 2");
    ada.expect("watchers", "  w1. Cy 2");
    ada.expect("give seat 1 to cy 2", "A person plays seat 1");
    ada.expect("give seat 2 to di", "`give seat 2 to NAME`");
    ada.expect("board", "`undo` goes back.");
    ada.expect("remove cy 2", "only `ban` sends a watcher away");
    let given = ada.expect("give Cy 2 seat 2", "  Cy 2 takes over from Easy bot.");
    assert!(!given.contains(" is now "), "{given}");
    let board = ada.expect("board", "Your move");
    assert!(!board.contains("`undo`"), "{board}");
    ada.expect("undo", "a seat has changed hands");
    cy.find_line("The host has given you seat 2.");
    let log = cy.expect("log", "Cy 2 takes over from Easy bot.");
    assert_eq!(log.matches("Easy bot places").count(), 2, "{log}");
    ada.ask("resign");
    cy.find_line("  Place 1: Cy 2");
}

#[test]
fn a_persons_seat_is_given_only_after_a_question() {
    let server = Server::with(&["--grace", "10ms"]);
    let [mut ada, mut bo] = two_terminals(&server, "catan 2 players, pace 10000");
    let mut cy = watcher(&server, "Cy", &mut ada);
    ada.expect("give cy a seat", "No seat can be given");
    bo.expect_words(
        "unwatch",
        "Your seat is kept. After 1 second a bot plays for you",
    );
    ada.find_line("  A bot stands in for Bo.");
    ada.expect("give cy a seat", "Then Bo cannot take it back.");
    ada.expect("yes", "Cy takes over from Bo.");
    cy.find_line("The host has given you seat 2.");
    bo.expect("mine", "You have no unfinished game.");
    ada.expect("resign", "Place 1: Cy (took over from Bo), ");

    ada.ask("new santorini easy");
    let mut di = watcher(&server, "Di", &mut ada);
    ada.expect("giveseat di", "Di takes seat 2 from Easy bot.");
    di.find_line("  Di takes seat 2");
}

#[test]
fn a_ban_asks_first_and_is_for_good() {
    let server = Server::start();
    let [mut ada, mut bo] = two_terminals(&server, "santorini");
    let mut eve = watcher(&server, "Eve", &mut ada);
    eve.ask("say boo");
    bo.expect("ban eve", "Only the table's host may ban a player.");
    ada.expect("ban 1", "You cannot ban yourself");
    ada.expect("ban zed", "Nobody has that seat or name");
    ada.expect("ban EVE", "Ban Eve? They can never come back");
    ada.expect("n", "Nothing was done.");
    ada.ask("ban eve");
    ada.ask("watchers");
    ada.expect("y", "nothing to answer");
    ada.ask("ban w1");
    ada.expect("yes", "You have banned Eve");
    ada.expect("yes", "nothing to answer");
    ada.expect("chatlog", "Nothing has been said");
    eve.read_until("The host has banned you from this table.");
    eve.expect("say boo", "You are at no table");
    eve.expect(&format!("watch {}", ada.table()), "The host has banned you");

    ada.expect_words("ban 2", "Ban Bo? They lose this game");
    ada.expect("y", "Game over: Ada wins by forfeit. Bo was banned.");
    ada.expect("result", "Place 2: Bo (banned)");
    ada.expect("log", "Bo is banned by the host, and forfeits.");
    bo.read_until("The host has banned you from this table, so you have lost the game.");
    assert!(!bo.last_screen().contains("freed your seat"));
    bo.expect("history", "Bo was banned.");
}

#[test]
fn a_yes_that_may_be_meant_for_a_later_offer_does_nothing() {
    let server = Server::start();
    let [mut ada, mut bo] = two_terminals(&server, "santorini");
    ada.ask("resign");
    ada.expect("ban bo", "Ban Bo?");
    bo.ask("rematch");
    ada.read_until("A rematch is waiting");
    ada.expect("y", "Nothing was done, because an offer came");
    ada.send("y\r\n");
    bo.find_line("The rematch starts.");
}

#[test]
fn a_rated_game_has_no_hosts_tools() {
    let server = Server::start();
    let mut terminals = ["Ada", "Bo"].map(|name| Terminal::named(&server, name));
    for terminal in &mut terminals {
        terminal.ask("quick santorini");
    }
    let [ada, _] = &mut terminals;
    ada.find_line("Until everyone has moved");
    for line in ["pause", "lock", "ban bo", "set undo", "give seat 2 to bo"] {
        ada.expect(line, " in a rated game.");
    }
}

#[test]
fn a_player_whose_seat_is_given_away_is_told_and_watches() {
    let server = Server::start();
    let [mut ada, mut bo] = two_terminals(&server, "catan 2 players, clock 1s");
    let _cy = watcher(&server, "Cy", &mut ada);
    bo.find_line("A bot now plays for you, Bo.");
    ada.ask("give seat 2 to cy");
    ada.ask("y");
    bo.read_until("The host has given your seat to Cy. You are watching.");
    bo.expect("moves", "You are watching this game");
}
