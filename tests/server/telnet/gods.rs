//! Santorini's draft and advanced gods at a terminal.

use super::{MoveInput, Terminal, pass_and_play, two_terminals};
use crate::support::{Schemas, Server};

fn server() -> Server {
    let mut server = Server::start();
    server.schemas = Schemas::CurrentOnly;
    server
}

impl Terminal {
    /// Types a choice of gods, and confirms it if it is lopsided.
    fn pick_gods(&mut self, line: &str) {
        if self.ask(line).contains("Do it anyway?") {
            self.ask("yes");
        }
    }
}

#[test]
fn two_people_draft_from_all_gods_and_read_their_cards() {
    let server = server();
    let [mut ada, mut bo] = two_terminals(&server, "santorini draft with all gods");
    ada.expect_words("who", "deck all");
    bo.find_line("Offer two gods");
    bo.expect("offer circe eros", "Eros never plays against Circe");
    bo.expect("offer zues", "Did you mean `zeus`?");
    bo.expect("help advanced", "persephone");
    bo.pick_gods("offer Zeus and Hera");
    ada.find_line("Choose a god");
    ada.expect("pan", "is not on offer");
    ada.pick_gods("hera");
    bo.find_line("  Ada plays as Hera");
    let cards = bo.expect_words("cards", "Ada Hera: The enemy cannot win");
    assert!(cards.contains("Bo Zeus: You may build"), "{cards}");
}

#[test]
fn an_advanced_game_is_typed_in_whole_turns_and_goes_on_after_a_restart() {
    let mut server = server();
    let mut ada = pass_and_play(&server, "santorini ares vs hypnus");
    ada.ask("place a1 c1");
    ada.ask("place a5 e5");
    ada.ask("move a1 a2 build b1");
    ada.expect("remove b1", "takes a block off B1");
    ada.ask("a5 a4 a3");
    ada.expect("move a2 to a3, then build on b3", "from A2 to A3");
    ada.ask("e5 e4 e5");
    let token = ada.token();

    server.restart();
    let mut ada = Terminal::connect(&server);
    ada.send(format!("resume {token}\r\n"));
    ada.read_until("Your move");
    ada.expect("board", "#(X)#");
    ada.expect("move a3 b3", "Hypnus keeps your higher worker, on A3");
    ada.play_to_the_end(&server, &[0, 1], MoveInput::Words, 1);
}

#[test]
fn gods_with_many_steps_are_played_to_the_end_by_numbers() {
    let server = server();
    for gods in ["triton charon", "poseidon dionysus"] {
        let mut ada = pass_and_play(&server, &format!("santorini gods {gods}"));
        ada.play_to_the_end(&server, &[0, 1], MoveInput::Numbers, 1);
    }
}
