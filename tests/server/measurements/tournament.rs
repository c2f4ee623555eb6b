//! Measures what a tournament of 64 programs does to a person who plays at another table.

use std::thread;
use std::time::Duration;

use super::beside_people::median_moves;
use crate::support::*;
use crate::tournaments::create;

const PROGRAMS: u64 = 64;

/// Plays at random until the server has gone.
fn play(mut program: Client, seed: u64, thinking: Duration) -> Option<()> {
    let mut picker = ActionPicker::new(seed);
    loop {
        let push = program.pushes.pop_front();
        let push = push.or_else(|| program.try_receive())?;
        if push["type"] == "state" && push["legal"] != json!([]) {
            thread::sleep(thinking);
            let table = json!({"table": push["table"]});
            program.try_request("act", with(picker.answer(&push), table))?;
        }
    }
}

#[test]
#[ignore = "a measurement"]
fn a_tournament_of_64_programs_beside_a_person() {
    for (settings, thinking) in [
        (santorini(), 20),
        (santorini(), 0),
        (catan(4), 20),
        (catan(4), 0),
    ] {
        let mut server = Server::with(&["--rate-limit", "100", "--think-ms", "500"]);
        server.schemas = Schemas::Unchecked;
        let [alone, _] = median_moves(&server);
        let mut organiser = server.player("Ada");
        let cup = create(&mut organiser, settings.clone());
        thread::scope(|scope| {
            for number in 0..PROGRAMS {
                let hello = json!({"name": format!("Bot {number}"), "program": true});
                let mut program = server.connect(Transport::Tcp).hello(hello);
                program.ok("enter", cup.clone());
                scope.spawn(move || play(program, number, Duration::from_millis(thinking)));
            }
            organiser.ok("start_tournament", cup);
            let before = server.metric("moves_total");
            let [beside, _] = median_moves(&server);
            let moves = server.metric("moves_total") - before;
            server.kill();
            println!(
                "{}, thinking {thinking} ms, {moves} moves: {alone:.2} ms alone, {beside:.2} ms beside it",
                settings["game"]
            );
        });
    }
}
