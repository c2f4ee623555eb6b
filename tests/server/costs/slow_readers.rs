use super::assert_limit;
use crate::support::*;

/// Twice what the server and the kernel together hold for a client.
const LINES_THAT_FILL_A_SOCKET: usize = 700;

fn fill_with_chat(speaker: &mut Client) {
    speaker.schemas = Schemas::Unchecked;
    for _ in 0..LINES_THAT_FILL_A_SOCKET {
        speaker.ok("chat", json!({"text": "🎲".repeat(500)}));
        speaker.pushes.clear();
    }
}

#[test]
fn chat_and_lists_give_way_to_the_game_of_a_client_that_is_behind() {
    let server = Server::start();
    let (mut ada, mut behind) = server.two_seated(santorini());
    behind.ok("lobby", json!({"subscribe": true}));
    behind.push("lobby");
    ada.start();
    let mut troll = server.player("Troll");
    troll.watch(&ada.table);
    fill_with_chat(&mut troll);
    troll.ok("chat", json!({"text": "The last line"}));

    let mut visitor = server.player("Cy");
    visitor.ok("lobby", json!({"subscribe": true}));
    for count in 2..=4 {
        visitor.create(santorini());
        visitor.push_where("lobby", |page| page["tables"][count - 1].is_object());
        ada.request("hello", json!({"name": format!("Ada {count}")}));
    }
    let state = ada.turn();
    let seq = ada.ok("act", ActionPicker::new(1).answer(&state))["seq"].take();

    behind.schemas = Schemas::Unchecked;
    let mut pushes = Vec::new();
    while pushes
        .last()
        .is_none_or(|last: &Value| last["type"] != "lobby" || last["tables"][3].is_null())
    {
        pushes.push(behind.receive());
    }
    let first = |test: &dyn Fn(&Value) -> bool| pushes.iter().position(test);
    let the_move = first(&|push| push["type"] == "state" && push["seq"] == seq).unwrap();
    assert!(the_move < first(&|push| push["text"] == "The last line").unwrap());
    let names_ada =
        |name| first(&|push| push["type"] == "table" && push["seats"][0]["name"] == name);
    assert!(names_ada("Ada 4").unwrap() < the_move);
    assert_eq!(names_ada("Ada 2"), None);
    let has_two_tables = |push: &Value| push["tables"].as_array().is_some_and(|all| all.len() == 2);
    assert_eq!(first(&has_two_tables), None);
    assert!(pushes.len() < LINES_THAT_FILL_A_SOCKET);
    behind.ok("ping", json!({}));
}

#[test]
fn a_new_connection_brings_no_new_chat_allowance_and_nor_does_a_new_player_at_last() {
    let server = Server::with(&["--rate-limit", "30"]);
    let (table, troll) = (
        server.player("Ada").create(santorini()),
        server.player("Troll"),
    );
    let first_refusal = |connect: &dyn Fn() -> Client| {
        let mut replies = (0..1_000).flat_map(|_| {
            let mut client = connect();
            client.watch(&table);
            [(); 10].map(|()| client.request("chat", json!({"text": "Hurry up"})))
        });
        replies.find(|reply| reply["type"] == "error").unwrap()
    };
    let refusal = first_refusal(&|| server.returning(Transport::Tcp, &troll.token()));
    assert_eq!(refusal["reason"], "chat_rate");
    let refusal = first_refusal(&|| server.player("Troll"));
    assert_limit(&refusal, "address_rate", "chat_lines");
}

#[test]
fn the_buffers_of_an_address_are_bounded_together() {
    // An address may hold 128 KiB.
    let server = Server::with(&["--max-buffered-mib", "1", "--rate-limit", "1000"]);
    let mut ada = server.solo_game(santorini());
    let unfinished = format!(r#"{{"type":"ping","id":"{}"#, "x".repeat(60_000));
    let hold = || {
        let mut client = server.player("Bo");
        let _ = std::io::Write::write_all(client.connection.socket(), unfinished.as_bytes());
        client
    };
    let holders: Vec<_> = (0..6).map(|_| hold()).collect();
    eventually("all but two are dropped", || {
        server.metric("connections") <= 3.0
    });
    ada.play_moves(1);
    drop(holders);
    eventually("they have gone", || server.metric("connections") == 1.0);
    let mut client = hold();
    client.connection.send("\"}");
    assert_eq!(client.receive()["type"], "ok");
}
