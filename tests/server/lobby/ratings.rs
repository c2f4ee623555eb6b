use std::thread;

use super::{quick_match, text, texts_at};
use crate::support::{ActionPicker, Client, Server, Transport, Value, json, santorini};

const FIRST_RATING: i64 = 1500;

fn leaderboard(client: &mut Client, game: &str) -> Value {
    let mut reply = client.request("leaderboard", json!({"game": game}));
    json!({"players": reply["players"].take(), "you": reply["you"].take()})
}

/// Games, wins and rating.
fn standing(client: &mut Client, game: &str) -> [i64; 3] {
    let you = leaderboard(client, game)["you"].take();
    ["games", "wins", "rating"].map(|field| you[field].as_i64().unwrap())
}

fn last_game(client: &mut Client) -> Value {
    client.request("history", json!({}))["games"][0].take()
}

#[test]
fn a_rated_game_that_is_played_out_moves_both_ratings() {
    let server = Server::start();
    let (mut ada, mut bo) = (server.player("Ada"), server.player("Bo"));
    quick_match(&mut [&mut ada, &mut bo], "santorini");
    let end = thread::scope(|scope| {
        scope.spawn(|| bo.play_to_the_end(1));
        ada.play_to_the_end(2)
    });
    let ada_won = end["result"]["winners"][0] == end["seat"];
    let (mut winner, mut loser) = if ada_won { (ada, bo) } else { (bo, ada) };

    let gain = last_game(&mut winner)["rating_change"].as_i64().unwrap();
    assert!(gain > 0);
    assert_eq!(
        standing(&mut winner, "santorini"),
        [1, 1, FIRST_RATING + gain]
    );
    assert_eq!(
        standing(&mut loser, "santorini"),
        [1, 0, FIRST_RATING - gain]
    );
    let board = leaderboard(&mut server.player("Cy"), "santorini");
    assert_eq!(
        texts_at(&board["players"], "/player"),
        [&winner, &loser].map(|client| text(&client.welcome["player"]))
    );
    assert_eq!(board["you"], json!(null));
    assert_eq!(
        leaderboard(&mut winner, "catan"),
        json!({"players": [], "you": null})
    );
}

#[test]
fn a_game_counts_once_whatever_follows_it() {
    let mut server = Server::start();
    let (mut ada, mut bo) = (server.player("Ada"), server.player("Bo"));
    let rated = text(&quick_match(&mut [&mut ada, &mut bo], "santorini")["table"]);
    bo.ok("resign", json!({}));
    let board = leaderboard(&mut ada, "santorini");
    assert_eq!(texts_at(&board["players"], "/name"), ["Ada", "Bo"]);
    assert_eq!(standing(&mut bo, "santorini")[..2], [1, 0]);

    bo.fails("resign", json!({}), "wrong_status");
    let rematch = text(&ada.ok("rematch", json!({}))["table"]);
    ada.join(&rematch);
    bo.join(&rematch);
    ada.start();
    bo.ok("resign", json!({}));
    assert_eq!(last_game(&mut ada)["table"]["table"], rematch);
    assert_eq!(last_game(&mut ada)["rating_change"], json!(null));
    assert_eq!(leaderboard(&mut ada, "santorini"), board);

    server.restart();
    let mut ada = server.returning(Transport::Tcp, &ada.token());
    ada.join(&rated);
    assert_eq!(ada.ok("rematch", json!({}))["table"], rematch);
    ada.ok("leave", json!({}));
    assert_eq!(leaderboard(&mut ada, "santorini"), board);
    assert_eq!(
        texts_at(&ada.request("history", json!({}))["games"], "/table/table"),
        [rematch, rated]
    );
}

#[test]
fn a_rated_game_is_still_rated_after_a_restart() {
    let mut server = Server::start();
    let (mut ada, mut bo) = (server.player("Ada"), server.player("Bo"));
    quick_match(&mut [&mut ada, &mut bo], "santorini");
    server.restart();
    let mut bo = server.returning(Transport::Tcp, &bo.token());
    // Leaving would call the game off if the other player had not shown up.
    let _ada = server.rejoin(Transport::Tcp, &ada);
    bo.join(&ada.table);
    bo.ok("leave", json!({}));
    assert_eq!(standing(&mut bo, "santorini")[..2], [1, 0]);
}

#[test]
fn a_table_that_was_created_is_never_rated() {
    let server = Server::start();
    let mut settings = santorini();
    settings["rated"] = json!(true);
    let (mut ada, mut bo) = server.two_seated(settings);
    ada.start();
    bo.ok("resign", json!({}));
    let game = last_game(&mut ada);
    assert_eq!(
        (&game["won"], &game["rating_change"]),
        (&json!(true), &json!(null))
    );
    assert_eq!(
        leaderboard(&mut ada, "santorini"),
        json!({"players": [], "you": null})
    );
}

#[test]
fn those_who_resign_a_larger_game_lose_it() {
    let server = Server::start();
    let [mut ada, mut bo, mut cy] = ["Ada", "Bo", "Cy"].map(|name| server.player(name));
    quick_match(&mut [&mut ada, &mut bo, &mut cy], "catan");
    bo.ok("resign", json!({}));
    cy.ok("leave", json!({}));
    for (client, wins) in [(&mut ada, 1), (&mut bo, 0), (&mut cy, 0)] {
        let [games, counted, rating] = standing(client, "catan");
        assert_eq!([games, counted], [1, wins]);
        assert_eq!(rating > FIRST_RATING, wins == 1);
    }
}

#[test]
fn finishing_under_a_stand_in_is_a_forfeit() {
    let mut server = Server::with(&["--grace", "100ms"]);
    let (mut ada, mut bo) = (server.player("Ada"), server.player("Bo"));
    let table = quick_match(&mut [&mut ada, &mut bo], "santorini");
    let seat = texts_at(&table["seats"], "/name")
        .iter()
        .position(|name| name == "Ada")
        .unwrap();
    // Once both have moved, absence no longer calls the game off.
    for seq in 0..4 {
        for client in [&mut ada, &mut bo] {
            let state = client.push_where("state", |state| state["seq"] == seq);
            if state["legal"] != json!([]) {
                client.ok("act", ActionPicker::new(seq).answer(&state));
            }
        }
    }
    // No request sets the clock of a quick match, and a stand-in waits until it has run out.
    server.kill();
    let hurry =
        r#"UPDATE tables SET sheet = replace(sheet, '90},"pace_ms":600', '2},"pace_ms":0')"#;
    server.sql().execute(hurry, []).unwrap();
    server.restart();
    let result = server.rejoin(Transport::Tcp, &bo).play_to_the_end(1)["result"].take();
    assert_eq!(
        (&result["winners"], &result["forfeits"]),
        (&json!([1 - seat]), &json!([seat]))
    );

    let token = ada.token();
    let mut ada = server.returning(Transport::Tcp, &token);
    assert_eq!(last_game(&mut ada)["won"], false);
    let [games, wins, rating] = standing(&mut ada, "santorini");
    assert_eq!([games, wins], [1, 0]);
    assert!(rating < FIRST_RATING);
}

#[test]
fn a_new_player_is_provisional_and_comes_after_the_others() {
    let server = Server::start();
    let [mut ada, mut bo, mut cy, mut di] =
        ["Ada", "Bo", "Cy", "Di"].map(|name| server.player(name));
    let play = |winner: &mut Client, loser: &mut Client| {
        quick_match(&mut [winner, loser], "santorini");
        loser.ok("resign", json!({}));
    };
    for game in 0..10 {
        assert!(game == 0 || leaderboard(&mut ada, "santorini")["you"]["provisional"] == true);
        match game % 2 {
            0 => play(&mut bo, &mut ada),
            _ => play(&mut ada, &mut bo),
        }
    }
    play(&mut cy, &mut di);
    let players = leaderboard(&mut ada, "santorini")["players"].take();
    assert_eq!(texts_at(&players, "/name"), ["Ada", "Bo", "Cy", "Di"]);
    let provisional = [0, 1, 2, 3].map(|index| &players[index]["provisional"]);
    assert_eq!(provisional, [false, false, true, true]);
    assert!(players[2]["rating"].as_i64() > players[0]["rating"].as_i64());
}

#[test]
fn the_ending_the_record_and_the_history_show_the_same_changes() {
    let server = Server::start();
    let (mut ada, mut bo) = (server.player("Ada"), server.player("Bo"));
    let table = quick_match(&mut [&mut ada, &mut bo], "santorini");
    bo.ok("resign", json!({}));
    let result = ada.result();
    let changes = texts_at(&table["seats"], "/name").into_iter();
    let changes: Vec<_> = changes
        .map(|name| if name == "Ada" { 158 } else { -158 })
        .collect();
    assert_eq!(result["rating_changes"], json!(changes));
    // Offering a rematch writes the record again.
    ada.ok("rematch", json!({}));
    assert_eq!(
        server.get_json(&format!("/api/games/{}", ada.table))["result"],
        result
    );
    let game = last_game(&mut bo);
    assert_eq!(
        (&game["table"]["result"], &game["rating_change"]),
        (&result, &json!(-158))
    );
}
