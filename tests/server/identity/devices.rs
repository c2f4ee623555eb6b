//! `link`, `hello` with a link code, and `sign_out_others`.

use super::{assert_a_race_has_one_winner, assert_the_least_recently_used_token_ends};
use crate::support::*;

#[test]
fn a_short_code_makes_another_device_the_same_player_once() {
    let server = Server::start();
    let mut laptop = server.solo_game(santorini());
    laptop.play_moves(3);
    let code = laptop.short_code();
    assert_eq!(code.split('-').map(str::len).collect::<Vec<_>>(), [4, 4]);

    // The phone is another player already, and its name could not even be used.
    let bo = server.player_on(Transport::WebSocket, "Bo");
    let bos_token = bo.token();
    let pasted = format!(" https://parlor.example.org/link#{} ", code.to_uppercase());
    let mut phone = bo.hello(json!({"link_code": pasted, "token": bos_token, "name": " "}));
    assert_eq!(phone.welcome["player"], laptop.welcome["player"]);
    assert_eq!(phone.welcome["name"], "Ada");
    assert_eq!(phone.welcome["tables"][0]["table"], laptop.table);
    assert_ne!(phone.token(), laptop.token());
    phone.join(&laptop.table);
    assert_eq!(phone.play_moves(1)["seq"], 4);
    laptop.push("replaced");

    server.assert_has_no_link(&code);
    for token in [laptop.token(), phone.token(), bos_token] {
        assert!(server.knows(&token));
    }
}

#[test]
fn a_wrong_code_leaves_the_connection_as_it_was() {
    let server = Server::start();
    let mut nobody = server.connect(Transport::Tcp);
    for kind in ["link", "sign_out_others"] {
        assert_eq!(nobody.request(kind, json!({}))["reason"], "hello_first");
    }
    let mut ada = server.solo_game(santorini());
    for code in ["aaaa-aaaa", "a", "'; --", &"é".repeat(9_000), &ada.token()] {
        let hello = json!({"link_code": code, "token": ada.token()});
        assert_eq!(ada.answer_to(hello), "unknown_link_code");
    }
    assert_eq!(ada.play_moves(1)["seq"], 1);
    let blank = json!({"link_code": " ", "name": "Bo"});
    assert_eq!(nobody.answer_to(blank), "welcome");
}

#[test]
fn a_new_code_replaces_only_the_one_of_its_kind() {
    let server = Server::start();
    let mut ada = server.player("Ada");
    let (old_short, old_recovery) = (ada.short_code(), ada.recovery_code());
    let short = ada.short_code();
    server.assert_has_no_link(&old_short);
    let first = server.linked(&old_recovery);
    let second = server.linked(&old_recovery.replace('-', " "));
    assert_ne!(first.token(), second.token());

    let recovery = ada.recovery_code();
    server.assert_has_no_link(&old_recovery);
    for code in [recovery, short] {
        assert_eq!(
            server.linked(&code).welcome["player"],
            ada.welcome["player"]
        );
    }
    assert!(server.knows(&first.token()));
}

#[test]
fn a_short_code_lasts_ten_minutes_and_a_recovery_code_for_ever() {
    let server = Server::start();
    let mut ada = server.player("Ada");
    let pass = |seconds: u32| {
        let sql = "UPDATE link_codes SET expires_at = expires_at - 1000 * ?";
        server.sql().execute(sql, [seconds]).unwrap();
    };
    let (short, recovery) = (ada.short_code(), ada.recovery_code());
    pass(540);
    server.linked(&short);
    let short = ada.short_code();
    pass(600);
    server.assert_has_no_link(&short);
    pass(u32::MAX);
    server.linked(&recovery);
}

#[test]
fn codes_and_their_use_outlive_a_kill_and_are_in_no_file() {
    let mut server = Server::start();
    let mut ada = server.player("Ada");
    let (short, recovery) = (ada.short_code(), ada.recovery_code());
    server.restart();
    let phone = server.linked(&short);
    server.restart();
    server.assert_has_no_link(&short);
    assert!(server.knows(&phone.token()));
    let tablet = server.linked(&recovery);

    let files = server.folder.path().read_dir().unwrap();
    let bytes = files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap());
    let text = String::from_utf8_lossy(&bytes.collect::<Vec<_>>()).into_owned();
    assert!(text.contains(ada.welcome["player"].as_str().unwrap()));
    for secret in [short, recovery, ada.token(), phone.token(), tablet.token()] {
        assert!(!text.contains(&secret) && !text.contains(&secret.replace('-', "")));
    }
}

#[test]
fn of_those_who_race_for_a_short_code_one_gets_in() {
    let server = Server::start();
    assert_a_race_has_one_winner([&server, &server]);
}

#[test]
fn a_code_that_fails_in_an_outage_still_works_after_it() {
    let server = Server::start();
    let code = server.player("Ada").short_code();
    let outage = server.begin_outage();
    let answer = server.answer_to(json!({"link_code": code}));
    assert_eq!(answer, "database_unavailable");
    drop(outage);
    server.linked(&code);
}

#[test]
fn signing_others_out_ends_their_tokens_and_the_short_code() {
    let mut server = Server::start();
    let (mut laptop, mut bo) = (server.player("Ada"), server.player("Bo"));
    let (recovery, bos_code) = (laptop.recovery_code(), bo.short_code());
    let (mut phone, tablet) = (server.linked(&recovery), server.linked(&recovery));
    let short = laptop.short_code();
    for _ in 0..2 {
        phone.ok("sign_out_others", json!({}));
    }
    server.restart();
    let known = [&laptop, &tablet, &phone, &bo].map(|client| server.knows(&client.token()));
    assert_eq!(known, [false, false, true, true]);
    server.assert_has_no_link(&short);
    server.linked(&recovery);
    server.linked(&bos_code);
}

#[test]
fn a_connection_that_uses_its_own_code_keeps_the_new_token() {
    let server = Server::start();
    let mut ada = server.player("Ada");
    let (old_token, code) = (ada.token(), ada.short_code());
    let mut ada = ada.hello(json!({"link_code": code}));
    ada.ok("sign_out_others", json!({}));
    assert!(server.knows(&ada.token()) && !server.knows(&old_token));
}

#[test]
fn a_connection_whose_token_has_ended_can_neither_link_nor_sign_out() {
    let server = Server::start();
    let mut laptop = server.player("Ada");
    let phone = server.linked(&laptop.short_code());
    let sql = "DELETE FROM tokens WHERE hash = ?";
    let hash: [u8; 32] = <sha2::Sha256 as sha2::Digest>::digest(laptop.token()).into();
    assert_eq!(server.sql().execute(sql, [hash]), Ok(1));
    for kind in ["link", "sign_out_others"] {
        assert_eq!(laptop.request(kind, json!({}))["reason"], "unknown_token");
    }
    assert!(server.knows(&phone.token()));
}

#[test]
fn a_player_has_twenty_tokens_and_the_least_recently_used_ends() {
    assert_the_least_recently_used_token_ends(&Server::start());
}

#[test]
fn links_and_sign_outs_are_limited_for_each_player_and_not_each_connection() {
    let server = Server::with(&["--rate-limit=100"]);
    let ada = server.player("Ada");
    let mut replies = ["link", "sign_out_others"]
        .iter()
        .cycle()
        .take(200)
        .map(|kind| {
            let mut connection = server.returning(Transport::Tcp, &ada.token());
            connection.request(kind, json!({}))
        });
    assert!(replies.by_ref().take(20).all(|reply| reply["type"] == "ok"));
    let refusal = replies.find(|reply| reply["type"] != "ok").unwrap();
    assert_eq!(refusal["reason"], "player_rate");
    assert_eq!(refusal["params"], json!({"of": "links", "per_minute": 10}));
    server.player("Bo").short_code();
}

#[test]
fn pruning_takes_tokens_and_codes_along_and_spares_a_player_with_a_recovery_code() {
    let server = Server::with(&["--admin-token=secret"]);
    let (mut ada, mut bo) = (server.player("Ada"), server.player("Bo"));
    let recovery = ada.recovery_code();
    server.linked(&bo.short_code());
    bo.short_code();
    drop((ada, bo));
    eventually("they have gone", || server.metric("connections") == 0.0);
    let age = "UPDATE players SET seen_at = 0";
    server.sql().execute(age, []).unwrap();
    server.prune("30d");
    let counts = ["players", "tokens", "link_codes"].map(|rows| server.count(rows));
    assert_eq!(counts, [1, 1, 1]);
    assert_eq!(server.linked(&recovery).welcome["name"], "Ada");
}
