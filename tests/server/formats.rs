//! Databases that releases have written keep opening. tests/fixtures/README.md says how to add one.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::support::*;
use crate::{advice, tournaments};

pub fn fixture(version: i64, extension: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    folder.join(format!("format-{version}.{extension}"))
}

pub fn format_version(server: &Server) -> i64 {
    let sql = server.sql();
    let version = sql.query_row("PRAGMA user_version", [], |row| row.get(0));
    let version = version.unwrap();
    assert!(version >= 1, "the database has no format version");
    version
}

/// Whether `now` has all that `before` has. Later versions may add fields, but not change any.
fn includes(now: &Value, before: &Value) -> bool {
    match (now, before) {
        (Value::Object(now), Value::Object(before)) => before
            .iter()
            .all(|(key, before)| now.get(key).is_some_and(|now| includes(now, before))),
        (Value::Array(now), Value::Array(before)) => {
            now.len() == before.len()
                && now
                    .iter()
                    .zip(before)
                    .all(|(now, before)| includes(now, before))
        }
        _ => now == before,
    }
}

/// Rejoins a table. Also returns the table, its state, its chat, and the player's rating and history.
fn rejoin_and_read(server: &Server, token: &str, table: &str) -> (Client, Value) {
    let mut player = server.returning(Transport::Tcp, token);
    player.join(table);
    let mut seen = json!({"table": player.push("table")});
    if seen["table"]["status"] != "waiting" {
        let mut state = player.push("state");
        player.pushes.push_front(state.clone());
        for field in ["seq", "seat", "setup", "view", "history", "notes", "result"] {
            seen[field] = state[field].take();
        }
    }
    let game = json!({"game": seen["table"]["game"]});
    seen["rating"] = player.request("leaderboard", game)["you"].take();
    seen["games"] = player.request("history", json!({}))["games"].take();
    if let Some(id) = seen["table"].get("tournament") {
        seen["standings"] = player.request("standings", json!({"tournament": id}));
        seen["standings"].as_object_mut().unwrap().remove("id");
    }
    let chat = player.pushes.iter().filter(|push| push["type"] == "chat");
    seen["chat"] = chat.cloned().collect();
    (player, seen)
}

#[test]
fn a_database_of_every_format_opens_whole_and_plays_on() {
    for version in 1..=format_version(&Server::start()) {
        let folder = TempDir::new().unwrap();
        let database = fs::read(fixture(version, "db")).expect("each format has a fixture");
        fs::write(folder.path().join("parlor.db"), database).unwrap();
        assert_opens_whole_and_plays_on(&Server::in_folder(folder, &[]), version);
    }
}

pub fn assert_opens_whole_and_plays_on(server: &Server, version: i64) {
    let players = fs::read_to_string(fixture(version, "jsonl")).unwrap();
    assert!(!players.is_empty());
    for line in players.lines() {
        let before: Value = serde_json::from_str(line).unwrap();
        let (token, table) = (&before["token"], &before["seen"]["table"]["table"]);
        let (token, table) = (token.as_str().unwrap(), table.as_str().unwrap());
        let (mut player, now) = rejoin_and_read(server, token, table);
        assert!(includes(&now, &before["seen"]), "{now}\nwas\n{before}");
        if let Some(analysis) = before.get("analysis") {
            let now = server.get_json(&format!("/api/games/{table}/analysis"));
            assert!(includes(&now, analysis), "{now}\nwas\n{analysis}");
        }
        if now["table"]["status"] == "waiting" {
            player.start();
        }
        if now["table"]["paused_by"].is_string() {
            player.pushes.clear();
            player.ok("unpause", json!({}));
        }
        let last = player.play_to_the_end(1);
        let replay = server.get_json(&format!("/api/games/{table}/replay"));
        assert_eq!(replay["table"]["result"], last["result"]);
    }
}

fn against_a_bot(server: &Server, settings: Value) -> Client {
    let mut player = server.player("Zoë");
    let table = player.create(settings);
    player.join(&table);
    player.add_bot("random");
    player
}

/// A slow game with an undo, chat, a seat that changed hands, a ban, a lock and a pause. Its host
/// comes back with the token of a second device.
fn game_night(server: &Server) -> Client {
    let settings = json!({"options": {"max_turns": 30}, "undo": true, "clock": {"turn_s": 86_400}});
    let mut host = against_a_bot(server, with(catan(3), settings));
    host.add_bot("random");
    host.start();
    host.play_moves(1);
    host.ok("undo", json!({}));
    let [_, pest] = [("Bo", "resign"), ("Pest", "unwatch")].map(|(name, exit)| {
        let mut guest = server.player(name);
        guest.watch(&host.table);
        guest.ok("chat", json!({"text": "Room for one more?"}));
        let player = guest.welcome["player"].clone();
        host.ok("give_seat", json!({"seat": 1, "player": player}));
        guest.ok(exit, json!({}));
        player
    });
    host.ok("remove", json!({"player": pest, "ban": true}));
    host.ok("configure", json!({"locked": true}));
    host.ok("chat", json!({"text": "Dinner"}));
    host.ok("pause", json!({}));
    host.ok("link", json!({"lasting": true}));
    let code = json!({"link_code": host.ok("link", json!({}))["link_code"]});
    let mut phone = server.connect(Transport::Tcp).hello(code);
    phone.table = host.table;
    phone
}

/// A program in the second round of a slow tournament.
fn in_a_tournament(server: &Server) -> Client {
    let mut program = crate::available_bots::available(server, "Climber", json!({}));
    let settings = with(
        santorini(),
        json!({"rounds": 3, "clock": {"turn_s": 86_400}}),
    );
    let cup = tournaments::create(&mut program, settings);
    program.ok("enter", cup.clone());
    tournaments::enter_levels(&mut program, &cup, &["random"]);
    program.ok("start_tournament", cup);
    let first = program.play_to_the_end(1)["table"].take();
    let is_second = |state: &Value| state["table"] != first && state["legal"] != json!([]);
    program.table = program.push_where("state", is_second)["table"]
        .as_str()
        .unwrap()
        .into();
    program
}

/// Waiting, running and finished games of both kinds, a rated one with an offer of a rematch, and
/// one that was called off.
fn play_fixture_games(server: &mut Server) -> Vec<Client> {
    let catan = json!({"options": {"max_turns": 60}, "private": true, "seed": 3});
    let catan = with(crate::support::catan(3), catan);
    let santorini = json!({"options": {"gods": "choose"}, "clock": {"turn_s": 86_400}});
    let santorini = with(crate::support::santorini(), santorini);
    let (mut players, mut running) = (Vec::new(), Vec::new());
    for (settings, moves) in [(catan, 90), (santorini, 8)] {
        players.push(against_a_bot(server, settings.clone()));
        players.push(server.solo_game(settings.clone()));
        players.last_mut().unwrap().play_to_the_end(1);
        running.push(server.solo_game(settings));
        running.last_mut().unwrap().play_moves(moves);
    }
    let mut opponents = ["Bo", "Cy"].map(|name| server.player(name));
    for opponent in &mut opponents {
        opponent.ok("quick", json!({"game": "santorini"}));
    }
    for opponent in &mut opponents {
        opponent.table = opponent.push("state")["table"].as_str().unwrap().into();
    }
    opponents[0].ok("resign", json!({}));
    opponents[1].ok("rematch", json!({"sit": true}));
    players.extend(opponents.into_iter().skip(1));
    players.push(server.solo_game(crate::support::santorini()));
    players.last_mut().unwrap().ok("abort", json!({}));
    players.push(game_night(server));
    players.push(in_a_tournament(server));

    // Running games then have moves both in their own row and in the journal.
    server.fold_the_journal();
    for earlier in running {
        server.rejoin(Transport::Tcp, &earlier).play_moves(3);
        players.push(earlier);
    }
    players
}

#[test]
#[ignore = "writes the fixture of a new format"]
fn write_the_fixture_of_this_format() {
    let mut server = Server::start();
    let version = format_version(&server);
    assert!(!fixture(version, "db").exists(), "a fixture never changes");
    let analysed = advice::short_game(&server, 2);
    let players = play_fixture_games(&mut server);
    server.restart();
    let lines = players.iter().chain([&analysed]).map(|player| {
        let (_, seen) = rejoin_and_read(&server, &player.token(), &player.table);
        let mut line = json!({"token": player.token(), "seen": seen});
        if player.table == analysed.table {
            line["analysis"] = advice::analysis_of(&server, &player.table);
        }
        line.to_string() + "\n"
    });
    fs::write(fixture(version, "jsonl"), lines.collect::<String>()).unwrap();
    assert!(server.terminate().success());
    fs::copy(server.database(), fixture(version, "db")).unwrap();
}
