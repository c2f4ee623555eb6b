//! Reconnection, clocks, stand-ins, pauses and expiry.
//!
//! A test about time asserts only that something did not happen too early, which holds
//! however slow the machine is.

use std::thread;
use std::time::{Duration, Instant};

use crate::support::*;

const SECOND: Duration = Duration::from_secs(1);

fn against_a_bot(server: &Server, settings: Value) -> Client {
    let mut ada = server.player("Ada");
    let table = ada.create(settings);
    ada.join(&table);
    ada.add_bot("easy");
    ada.start();
    ada
}

fn disconnect(client: &mut Client) {
    let socket = client.connection.socket();
    socket.shutdown(std::net::Shutdown::Both).unwrap();
}

fn steps(server: &Server, table: &str) -> Vec<Value> {
    let mut record = server.get_json(&format!("/api/games/{table}"));
    serde_json::from_value(record["steps"].take()).unwrap()
}

fn with_a_clock(settings: Value) -> Value {
    with(settings, json!({"clock": {"turn_s": 1}}))
}

#[test]
fn the_newest_connection_takes_the_seat_on_either_transport() {
    for transport in Transport::BOTH {
        let server = Server::start();
        let (mut ada, mut bo) = server.two_seated(santorini());
        ada.start();
        let (mut new_ada, mut new_bo) = (
            server.rejoin(transport, &ada),
            server.rejoin(transport, &bo),
        );
        assert_eq!(ada.push("replaced")["seat"], 0);
        assert_eq!(bo.push("replaced")["seat"], 1);
        assert_eq!(ada.push("state")["seat"], Value::Null);

        let act = ActionPicker::new(1).answer(&new_ada.turn());
        ada.fails("act", act.clone(), "not_seated");
        ada.fails("resign", json!({}), "not_seated");
        drop((ada, bo));
        new_bo.push_where("table", |table| table["spectators"] == 2);
        let table = new_bo.push_where("table", |table| table["spectators"] == 0);
        assert_eq!(table["seats"][0]["connected"], true);
        new_ada.ok("act", act);
    }
}

#[test]
fn joining_again_under_a_name_renames_the_seat_until_the_start() {
    let server = Server::start();
    let (mut ada, mut bo) = server.two_seated(santorini());
    assert_eq!(bo.ok("join", json!({"name": "Bodil"}))["seat"], 1);
    ada.start();
    bo.ok("join", json!({"name": "Ada"}));
    let (table, _) = server.watch_briefly(&bo, &ada.table);
    assert_eq!(table["seats"][1]["name"], "Bodil");
}

/// Plays at random until `field` of the view is `phase`, and then leaves the move to the clock.
fn time_out(server: &Server, settings: &Value, field: &str, phase: &str) {
    let mut ada = server.player("Ada");
    for seed in 0..100 {
        ada.start_solo_game(with_a_clock(with(settings.clone(), json!({"seed": seed}))));
        let (mut picker, mut state) = (ActionPicker::new(seed), ada.turn());
        while state["view"][field] != phase && state["result"].is_null() {
            state = ada.play_one_move(&state, &mut picker);
        }
        if state["result"].is_null() {
            assert!(state["clock_ms"].as_u64().unwrap() <= 1000);
            ada.push_where("state", |later| later["view"][field] != phase);
            // The clock may have finished the game already.
            let reply = ada.request("abort", json!({}));
            assert!(
                reply["type"] == "ok" || reply["code"] == "wrong_status",
                "{reply}"
            );
            let seq = state["seq"].as_u64().unwrap() as usize;
            assert_eq!(steps(server, &ada.table)[seq]["by"], "clock", "{phase}");
            return;
        }
    }
    panic!("no game reached {phase}");
}

#[test]
fn the_clock_has_a_default_action_for_every_phase_of_catan() {
    let (server, settings) = (&Server::start(), &json!({"game": "catan", "seats": 2}));
    let phases = "setup_settlement setup_road roll main discard robber free_roads";
    thread::scope(|scope| {
        for phase in phases.split(' ') {
            scope.spawn(move || time_out(server, settings, "phase", phase));
        }
    });
}

#[test]
fn the_clock_has_a_default_action_for_every_step_of_santorini() {
    let server = &Server::start();
    thread::scope(|scope| {
        for (gods, step) in [
            ("choose", "choose"),
            ("none", "place"),
            ("none", "move"),
            ("none", "build"),
            ("prometheus,none", "move_after_build"),
            ("artemis,none", "second_move"),
            ("demeter,none", "second_build"),
        ] {
            let settings = with(santorini(), json!({"options": {"gods": gods}}));
            scope.spawn(move || time_out(server, &settings, "step", step));
        }
    });
}

#[test]
fn a_move_that_comes_after_its_timeout_is_stale() {
    let server = Server::start();
    let began = Instant::now();
    let mut ada = server.solo_game(with_a_clock(santorini()));
    let late = ActionPicker::new(1).answer(&ada.turn());
    ada.turn_from(1);
    assert!(began.elapsed() >= SECOND);
    ada.fails("act", late, "stale");
}

#[test]
fn a_bot_stands_in_after_the_grace_period_and_hands_the_seat_back() {
    let server = Server::with(&["--grace", "300ms"]);
    let (mut ada, mut bo) = server.two_seated(santorini());
    ada.start();
    let left_at = Instant::now();
    disconnect(&mut ada);
    bo.push_where("table", |table| table["seats"][0]["stand_in"] == true);
    assert!(left_at.elapsed() >= Duration::from_millis(300));
    let state = bo.turn();

    let mut ada = server.rejoin(Transport::WebSocket, &ada);
    let seat = &ada.push("table")["seats"][0];
    assert_eq!([&seat["stand_in"], &seat["connected"]], [false, true]);
    eventually("the stand-in has gone", || server.metric("bots") == 0.0);
    bo.pushes.push_front(state);
    thread::scope(|scope| {
        scope.spawn(|| ada.play_to_the_end(1));
        bo.play_to_the_end(2);
    });
    let steps = steps(&server, &bo.table);
    let (placements, rest) = steps.split_at(2);
    assert!(placements.iter().all(|step| step["by"] == "stand_in"));
    assert!(rest.iter().all(|step| step["by"].is_null()));
}

#[test]
fn an_outage_counts_against_neither_the_grace_period_nor_the_clock() {
    let server = Server::with(&["--grace", "1s"]);
    let (mut ada, mut bo) = server.two_seated(santorini());
    ada.start();
    let mut cy = server.solo_game(with_a_clock(santorini()));
    let outage = server.begin_outage();
    disconnect(&mut ada);
    let stored = server.watch_briefly(&bo, &cy.table).1["seq"]
        .as_u64()
        .unwrap();
    thread::sleep(SECOND * 3 / 2);

    let recovered_at = Instant::now();
    drop(outage);
    thread::scope(|scope| {
        scope.spawn(|| {
            cy.turn_from(stored + 1);
            assert!(recovered_at.elapsed() >= SECOND);
        });
        bo.push_where("table", |table| table["seats"][0]["stand_in"] == true);
        assert!(recovered_at.elapsed() >= SECOND);
    });
}

#[test]
fn a_game_pauses_while_all_its_people_are_gone() {
    let server = Server::with(&["--grace", "50ms"]);
    let mut ada = against_a_bot(&server, with_a_clock(santorini()));
    let mut spectator = server.player("Cy");
    spectator.watch(&ada.table);
    disconnect(&mut ada);
    spectator.push_where("table", |table| table["paused"] == true);
    let (_, before) = server.watch_briefly(&spectator, &ada.table);
    eventually("its bot has gone", || server.metric("bots") == 0.0);
    thread::sleep(SECOND * 3 / 2);

    let (table, after) = server.watch_briefly(&spectator, &ada.table);
    assert_eq!(after, before);
    assert_eq!(after["clock_ms"], Value::Null);
    assert_eq!(table["seats"][0]["stand_in"], false);
    let mut ada = server.rejoin(Transport::Tcp, &ada);
    assert_eq!(ada.push("table")["paused"], false);
    ada.play_to_the_end(1);
}

#[test]
fn an_unattended_table_is_unloaded_and_loads_again_when_its_player_returns() {
    let mut server = Server::with(&["--unload-after", "10ms"]);
    let mut ada = server.solo_game(catan(2));
    let before = ada.play_moves(12);
    for restarts in [false, true] {
        disconnect(&mut ada);
        eventually("it is unloaded", || {
            server.count("tables WHERE asleep_since IS NOT NULL") == 1
        });
        eventually("nothing is left in memory", || {
            server.metric("tables") + server.metric("connections") == 0.0
        });
        if restarts {
            server.restart();
            assert_eq!(server.metric("tables"), 0.0);
        }
        assert_eq!(server.get_json("/api/tables")["tables"], json!([]));
        ada = server.rejoin(Transport::Tcp, &ada);
        assert_eq!(ada.welcome["tables"][0]["paused"], true);
        assert_eq!(ada.turn()["view"], before["view"]);
        eventually("it is loaded", || {
            server.count("tables WHERE asleep_since IS NULL") == 1
        });
    }
}

#[test]
fn unattended_tables_expire_whether_loaded_or_not() {
    for unload_after in ["10ms", "1d"] {
        let server = Server::with(&["--unload-after", unload_after, "--expire-after", "1s"]);
        let mut attended = against_a_bot(&server, santorini());
        let mut ada = against_a_bot(&server, santorini());
        let waiting = ada.ok("create", santorini());
        disconnect(&mut ada);
        eventually("both have expired", || server.count("tables") == 1);

        let mut ada_again = server.returning(Transport::Tcp, &ada.token());
        assert_eq!(ada_again.welcome["tables"], json!([]));
        eventually("both have left memory", || server.metric("tables") == 1.0);
        ada_again.fails("join", json!({"table": waiting["table"]}), "no_such_table");
        let record = server.get_json(&format!("/api/games/{}", ada.table));
        assert_eq!(record["status"], "abandoned");
        assert_eq!(
            record["result"],
            json!({"winners": [], "reason": "expired", "places": [1, 1], "forfeits": []})
        );
        attended.play_to_the_end(1);
    }
}

#[test]
fn downtime_brings_no_table_closer_to_expiry() {
    let mut server = Server::with(&["--unload-after", "10ms", "--expire-after", "2s"]);
    let mut ada = against_a_bot(&server, santorini());
    let left_at = Instant::now();
    disconnect(&mut ada);
    eventually("it is unloaded or has expired", || {
        server.count("tables WHERE asleep_since IS NULL") == 0
    });
    server.kill();
    let unattended_before = left_at.elapsed();
    thread::sleep(2 * SECOND);

    let restarted_at = Instant::now();
    server.restart();
    eventually("it has expired", || server.count("tables") == 0);
    // The server checks four times in each period, so expiry may be a quarter of it early.
    assert!(unattended_before + restarted_at.elapsed() >= SECOND * 3 / 2);
}
