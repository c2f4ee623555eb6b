//! Undo, pause, the host's tools and stored chat, through sockets and across a kill.
//! `src/table/state/tests` has their rules one by one.

use crate::support::*;

pub fn first_state(client: &mut Client) -> Value {
    client.push_where("state", |state| state["setup"].is_object())
}

fn player_of(client: &Client) -> Value {
    client.welcome["player"].clone()
}

/// The people of a paused Catan game in which every tool was used.
pub struct Evening {
    host: Client,
    latecomer: Client,
    pest: Client,
    /// The last state before the pause.
    state: Value,
}

impl Evening {
    /// The table is on `home`, and all but its host come through `other`.
    pub fn begin(home: &Server, other: &Server) -> Self {
        let mut host = home.player("Ada");
        let table = host.create(catan(4));
        host.ok("configure", json!({"seats": 2, "undo": true}));
        host.join(&table);
        host.add_bot("easy");
        host.start();

        let before = host.turn();
        let seq = host.ok("act", ActionPicker::new(1).answer(&before))["seq"]
            .as_u64()
            .unwrap();
        assert_eq!(host.turn_from(seq)["can_undo"], true);
        assert_eq!(host.ok("undo", json!({"seq": seq}))["seq"], seq + 1);
        let state = first_state(&mut host);
        assert_eq!(
            (&state["view"], &state["seq"]),
            (&before["view"], &json!(seq + 1))
        );
        host.fails("undo", json!({"seq": seq}), "stale");

        let (mut latecomer, mut pest) = (other.player("Bo"), other.player("Pest"));
        for watcher in [&mut latecomer, &mut pest] {
            watcher.watch(&table);
            watcher.ok(
                "chat",
                json!({"text": format!("I am {}", watcher.welcome["name"])}),
            );
        }
        host.push_where("table", |table| table["watchers"][1]["name"] == "Pest");
        host.ok(
            "give_seat",
            json!({"seat": 1, "player": player_of(&latecomer)}),
        );
        latecomer.push_where("state", |state| state["seat"] == 1);
        host.ok("remove", json!({"player": player_of(&pest), "ban": true}));
        pest.push("banned");
        host.ok("configure", json!({"locked": true}));
        host.ok("chat", json!({"text": "Dinner"}));
        host.ok("pause", json!({}));
        latecomer.push_where("note", |note| note["note"] == "paused");
        Self {
            host,
            latecomer,
            pest,
            state,
        }
    }

    /// Everyone comes back through `server`, and finds all as it was.
    pub fn go_on(self, server: &Server) {
        let table = json!({"table": self.host.table});
        let mut host = server.rejoin(Transport::Tcp, &self.host);
        let info = host.push("table");
        assert_eq!(
            (&info["paused_by"], &info["locked"]),
            (&player_of(&host), &json!(true))
        );
        let state = first_state(&mut host);
        assert_eq!(
            (&state["seq"], &state["view"]),
            (&self.state["seq"], &self.state["view"])
        );
        let notes = state["notes"].as_array().unwrap().iter();
        assert_eq!(
            Vec::from_iter(notes.map(|note| &note["note"])),
            ["undone", "seat_given", "paused"]
        );
        assert_eq!(
            [
                host.push("chat")["text"].take(),
                host.push("chat")["text"].take()
            ],
            ["I am \"Bo\"", "Dinner"]
        );
        host.fails("act", ActionPicker::new(1).answer(&state), "wrong_status");

        for mut outsider in [
            server.returning(Transport::Tcp, &self.pest.token()),
            server.player("Cy"),
        ] {
            outsider.schemas = Schemas::CurrentOnly;
            outsider.fails("watch", table.clone(), "forbidden");
        }
        let mut latecomer = server.rejoin(Transport::WebSocket, &self.latecomer);
        latecomer.ok("unpause", json!({}));
        let state = first_state(&mut host);
        host.ok("act", ActionPicker::new(2).answer(&state));
        host.ok("resign", json!({}));

        let history = latecomer.request("history", json!({}));
        assert_eq!(history["games"][0]["won"], true);
        let record = server.get_json(&format!("/api/games/{}", host.table));
        let steps = record["steps"].as_array().unwrap();
        assert_eq!(steps.len() as u64 + 1, state["seq"].as_u64().unwrap());
    }
}

#[test]
fn an_evening_outlasts_a_kill() {
    let mut server = Server::start();
    let evening = Evening::begin(&server, &server);
    server.restart();
    evening.go_on(&server);
    assert_eq!(server.count("chat"), 0);
}

#[test]
fn a_bot_plays_on_after_its_moves_were_taken_back() {
    let server = Server::start();
    let mut ada = server.player("Ada");
    let table = ada.create(with(santorini(), json!({"undo": true})));
    ada.join(&table);
    ada.add_bot("medium");
    ada.start();
    let (mut picker, mut state) = (ActionPicker::new(3), ada.turn());
    for round in 0..8 {
        let reply = ada.ok("act", picker.answer(&state));
        // Half of the time the bot is still thinking.
        if round % 2 == 0 {
            ada.turn_from(reply["seq"].as_u64().unwrap());
        }
        let again = ada.ok("undo", json!({}));
        let again = ada.turn_from(again["seq"].as_u64().unwrap());
        assert_eq!(again["view"], state["view"]);
        state = ada.play_one_move(&again, &mut picker);
    }
}

#[test]
fn a_game_is_in_the_history_of_a_seats_last_holder_and_of_whoever_forfeited_it() {
    let server = Server::with(&["--grace", "10ms"]);
    let (mut ada, mut quitter) = server.two_seated(catan(3));
    let mut absent = server.player("Cy");
    absent.join(&ada.table);
    ada.start();
    quitter.ok("resign", json!({}));
    absent.ok("unwatch", json!({}));
    ada.push_where("table", |table| table["seats"][2]["stand_in"] == true);
    let mut newcomers = ["Di", "Ed"].map(|name| server.player(name));
    for (seat, newcomer) in (1..).zip(&mut newcomers) {
        newcomer.watch(&ada.table);
        ada.ok(
            "give_seat",
            json!({"seat": seat, "player": player_of(newcomer)}),
        );
    }
    ada.ok("resign", json!({}));
    newcomers[1].ok("resign", json!({}));

    let won = |client: &mut Client| client.request("history", json!({}))["games"][0]["won"].clone();
    assert_eq!(newcomers.each_mut().map(won), [true, false]);
    assert_eq!(
        [&mut quitter, &mut absent].map(won),
        [json!(false), Value::Null]
    );
}

#[test]
fn only_the_last_fifty_lines_of_chat_are_stored_also_from_watchers() {
    let mut server = Server::start();
    let ada = server.solo_game(santorini());
    let mut watcher = server.player("Bo");
    watcher.watch(&ada.table);
    for number in 1..=70 {
        watcher.ok("chat", json!({"text": format!("'; -- {number}")}));
    }
    eventually("the last line is stored", || {
        server.count("chat WHERE number = 70") == 1
    });
    assert_eq!(server.count("chat"), 50);
    server.restart();
    assert_eq!(
        server.rejoin(Transport::Tcp, &ada).push("chat")["text"],
        "'; -- 21"
    );
}

#[test]
fn remove_takes_either_a_seat_or_a_player() {
    let server = Server::start();
    let (mut ada, mut bo) = server.two_seated(santorini());
    for fields in [json!({}), json!({"seat": 1, "player": player_of(&bo)})] {
        assert_eq!(
            ada.request("remove", fields)["reason"],
            "seat_or_player_needed"
        );
    }
    ada.ok("remove", json!({"player": player_of(&bo)}));
    bo.push("removed");
    let again = ada.request("remove", json!({"player": player_of(&bo)}));
    assert_eq!(again["reason"], "player_has_no_seat");
    assert_eq!(bo.join(&ada.table), 1);
}
