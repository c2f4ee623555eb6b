//! Outages that report no error, and what is stored about a table after one that does.

use std::time::{Duration, Instant};

use crate::slow_games::{deserted_game, wait_until_unloaded};
use crate::support::*;

/// Freezes something for longer than a turn, and calls `meanwhile` before it is thawed.
pub fn assert_a_freeze_costs_no_time(server: &Server, freeze: impl Fn(bool), meanwhile: impl Fn()) {
    const TURN: Duration = Duration::from_secs(2);
    let mut player = loop {
        let began = Instant::now();
        let player = server.solo_game(with(santorini(), json!({"clock": {"turn_s": 2}})));
        freeze(true);
        if began.elapsed() < TURN {
            break player;
        }
        freeze(false);
    };
    std::thread::sleep(TURN + TURN / 4);
    meanwhile();
    let thawed_at = Instant::now();
    freeze(false);
    player.turn_from(1);
    assert!(thawed_at.elapsed() >= TURN);
}

#[test]
fn a_clock_starts_full_after_the_server_was_frozen() {
    let server = Server::start();
    let freeze = |is_frozen| server.signal(if is_frozen { "STOP" } else { "CONT" });
    assert_a_freeze_costs_no_time(&server, freeze, || ());
}

#[test]
fn a_slow_games_deadline_moves_by_the_time_that_the_server_was_frozen() {
    const FREEZE_MS: u64 = 3_000;
    let server = Server::with(&["--unload-after", "10ms"]);
    let (mut ada, _bo) = deserted_game(&server);
    wait_until_unloaded(&server);
    let mut deadline = || {
        ada.request("mine", json!({}))["tables"][0]["deadline"]
            .as_u64()
            .unwrap()
    };
    let before = deadline();
    server.signal("STOP");
    std::thread::sleep(Duration::from_millis(FREEZE_MS));
    server.signal("CONT");
    eventually("it has moved", || deadline() >= before + FREEZE_MS);
}

#[cfg(target_os = "linux")]
#[test]
fn a_game_that_was_loaded_while_the_disk_was_full_does_not_expire_in_play() {
    use crate::slow_games::{DAY_MS, pass};
    let server = Server::with(&["--unload-after", "10ms", "--expire-after", "1h"]);
    let mut playing = server.solo_game(santorini());
    let deserted = server.solo_game(santorini()).table;
    playing.ok("unwatch", json!({}));
    eventually("both are unloaded", || {
        server.count("tables WHERE asleep_since IS NOT NULL") == 2
    });

    let make_room = server.lower_limit(rustix::process::Resource::Fsize, 1);
    playing.pushes.clear();
    playing.ok("join", json!({}));
    let act = ActionPicker::new(0).answer(&playing.turn());
    playing.fails("act", act.clone(), "unavailable");
    make_room();
    playing.ok("act", act);

    // A game with only a spectator counts as deserted.
    let mut spectator = server.player("Bo");
    spectator.watch(&playing.table);
    playing.ok("unwatch", json!({}));
    pass(&server, DAY_MS);
    eventually("the other has expired", || {
        server.count(&format!("records WHERE id = '{deserted}'")) == 1
    });
    playing.ok("join", json!({}));
    assert_eq!(server.count("tables WHERE asleep_since IS NULL"), 1);
}

#[test]
fn a_table_that_is_loaded_or_unloaded_during_an_outage_is_marked_so_afterwards() {
    let server = Server::with(&["--unload-after", "10ms"]);
    let is_unloaded = |table: &str| {
        server.count(&format!(
            "tables WHERE id = '{table}' AND asleep_since IS NOT NULL"
        )) == 1
    };
    let [mut returning, mut leaving] = [(); 2].map(|()| server.solo_game(santorini()));
    returning.ok("unwatch", json!({}));
    eventually("it is unloaded", || is_unloaded(&returning.table));

    let outage = server.begin_outage();
    leaving.ok("unwatch", json!({}));
    eventually("the other is unloaded", || server.metric("tables") == 0.0);
    returning.ok("join", json!({}));
    returning.fails("resign", json!({}), "unavailable");
    drop(outage);
    eventually("only the deserted one can expire", || {
        is_unloaded(&leaving.table) && !is_unloaded(&returning.table)
    });
}

#[test]
fn a_table_whose_writes_are_refused_stops_no_other_and_leaves_the_server_healthy() {
    let server = Server::start();
    let [mut refused, mut other] = [(); 2].map(|()| server.solo_game(santorini()));
    let trigger = format!(
        "CREATE TRIGGER refuse BEFORE INSERT ON journal WHEN new.table_id = '{}'
         BEGIN SELECT raise(ABORT, 'not this table'); END",
        refused.table
    );
    server.sql().execute_batch(&trigger).unwrap();
    let act = ActionPicker::new(0).answer(&refused.turn());
    refused.fails("act", act, "unavailable");
    assert_eq!(server.http("GET", "/healthz", &[]).0, 200);
    assert!(server.log().contains("not this table"));
    other.play_to_the_end(1);
}
