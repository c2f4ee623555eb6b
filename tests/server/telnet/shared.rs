//! Several people at one keyboard.

use super::{after_setup, pass_and_play};
use crate::support::Server;

#[test]
fn a_hand_is_shown_only_between_its_owners_request_and_the_handover() {
    let server = Server::start();
    let mut keyboard = after_setup(&server, "Bo");
    keyboard.expect("hide", "When only Ada is looking");
    assert!(
        !keyboard.window().contains(" hold "),
        "{}",
        keyboard.window()
    );
    keyboard.expect("hand", " hold ");
    keyboard.expect("roll", "rolled");
    let handover = keyboard.expect("end", "Pass the keyboard to Bo.");
    assert!(handover.contains("Your move, Bo."), "{handover}");
    assert!(handover.contains(&"\n".repeat(24)), "{handover}");
    for line in [
        "",
        "board",
        "score",
        "log",
        "roll",
        "size 120 60",
        "seat ada",
    ] {
        let answer = keyboard.ask(line);
        assert!(!answer.contains("'s hand"), "{answer}");
        assert!(
            !keyboard.window().contains(" hold "),
            "{}",
            keyboard.window()
        );
    }
    keyboard.expect("hand", " hold ");
}

#[test]
fn who_resigns_must_be_named_and_both_are_named_in_the_history() {
    let server = Server::start();
    let mut keyboard = pass_and_play(&server, "santorini");
    keyboard.expect("resign", "`resign 1` for Ada or `resign 2` for Bo");
    keyboard.expect(
        "resign bo",
        "Game over: Ada wins by resignation. Bo resigned.",
    );
    let history = keyboard.expect("history", "Ada wins by resignation. Bo resigned.");
    assert!(history.contains(" shared "), "{history}");
}
