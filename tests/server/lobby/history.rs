//! Histories and rematches.

use super::{sorted, text, texts_at};
use crate::support::{Client, Server, Transport, Value, catan, eventually, json, santorini, with};

fn lose_to_a_bot(client: &mut Client, settings: Value) -> String {
    let table = client.create(settings);
    client.join(&table);
    client.add_bot("random");
    client.start();
    client.ok("resign", json!({}));
    table
}

#[test]
fn a_history_is_paged_newest_first() {
    let server = Server::start();
    let mut ada = server.player("Ada");
    let played: Vec<String> = (0..23)
        .map(|_| lose_to_a_bot(&mut ada, santorini()))
        .collect();
    let unfinished = ada.create(santorini());
    ada.join(&unfinished);

    let first = ada.request("history", json!({}));
    let second = ada.request("history", json!({"after": first["next"]}));
    let pages = [&first, &second].map(|page| page["games"].as_array().unwrap().clone());
    assert_eq!((pages[0].len(), &second["next"]), (20, &json!(null)));
    let games = pages.concat();
    assert!(games.is_sorted_by_key(|game| -game["finished_at"].as_i64().unwrap()));
    assert!(games.iter().all(|game| game["won"] == false));
    assert_eq!(
        sorted(texts_at(&games.into(), "/table/table")),
        sorted(played)
    );
    ada.fails("history", json!({"after": "nonsense"}), "bad_request");
}

#[test]
fn only_its_player_sees_a_private_game_in_a_history() {
    let server = Server::start();
    let (mut ada, mut bo) = (server.player("Ada"), server.player("Bo"));
    let public = lose_to_a_bot(&mut ada, santorini());
    let private = lose_to_a_bot(&mut ada, with(santorini(), json!({"private": true})));
    let of_ada = json!({"player": ada.welcome["player"]});
    assert_eq!(
        texts_at(
            &bo.request("history", of_ada.clone())["games"],
            "/table/table"
        ),
        [public.as_str()]
    );
    assert_eq!(
        sorted(texts_at(
            &ada.request("history", of_ada)["games"],
            "/table/table"
        )),
        sorted(vec![public, private])
    );
    assert_eq!(bo.request("history", json!({}))["games"], json!([]));
}

#[test]
fn a_rematch_is_one_table_for_all_with_the_same_settings_and_bots() {
    let server = Server::start();
    let settings = with(catan(3), json!({"private": true, "clock": {"turn_s": 600}}));
    let (mut ada, mut bo) = server.two_seated(settings);
    let mut cy = server.player("Cy");
    cy.watch(&ada.table);
    ada.add_bot("random");
    ada.start();
    ada.fails("rematch", json!({}), "wrong_status");
    ada.ok("resign", json!({}));
    bo.ok("resign", json!({}));
    cy.fails("rematch", json!({}), "not_seated");

    let rematch = bo.ok("rematch", json!({}))["table"].take();
    assert_eq!(ada.ok("rematch", json!({}))["table"], rematch);
    let old = cy.push_where("table", |table| table["rematch"] == rematch);
    assert_eq!(ada.join(&text(&rematch)), 0);
    let new = ada.push_where("table", |table| table["table"] == rematch);
    for field in ["game", "options", "private", "clock", "pace_ms"] {
        assert_eq!(new[field], old[field], "{field}");
    }
    assert_eq!(new["host"], bo.welcome["player"]);
    assert_eq!(
        (&new["seats"][1], &new["seats"][2]["bot"]),
        (&json!(null), &json!("random"))
    );
}

#[test]
fn a_started_game_that_is_called_off_is_in_the_history_and_a_waiting_table_is_not() {
    let server = Server::start();
    let mut ada = server.solo_game(santorini());
    let started = ada.table.clone();
    ada.ok("abort", json!({}));
    let waiting = ada.create(santorini());
    ada.join(&waiting);
    ada.ok("abort", json!({}));
    let games = ada.request("history", json!({}))["games"].take();
    assert_eq!(texts_at(&games, "/table/table"), [started]);
    assert_eq!(
        json!([
            games[0]["table"]["status"],
            games[0]["won"],
            games[0]["rating_change"]
        ]),
        json!(["abandoned", false, null])
    );
}

#[test]
fn a_game_that_expired_is_in_the_history() {
    let server = Server::with(&["--unload-after=100ms", "--expire-after=200ms"]);
    let token = server.solo_game(santorini()).token();
    let mut ada = server.returning(Transport::Tcp, &token);
    eventually("the game is in the history", || {
        ada.request("history", json!({}))["games"][0]["table"]["result"]["reason"] == "expired"
    });
}

#[test]
fn a_game_that_goes_on_after_a_resignation_is_listed_for_that_player_alone() {
    let server = Server::start();
    let (mut ada, mut bo) = server.two_seated(catan(3));
    let mut cy = server.player("Cy");
    cy.join(&ada.table);
    ada.start();
    bo.ok("resign", json!({}));
    let history = bo.request("history", json!({}));
    assert_eq!(
        texts_at(&history["running"], "/table"),
        [ada.table.as_str()]
    );
    assert_eq!(history["games"], json!([]));
    assert_eq!(
        server.returning(Transport::Tcp, &bo.token()).welcome["tables"],
        json!([])
    );
    for query in [json!({}), json!({"player": bo.welcome["player"]})] {
        assert_eq!(ada.request("history", query).get("running"), None);
    }

    cy.ok("resign", json!({}));
    let history = bo.request("history", json!({}));
    assert_eq!(history.get("running"), None);
    assert_eq!(history["games"][0]["table"]["result"], ada.result());
}
