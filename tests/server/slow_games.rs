//! Games over days. The tests let days pass by advancing the stored uptime.

use crate::game_night::first_state;
use crate::mine::update_where;
use crate::support::*;

pub const DAY_MS: i64 = 86_400_000;
pub const HOUR_MS: i64 = 3_600_000;
/// More than the uptime that a test's kills lose.
pub const MINUTE_MS: i64 = 60_000;

pub fn slow(settings: Value) -> Value {
    with(settings, json!({"clock": {"turn_s": 86_400}}))
}

pub fn advance_uptime(millis: i64) -> String {
    format!("UPDATE uptime SET millis = millis + {millis}")
}

pub fn pass(server: &Server, millis: i64) {
    server.sql().execute(&advance_uptime(millis), []).unwrap();
}

pub fn wait_until_unloaded(server: &Server) {
    eventually("no table is in memory", || server.metric("tables") == 0.0);
}

/// A slow game in which Ada is on turn, and which she and Bo have left.
pub fn deserted_game(server: &Server) -> (Client, Client) {
    let (mut ada, mut bo) = server.two_seated(slow(santorini()));
    ada.start();
    ada.ok("unwatch", json!({}));
    bo.ok("unwatch", json!({}));
    (ada, bo)
}

/// The hours that `mine` says are left at a player's one table, rounded.
pub fn hours_left(server: &Server, client: &Client) -> i64 {
    let mine = server
        .returning(Transport::Tcp, &client.token())
        .request("mine", json!({}));
    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as i64;
    rounded_hours(mine["tables"][0]["deadline"].as_i64().unwrap() - now)
}

fn rounded_hours(millis: i64) -> i64 {
    (millis + HOUR_MS / 2) / HOUR_MS
}

#[test]
fn a_deadline_fires_on_schedule_across_a_restart_with_nobody_connected() {
    let mut server = Server::start();
    let (ada, bo) = deserted_game(&server);
    wait_until_unloaded(&server);
    pass(&server, DAY_MS - HOUR_MS);
    server.restart();
    assert_eq!(
        (hours_left(&server, &ada), server.metric("tables")),
        (1, 0.0)
    );
    let state = first_state(&mut server.rejoin(Transport::Tcp, &ada));
    assert_eq!(
        (
            &state["seq"],
            rounded_hours(state["clock_ms"].as_i64().unwrap())
        ),
        (&json!(0), 1)
    );

    server.restart();
    wait_until_unloaded(&server);
    pass(&server, HOUR_MS + MINUTE_MS);
    eventually("the clock has moved", || server.count("journal") == 2);
    assert_eq!(hours_left(&server, &bo), 24);
    let state = first_state(&mut server.rejoin(Transport::Tcp, &bo));
    assert_eq!(
        state["notes"],
        json!([{"note": "timed_out", "seat": 0, "at": 0}])
    );
}

#[test]
fn downtime_counts_against_nobody() {
    let mut server = Server::start();
    let (ada, _bo) = deserted_game(&server);
    server.kill();
    let week_ago = format!(
        "UPDATE uptime SET advanced_at = advanced_at - {}",
        7 * DAY_MS
    );
    server.sql().execute(&week_ago, []).unwrap();
    server.restart();
    assert_eq!(
        (hours_left(&server, &ada), server.count("journal")),
        (24, 0)
    );
}

#[test]
fn a_deadline_fires_at_a_table_in_memory_and_the_third_timeout_forfeits() {
    let server = Server::start();
    let mut ada = server.player("Ada");
    let table = ada.create(slow(catan(2)));
    ada.join(&table);
    ada.add_bot("easy");
    ada.start();
    for _ in 0..3 {
        // In the set-up one seat has two turns in a row, and the clock starts again for each.
        ada.push_where("state", |state| {
            state["due"] == json!([0]) && state["clock_ms"].as_i64() > Some(HOUR_MS)
        });
        pass(&server, DAY_MS);
        ada.push_where("state", |state| state["notes"][0]["seat"] == 0);
    }
    let game = ada.request("history", json!({}))["games"][0].take();
    assert_eq!(game["table"]["seats"][0]["forfeit"], "timed_out");
    assert_eq!(game["table"]["result"]["winners"], json!([1]));
    assert_eq!(server.count("slow_tables"), 0);
}

#[test]
fn a_bot_answers_a_player_who_has_closed_the_page() {
    let server = Server::start();
    let mut ada = server.player("Ada");
    let table = ada.create(slow(with(santorini(), json!({"pace_ms": 300}))));
    ada.join(&table);
    ada.add_bot("easy");
    ada.start();
    let mut phone = server.returning(Transport::WebSocket, &ada.token());
    let state = ada.play_moves(1);
    ada.ok("act", ActionPicker::new(0).answer(&state));
    drop(ada);
    if phone.request("mine", json!({"subscribe": true}))["tables"][0]["your_turn"] == false {
        update_where(&mut phone, |entry| entry["your_turn"] == true);
    }
    wait_until_unloaded(&server);
    assert_eq!(server.count("journal"), 4);
}

#[test]
fn slow_games_stay_listed_and_do_not_expire() {
    let server = Server::with(&["--unload-after", "50ms", "--expire-after", "200ms"]);
    let (running, _) = deserted_game(&server);
    let mut host = server.player("Cy");
    let tables = [
        slow(catan(3)),
        slow(with(catan(3), json!({"private": true}))),
        catan(3),
    ];
    let [waiting, _private, _ordinary] = tables.map(|settings| host.create(settings));
    drop(host);
    eventually("the ordinary table has expired", || {
        server.count("tables") == 3
    });
    wait_until_unloaded(&server);

    let listed = |query: &str| {
        let page = server.get_json(&format!("/api/tables{query}"));
        Vec::from_iter(
            page["tables"]
                .as_array()
                .unwrap()
                .iter()
                .map(|table| table["table"].clone()),
        )
    };
    assert_eq!(listed(""), [waiting.as_str(), &running.table]);
    assert_eq!(listed("?game=santorini"), [running.table.as_str()]);
    pass(&server, 15 * DAY_MS);
    eventually("only the game that has started is left", || {
        server.count("tables") == 1
    });
    assert_eq!(server.count("slow_tables"), 1);
}

#[test]
fn pages_of_the_list_mix_slow_games_and_others_and_a_player_has_at_most_100() {
    let server = Server::with(&["--unload-after", "50ms"]);
    let (mut ada, mut bo) = (server.player("Ada"), server.player("Bo"));
    let mut created = Vec::new();
    for number in 0..100 {
        created.push(ada.create(slow(santorini())));
        if number % 2 == 0 {
            ada.ok("unwatch", json!({}));
        }
        if number % 10 == 0 {
            created.push(bo.create(santorini()));
        }
    }
    assert_eq!(
        ada.request("create", slow(santorini()))["reason"],
        "slow_table_limit"
    );
    ada.ok("configure", json!({"clock": {"turn_s": 7_200}}));
    let last_slow = ada.table.clone();
    created.push(ada.create(santorini()));
    assert_eq!(
        ada.request("configure", slow(json!({})))["reason"],
        "slow_table_limit"
    );
    ada.ok("configure", json!({"table": last_slow, "clock": null}));
    ada.ok("configure", slow(json!({})));

    eventually("half of them are unloaded", || {
        server.metric("tables") == 61.0
    });
    let (mut listed, mut after) = (Vec::new(), Value::Null);
    while listed.is_empty() || !after.is_null() {
        let mut page = bo.request("list", json!({"after": after}));
        let tables = page["tables"].as_array().unwrap().iter();
        listed.extend(tables.map(|table| table["table"].as_str().unwrap().to_owned()));
        after = page["next"].take();
    }
    listed.sort();
    created.sort();
    assert_eq!(listed, created);
}

#[test]
fn in_catan_neither_an_offer_nor_a_discard_holds_the_game_up() {
    let server = Server::start();
    let settings = json!({"options": {"points_to_win": 10}, "seed": 5});
    let mut ada = server.solo_game(slow(with(catan(2), settings)));
    let act = |ada: &mut Client, state: &Value, action: &Value| {
        let reply = ada.ok("act", json!({"seat": state["seat"], "action": action}));
        let is_due = |next: &Value| next["seq"] == reply["seq"] && next["due"][0] == next["seat"];
        ada.push_where("state", is_due)
    };
    let time_out = |ada: &mut Client| {
        pass(&server, DAY_MS);
        let has_a_new_clock = |next: &Value| next["clock_ms"].as_i64() > Some(HOUR_MS);
        ada.push_where("state", |next| {
            next["played_for"][0]["by"] == "clock"
                && has_a_new_clock(next)
                && next["due"][0] == next["seat"]
        })
    };
    // Nobody builds, so hands grow until a seven comes.
    let mut state = ada.turn();
    while state["view"]["phase"] != "discard" {
        let legal = state["legal"].as_array().unwrap();
        let action = legal.iter().find(|action| action["do"] == "end_turn");
        state = act(&mut ada, &state, action.unwrap_or(&legal[0]));
    }
    state = time_out(&mut ada);
    assert_ne!(state["view"]["phase"], "discard");

    while state["view"]["phase"] != "main" {
        state = act(&mut ada, &state, &state["legal"][0]);
    }
    let hand = &state["view"]["players"][state["seat"].as_u64().unwrap() as usize]["hand"];
    let (card, _) = hand
        .as_object()
        .unwrap()
        .iter()
        .find(|(_, count)| **count != 0)
        .unwrap();
    let wanted = if card == "ore" { "wool" } else { "ore" };
    let offered = act(
        &mut ada,
        &state,
        &json!({"do": "offer", "give": {card: 1}, "get": {wanted: 1}}),
    );
    assert_ne!(time_out(&mut ada)["due"], offered["due"]);
}

#[test]
fn an_undo_after_a_restart_gives_back_only_the_time_that_was_left() {
    let mut server = Server::start();
    let (mut ada, _bo) = server.two_seated(slow(with(santorini(), json!({"undo": true}))));
    ada.start();
    pass(&server, DAY_MS - 2 * HOUR_MS);
    server.restart();
    let mut ada = server.rejoin(Transport::Tcp, &ada);
    let state = ada.play_moves(1);
    ada.ok("act", ActionPicker::new(0).answer(&state));
    server.restart();
    server.rejoin(Transport::Tcp, &ada).ok("undo", json!({}));
    assert_eq!(hours_left(&server, &ada), 2);
}
