//! Lists leave out the tables that a program written for protocol 1 could not read.

use super::quick_match;
use crate::support::{
    Client, Schemas, Server, Transport, Value, catan, eventually, json, santorini, with,
};

fn client_of_version_2(server: &Server, name: &str) -> Client {
    let mut client = server.connect(Transport::Tcp);
    client.schemas = Schemas::CurrentOnly;
    client.hello(json!({"name": name, "protocol": 2}))
}

fn ids(tables: &Value) -> Vec<String> {
    let id = |table: &Value| table["table"].as_str().unwrap().to_owned();
    let mut ids: Vec<_> = tables.as_array().unwrap().iter().map(id).collect();
    ids.sort();
    ids
}

fn sorted<const N: usize>(tables: [&String; N]) -> Vec<String> {
    let mut tables = Vec::from(tables.map(String::clone));
    tables.sort();
    tables
}

fn http_list(server: &Server, query: &str) -> Vec<String> {
    let (_, body) = server.http("GET", &format!("/api/tables{query}"), &[]);
    ids(&serde_json::from_str::<Value>(&body).unwrap()["tables"])
}

#[test]
fn welcome_has_the_nearest_version_and_a_rename_keeps_it() {
    let server = Server::start();
    for (asked, given) in [
        (json!(null), 1),
        (json!(0), 1),
        (json!(2), 2),
        (json!(9), 2),
    ] {
        let client = server.connect(Transport::Tcp);
        let client = client.hello(json!({"name": "Ada", "protocol": asked}));
        assert_eq!(client.welcome["protocol"], given);
        assert_eq!(
            client.hello(json!({"name": "Bo"})).welcome["protocol"],
            given
        );
    }
}

pub fn check_lists([first, second]: [&Server; 2]) {
    let mut host = client_of_version_2(first, "Ada");
    let plain = host.create(catan(4));
    let six = host.create(catan(6));
    let slow = host.create(with(catan(5), json!({"clock": {"turn_s": 3600}})));
    let (mut old, mut new) = (second.player("Old"), client_of_version_2(second, "New"));
    let all = sorted([&plain, &six, &slow]);
    let listed = |client: &mut Client, query| ids(&client.request("list", query)["tables"]);
    eventually("all are listed", || listed(&mut new, json!({})) == all);
    assert_eq!(listed(&mut old, json!({})), sorted([&plain]));
    assert_eq!(listed(&mut new, json!({"protocol": 1})), sorted([&plain]));
    assert_eq!(http_list(second, ""), sorted([&plain]));
    assert_eq!(http_list(second, "?game=catan&protocol=2"), all);

    for (client, expected) in [(&mut old, sorted([&plain])), (&mut new, all)] {
        client.ok("lobby", json!({"subscribe": true}));
        assert_eq!(ids(&client.push("lobby")["tables"]), expected);
    }
    let needs_less = json!({"table": slow, "seats": 4, "options": {"island": "standard"}});
    host.ok("configure", needs_less);
    host.ok(
        "configure",
        json!({"table": plain, "options": {"friendly_robber": true}}),
    );
    old.push_where("lobby", |page| ids(&page["tables"]) == sorted([&slow]));
    new.push_where("lobby", |page| {
        let tables = page["tables"].as_array().unwrap().iter();
        let later = tables.filter(|table| table["protocol"] == 2).cloned();
        ids(&later.collect()) == sorted([&plain, &six])
    });
}

#[test]
fn lists_have_only_what_the_reader_knows() {
    let server = Server::start();
    check_lists([&server; 2]);
}

#[test]
fn newer_tables_push_no_older_one_off_the_first_page() {
    let server = Server::start();
    let mut old = server.player("Old");
    let plain = old.create(santorini());
    let hosts = (0..51).map(|_| {
        let mut host = client_of_version_2(&server, "Ada");
        host.create(catan(6));
        host
    });
    let mut hosts: Vec<_> = hosts.collect();
    assert!(hosts[0].request("list", json!({}))["next"].is_string());
    let page = old.request("list", json!({}));
    assert_eq!(
        (ids(&page["tables"]), &page["next"]),
        (vec![plain], &Value::Null)
    );
}

pub fn check_a_rated_game_of_six([first, second]: [&Server; 2]) {
    let names = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"];
    let mut players = names.map(|name| client_of_version_2(first, name));
    let table = quick_match(&mut players.each_mut(), "catan");
    assert_eq!(
        (&table["options"]["island"], &table["protocol"]),
        (&json!("large"), &json!(2))
    );
    let (table, [quitter, ..]) = (json!({"table": table["table"]}), &mut players);
    quitter.ok("resign", table.clone());
    let mut old = second.returning(Transport::Tcp, &quitter.token());
    assert_eq!(
        quitter.request("history", json!({}))["running"][0]["table"],
        table["table"]
    );
    assert!(old.request("history", json!({}))["running"].is_null());

    for player in &mut players[1..5] {
        player.ok("resign", table.clone());
    }
    let game = &players[0].request("history", json!({}))["games"][0];
    let changes = game["table"]["result"]["rating_changes"]
        .as_array()
        .unwrap();
    let gains = changes.iter().filter(|change| change.as_i64().unwrap() > 0);
    assert_eq!((changes.len(), gains.count()), (6, 1), "{game}");
    assert_eq!(old.request("history", json!({}))["games"], json!([]));
}

#[test]
fn six_are_matched_and_rated_and_only_version_2_has_the_game_in_its_history() {
    let server = Server::start();
    check_a_rated_game_of_six([&server; 2]);
}

#[test]
fn the_record_of_a_plain_table_leaves_out_why_an_offer_was_declined() {
    let server = Server::start();
    let mut player = server.solo_game(with(catan(2), json!({"seed": 1})));
    let (mut picker, mut state) = (crate::support::ActionPicker::new(1), player.turn());
    let hand = |state: &Value| {
        let players = state["view"]["players"].as_array().unwrap();
        let own = players.iter().find(|own| own["seat"] == state["seat"]);
        own.unwrap()["hand"].as_object().unwrap().clone()
    };
    while state["view"]["phase"] != "main" || hand(&state).values().all(|count| count == 0) {
        state = player.play_one_move(&state, &mut picker);
    }
    let (give, _) = hand(&state)
        .into_iter()
        .find(|(_, count)| count != 0)
        .unwrap();
    let get = if give == "ore" { "wool" } else { "ore" };
    let offer = json!({"do": "offer", "give": {give: 1}, "get": {get: 1}});
    player.ok("act", json!({"seat": state["seat"], "action": offer}));
    let decline = json!({"do": "decline", "offer": 1});
    let explained = with(decline.clone(), json!({"reason": "not_enough"}));
    let other = 1 - state["seat"].as_u64().unwrap();
    player.ok("act", json!({"seat": other, "action": explained}));
    player.ok("abort", json!({}));

    let path = format!("/api/games/{}", player.table);
    let steps = server.get_json(&path)["steps"].as_array().unwrap().clone();
    assert_eq!(steps.last().unwrap()["actions"], json!([decline]));
    let replay = server.get_json(&format!("{path}/replay?from={}", steps.len()));
    assert_eq!(replay["positions"][0]["events"][0]["reason"], "not_enough");
}
