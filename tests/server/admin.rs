//! Closing tables and pruning records.

use crate::support::*;

const FLAGS: [&str; 2] = ["--admin-token", "open sesame"];
const HEADER: &str = "Authorization: Bearer open sesame";

#[track_caller]
fn admin(server: &Server, method: &str, path: &str, status: u16) -> Value {
    let (actual, body) = server.http(method, &format!("/api/admin/{path}"), &[HEADER]);
    assert_eq!(actual, status, "{body}");
    serde_json::from_str(&body).unwrap()
}

#[track_caller]
fn close(server: &Server, table: &str, status: u16) -> Value {
    admin(server, "POST", &format!("tables/{table}/close"), status)
}

#[test]
fn administration_needs_the_token_and_is_off_without_one() {
    let wrong = [
        "X-Other: 1",
        "Authorization: Bearer ",
        "Authorization: Bearer open sesam",
        "Authorization: Basic open sesame",
    ];
    for (flags, headers, hint) in [
        (&[][..], &[HEADER][..], "is off"),
        (&["--admin-token", ""], &wrong, "is off"),
        (&FLAGS, &wrong, "Authorization: Bearer"),
    ] {
        let server = Server::with(flags);
        let mut ada = server.solo_game(santorini());
        let close = format!("tables/{}/close", ada.table);
        for header in headers {
            for (method, path) in [("GET", "tables"), ("POST", &close), ("POST", "prune")] {
                let (status, body) = server.http(method, &format!("/api/admin/{path}"), &[header]);
                assert_eq!(status, 401);
                assert!(body.contains(hint), "{body}");
            }
        }
        ada.play_moves(1);
    }
}

#[test]
fn the_admin_closes_a_running_game_and_its_players_are_told() {
    let server = Server::with(&FLAGS);
    let (mut ada, mut bo) = server.two_seated(santorini());
    ada.start();
    let path = format!("/api/admin/tables/{}/close", ada.table);
    assert_eq!(server.http("GET", &path, &[HEADER]).0, 405);
    close(&server, &ada.table, 200);
    for player in [&mut ada, &mut bo] {
        assert_eq!(
            player.result(),
            json!({"winners": [], "reason": "aborted", "places": [1, 1], "forfeits": []})
        );
    }
    assert_eq!(close(&server, &ada.table, 409)["code"], "wrong_status");
    for unknown in ["aaaaaaaaaa", "nope"] {
        assert_eq!(close(&server, unknown, 404)["code"], "no_such_table");
    }
}

#[test]
fn the_admin_finds_and_closes_private_tables_that_are_unloaded() {
    const TABLES: usize = 205;
    let server = Server::with(&[FLAGS[0], FLAGS[1], "--unload-after", "10ms"]);
    let mut ada = server.player("Ada");
    let private = with(santorini(), json!({"private": true}));
    let mut created: Vec<String> = (0..TABLES).map(|_| ada.create(private.clone())).collect();
    drop(ada);
    eventually("they have left memory", || server.metric("tables") == 0.0);

    let first = admin(&server, "GET", "tables", 200);
    let after = first["next"].as_str().unwrap();
    let second = admin(&server, "GET", &format!("tables?after={after}"), 200);
    assert_eq!(second["next"], Value::Null);
    let listed: Vec<&str> = [&first, &second]
        .into_iter()
        .flat_map(|page| page["tables"].as_array().unwrap())
        .map(|table| table["table"].as_str().unwrap())
        .collect();
    created.sort();
    assert_eq!(listed, created);
    close(&server, listed[0], 200);
    assert_eq!(server.count("tables"), TABLES as i64 - 1);
}

#[test]
fn a_game_whose_record_no_longer_replays_is_kept_until_the_admin_closes_it() {
    let mut server = Server::with(&FLAGS);
    let mut ada = server.solo_game(santorini());
    ada.play_moves(4);
    server.kill();
    let damage = r#"UPDATE journal SET step = '{"seat":0,"actions":[{"do":"skip"}]}'"#;
    assert_eq!(server.sql().execute(damage, []), Ok(4));
    server.restart();
    server.play_a_game();

    let mut again = server.returning(Transport::Tcp, &ada.token());
    let refusal = again.fails("join", json!({"table": ada.table}), "unavailable");
    assert!(refusal.contains("it is kept"), "{refusal}");
    assert!(
        server
            .log()
            .contains(&format!("{} cannot be opened", ada.table))
    );
    assert_eq!(server.get_json("/api/tables")["tables"], json!([]));

    close(&server, &ada.table, 200);
    assert_eq!(again.request("hello", json!({}))["tables"], json!([]));
    let record = server.get_json(&format!("/api/games/{}", ada.table));
    assert_eq!(record["steps"].as_array().unwrap().len(), 4);
    eventually("it has left memory", || server.metric("tables") == 0.0);
}

/// Two new players, after a rated game that the first resigned.
fn rated_pair(server: &Server) -> [Client; 2] {
    let mut pair = ["Ada", "Bo"].map(|name| server.player(name));
    for player in &mut pair {
        player.ok("quick", json!({"game": "santorini"}));
    }
    for player in &mut pair {
        player.table = player.push("state")["table"].as_str().unwrap().into();
    }
    pair[0].ok("resign", json!({}));
    pair
}

#[test]
fn pruning_deletes_old_records_and_then_old_players_with_no_games() {
    const OLD_GAMES: u64 = 45;
    const PLAYERS_WITHOUT_GAMES: u64 = 450;
    let server = Server::with(&FLAGS);
    let [mut rated, _] = rated_pair(&server);
    let mut old_player = server.player("Cy");
    for _ in 1..OLD_GAMES {
        old_player.start_solo_game(santorini());
        old_player.ok("resign", json!({}));
    }
    let (mut seated, mut recent) = (server.solo_game(catan(2)), server.player("Di"));
    let age_by_forty_days = format!(
        "WITH RECURSIVE numbers (n) AS (VALUES (1) UNION SELECT n + 1 FROM numbers LIMIT {PLAYERS_WITHOUT_GAMES})
         INSERT INTO players SELECT printf('%012d', n), 'Guest', 0 FROM numbers;
         UPDATE players SET seen_at = seen_at - 3456e6;
         UPDATE records SET finished_at = finished_at - 3456e6;
         UPDATE results SET finished_at = finished_at - 3456e6"
    );
    server.sql().execute_batch(&age_by_forty_days).unwrap();
    recent.start_solo_game(santorini());
    recent.ok("resign", json!({}));
    let (newcomer, old_token) = (server.player("Ed"), old_player.token());
    drop(old_player);
    eventually("Cy has gone", || server.metric("connections") == 4.0);

    let pruned = admin(&server, "POST", "prune?older_than=30d", 200);
    assert_eq!(
        pruned,
        json!({"records": OLD_GAMES, "players": PLAYERS_WITHOUT_GAMES + 1})
    );
    assert_eq!([server.count("records"), server.count("results")], [1, 1]);
    let path = format!("/api/games/{}", rated.table);
    assert_eq!(server.http("GET", &path, &[]).0, 404);
    for kept in [&rated, &seated, &recent, &newcomer] {
        server.returning(Transport::Tcp, &kept.token());
    }
    let mut old_player = server.connect(Transport::Tcp);
    old_player.fails("hello", json!({"token": old_token}), "bad_token");
    let leaderboard = rated.request("leaderboard", json!({"game": "santorini"}));
    assert_eq!(leaderboard["you"]["games"], 1);
    seated.play_moves(1);
}

#[test]
fn pruning_needs_an_age_with_a_unit() {
    let server = Server::with(&FLAGS);
    server.play_a_game();
    for (query, hint) in [
        ("", "add ?older_than=90d"),
        ("?older_than=30", "write 30d"),
        ("?older_than=6M", "min or months"),
        ("?older_than=soon", "such as"),
    ] {
        let refusal = admin(&server, "POST", &format!("prune{query}"), 400);
        assert!(
            refusal["message"].as_str().unwrap().contains(hint),
            "{refusal}"
        );
    }
    assert_eq!(server.count("records"), 1);
}

#[test]
fn keep_records_prunes_automatically_and_keeps_recent_players() {
    let server = Server::with(&["--keep-records", "100ms"]);
    let mut ada = server.solo_game(santorini());
    ada.play_to_the_end(1);
    eventually("the record is pruned", || server.log().contains("pruned 1"));
    assert_eq!([server.count("records"), server.count("results")], [0, 0]);
    server.returning(Transport::Tcp, &ada.token());
}
