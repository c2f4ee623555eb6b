//! Restarts, failing writes and backups.

use std::fs;

use tempfile::TempDir;

use crate::support::*;

#[test]
fn players_tables_bots_and_clocks_come_back_after_a_kill() {
    let mut server = Server::start();
    let (mut ada, bo) = server.two_seated(with(catan(4), json!({"private": true})));
    ada.add_bot("hard");
    let mut cy = server.player("Cy");
    let table = cy.create(with(santorini(), json!({"clock": {"turn_s": 3600}})));
    cy.join(&table);
    cy.add_bot("easy");
    cy.start();
    let before = cy.play_moves(3);

    server.restart();
    let mut bo_again = server.rejoin(Transport::Tcp, &bo);
    assert_eq!(bo_again.welcome["player"], bo.welcome["player"]);
    assert_eq!(bo_again.welcome["name"], "Bo");
    assert_eq!(bo_again.welcome["tables"][0]["table"], ada.table);
    let waiting = bo_again.push("table");
    assert_eq!(waiting["status"], "waiting");
    assert_eq!(waiting["host"], ada.welcome["player"]);
    assert_eq!(waiting["private"], true);
    assert_eq!(waiting["seats"][2]["bot"], "hard");
    assert_eq!(server.get_json("/api/tables")["tables"][0]["table"], table);

    let mut cy = server.rejoin(Transport::WebSocket, &cy);
    let after = cy.turn();
    for field in ["seq", "view", "legal"] {
        assert_eq!(after[field], before[field]);
    }
    assert!(after["clock_ms"].as_u64().unwrap() > 3_000_000);
    cy.pushes.push_front(after);
    cy.play_to_the_end(1);
}

#[test]
fn a_game_between_bots_plays_on_after_a_restart_with_nobody_there() {
    let mut server = Server::start();
    let mut host = server.player("Ada");
    let table = host.create(with(santorini(), json!({"pace_ms": 30})));
    host.add_bot("easy");
    host.add_bot("easy");
    host.start();
    server.restart();
    eventually("the game has a record", || {
        server.http("GET", &format!("/api/games/{table}"), &[]).0 == 200
    });
}

#[test]
fn moves_survive_the_folding_of_the_journal_and_the_restarts_around_it() {
    let mut server = Server::start();
    let mut ada = server.solo_game(with(catan(2), json!({"options": {"max_turns": 40}})));
    let mut before = ada.play_moves(10);
    for folds in [true, false, true, false] {
        if folds {
            server.fold_the_journal();
        }
        server.restart();
        ada = server.rejoin(Transport::Tcp, &ada);
        let after = ada.turn();
        assert_eq!(after["seq"], before["seq"]);
        assert_eq!(after["view"], before["view"]);
        ada.pushes.push_front(after);
        before = ada.play_moves(5);
    }
    ada.pushes.push_front(before);
    let last = ada.play_to_the_end(1);
    let replay = server.get_json(&format!("/api/games/{}/replay", ada.table));
    assert_eq!(replay["length"], last["seq"].as_u64().unwrap() + 1);
}

/// `break_writes` returns a function that makes writes work again.
fn play_through_an_outage<Repair: FnOnce()>(
    server: &mut Server,
    break_writes: impl FnOnce(&Server) -> Repair,
) {
    let (mut ada, mut bo) = server.two_seated(santorini());
    ada.start();
    let act = ActionPicker::new(1).answer(&ada.turn());
    let health = || server.http("GET", "/healthz", &[]).0;
    assert_eq!(health(), 200);

    let repair = break_writes(server);
    ada.fails("act", act.clone(), "unavailable");
    ada.fails("resign", json!({}), "unavailable");
    bo.fails("create", santorini(), "unavailable");
    assert_eq!(health(), 503);
    assert_eq!(server.watch_briefly(&bo, &ada.table).1["seq"], 0);
    bo.ok("chat", json!({"text": "Still here"}));
    let shown = |push: &&Value| push["type"] == "state" && push["seq"] != 0;
    assert_eq!(bo.pushes.iter().find(shown), None);

    repair();
    eventually("the server notices by itself", || health() == 200);
    assert_eq!(ada.ok("act", act)["seq"], 1);
    let seen = bo.push_where("state", |state| state["seq"] == 1);
    server.restart();
    assert_eq!(
        server.watch_briefly(&bo, &ada.table).1["view"],
        seen["view"]
    );
}

#[test]
fn while_another_program_holds_the_write_lock_moves_are_refused_and_then_resume() {
    let mut server = Server::start();
    play_through_an_outage(&mut server, |server| {
        let outage = server.begin_outage();
        || drop(outage)
    });
    assert_eq!(server.log().matches("cannot be written").count(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn while_no_file_can_grow_moves_are_refused_and_then_resume() {
    use rustix::process::Resource::Fsize;
    play_through_an_outage(&mut Server::start(), |server| {
        let log = server.folder.path().join("parlor.db-wal");
        let size = || fs::metadata(&log).unwrap().len();
        // After a checkpoint the log is written from its start again, and needs no room.
        let before = size();
        while size() == before {
            server.player("Cy");
        }
        // A part of the next write fits, as on a disk that fills up.
        server.lower_limit(Fsize, size() + 1000)
    });
}

#[test]
fn bots_play_on_after_an_outage() {
    let server = Server::start();
    let mut host = server.player("Ada");
    host.create(with(santorini(), json!({"pace_ms": 30})));
    host.add_bot("easy");
    host.add_bot("easy");
    host.start();
    drop(server.begin_outage());
    assert_ne!(host.result()["winners"], json!([]));
}

#[test]
fn a_backup_of_a_running_server_restores_its_players_and_games() {
    let (server, elsewhere) = (Server::start(), TempDir::new().unwrap());
    let finished = server.play_a_game();
    let mut ada = server.solo_game(santorini());
    let saved = ada.play_moves(6);
    let backup = elsewhere.path().join("parlor.db").display().to_string();
    server.sql().execute("VACUUM INTO ?", [backup]).unwrap();
    ada.ok("resign", json!({}));

    let restored = Server::in_folder(elsewhere, &[]);
    restored.get_json(&format!("/api/games/{finished}"));
    let mut ada = restored.rejoin(Transport::Tcp, &ada);
    let state = ada.turn();
    assert_eq!(state["view"], saved["view"]);
    ada.pushes.push_front(state);
    ada.play_to_the_end(1);
}

/// Returns whether the stop was orderly. The server allows it less than a second, which a slow
/// machine can miss.
fn stop_and_restart(signal: &str) -> bool {
    let mut server = Server::start();
    let (mut ada, mut bo) = server.two_seated(santorini());
    let _never_closes = server.connect(Transport::WebSocket);
    ada.start();
    let before = ada.play_moves(1);
    server.signal(signal);
    let is_told = |client: &mut Client| {
        std::iter::from_fn(|| client.try_receive()).any(|push| push["type"] == "shutdown")
    };
    let told = is_told(&mut ada) && is_told(&mut bo) && bo.close_code() == Some(1001);
    while ada.try_receive().is_some() {}
    assert!(server.wait().success());
    let is_one_file = !server.folder.path().join("parlor.db-wal").exists();

    server.restart();
    assert_eq!(
        server.watch_briefly(&bo, &ada.table).1["view"],
        before["view"]
    );
    told && is_one_file
}

#[test]
fn sigterm_and_ctrl_c_tell_the_clients_close_the_database_and_exit() {
    for signal in ["TERM", "INT"] {
        eventually("a stop is orderly", || stop_and_restart(signal));
    }
}

#[test]
fn the_log_holds_no_token_or_hand_and_the_database_no_token() {
    let secret = "open-sesame-4711";
    let mut server = Server::with(&["--admin-token", secret]);
    let mut ada = server.solo_game(with(catan(3), json!({"options": {"max_turns": 30}})));
    let token = ada.token();
    ada.fails("hello", json!({"token": format!("{token}x")}), "bad_token");
    ada.fails("hello", json!({"token": [token]}), "bad_request");
    let state = ada.play_moves(20);
    let outage = server.begin_outage();
    ada.fails("act", ActionPicker::new(1).answer(&state), "unavailable");
    drop(outage);
    server.rejoin(Transport::WebSocket, &ada).play_to_the_end(1);
    let header = format!("authorization: Bearer {secret}");
    assert_eq!(server.http("GET", "/api/admin/tables", &[&header]).0, 200);
    server.terminate();

    let log = server.log();
    assert!(log.contains(&ada.table), "the log is on");
    let mut words = log.split(|letter: char| !letter.is_alphanumeric());
    let cards = ["brick", "wool", "ore", "knight", "hand"];
    assert_eq!(
        words.find(|word| cards.contains(&&*word.to_lowercase())),
        None
    );
    for file in fs::read_dir(&server.folder).unwrap() {
        let bytes = fs::read(file.unwrap().path()).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        assert!(!text.contains(&token) && !text.contains(secret));
    }
}
