//! `--join-code`.

use super::members_only;
use crate::support::*;

#[test]
fn only_a_new_player_needs_the_join_code() {
    let mut server = members_only(&[]);
    let stranger = "a".repeat(26);
    for (hello, answer) in [
        (json!({}), "join_code_needed"),
        (json!({"name": "Bo"}), "join_code_needed"),
        (json!({"name": "Bo", "join_code": " "}), "join_code_needed"),
        (json!({"name": "Bo", "link_code": ""}), "join_code_needed"),
        (json!({"name": "Bo", "token": stranger}), "join_code_needed"),
        (json!({"name": "Bo", "token": "short"}), "join_code_needed"),
        (
            json!({"name": "Bo", "join_code": "tues"}),
            "wrong_join_code",
        ),
        (
            json!({"name": "Bo", "link_code": "tuesday"}),
            "unknown_link_code",
        ),
        (
            json!({"token": stranger, "join_code": "tuesday"}),
            "unknown_token",
        ),
        (json!({"join_code": "tuesday"}), "name_needed"),
    ] {
        let mut client = server.connect(Transport::Tcp);
        assert_eq!(client.answer_to(hello.clone()), answer, "{hello}");
        assert_eq!(client.request("list", json!({}))["reason"], "hello_first");
    }
    assert_eq!(server.count("players"), 0);

    let hello = json!({"name": "Ada", "join_code": " TUESDAY\n"});
    let ada = server.connect(Transport::WebSocket).hello(hello);
    assert_eq!(ada.welcome["members_only"], true);
    let mut ada = ada.hello(json!({"name": "Ada L"}));
    let code = ada.short_code();

    // Members stay members when the word changes.
    server.flags = vec!["--join-code=friday".to_owned()];
    server.restart();
    let old_word = json!({"name": "Bo", "join_code": "tuesday"});
    assert_eq!(server.answer_to(old_word.clone()), "wrong_join_code");
    let returning = with(old_word, json!({"token": ada.token()}));
    assert_eq!(server.answer_to(returning), "welcome");
    assert_eq!(server.linked(&code).welcome["members_only"], true);
    assert!(!server.log().to_lowercase().contains("tuesday"));
}

#[test]
fn an_open_server_takes_no_notice_of_a_join_code() {
    let ada = Server::start().member("Ada");
    assert_eq!(ada.welcome.get("members_only"), None);
}

#[test]
fn a_join_code_may_be_repeated_and_two_codes_are_refused() {
    let server = members_only(&["--join-code=tuesday"]);
    let mut newcomer = server.connect(Transport::Tcp);
    newcomer.fails("hello", json!({"name": "Ada"}), "forbidden");
    newcomer.hello(json!({"name": "Ada", "join_code": "tuesday"}));

    let address = format!("--connect=127.0.0.1:{}", server.tcp_port);
    let bot = ["bot", "--table=k7m2q9xw4d", &address];
    let error_with = |arguments: &[&str], second: &str| {
        let codes = ["--join-code", "tuesday", "--join-code", second];
        error_output(&parlor().args(arguments).args(codes).output().unwrap())
    };
    let error = error_with(&bot, "tuesday");
    assert!(error.contains("no table"), "{error}");
    for arguments in [&["--db=none://"][..], &["serve", "--db=none://"], &bot] {
        let error = error_with(arguments, "monday");
        assert!(
            error.contains("different codes") && !error.contains("day"),
            "{error}"
        );
    }
}

#[test]
fn a_blank_join_code_stops_the_start_and_help_does_not_show_the_word() {
    let with_word = |word, flag| {
        let output = parlor().env("PARLOR_JOIN_CODE", word).arg(flag).output();
        output.unwrap()
    };
    assert!(error_output(&with_word(" ", "--db=none://")).contains("it is blank"));
    assert!(error_output(&with_word("", "--join-code=")).contains("it is blank"));
    let help = String::from_utf8(with_word("tuesday", "--help").stdout).unwrap();
    assert!(help.contains("PARLOR_JOIN_CODE") && !help.contains("tuesday"));
}

fn cache_control(server: &Server, path: &str, header: &str) -> Option<String> {
    let mut connection = Connection::tcp(server.http_port);
    connection.send(&format!(
        "GET {path} HTTP/1.1\r\nhost: localhost\r\n{header}\r\n\r"
    ));
    let mut head = std::iter::from_fn(|| connection.receive()).take_while(|line| !line.is_empty());
    head.find_map(|line| Some(line.strip_prefix("cache-control: ")?.to_owned()))
}

#[test]
fn lists_and_records_need_a_players_token() {
    let server = members_only(&["--admin-token=secret"]);
    let mut laptop = server.member("Ada");
    laptop.start_solo_game(santorini());
    laptop.ok("resign", json!({"seat": 0}));
    let mut phone = server.linked(&laptop.short_code());
    phone.ok("sign_out_others", json!({}));
    let [member, signed_out, admin, word] = [&phone.token(), &laptop.token(), "secret", "tuesday"]
        .map(|secret| format!("Authorization: bearer {secret}"));

    let record = format!("/api/games/{}", laptop.table);
    for (path, status) in [
        ("/api/tables", 200),
        (&record, 200),
        (&format!("{record}/replay?from=0"), 200),
        ("/api/games/aaaaaaaaaa", 404),
        ("/api/games/aaaaaaaaaa/replay?from=x", 400),
    ] {
        assert_eq!(server.http("GET", path, &[&member]).0, status, "{path}");
        for header in ["accept: */*", &signed_out, &admin, &word] {
            let (status, body) = server.http("GET", path, &[header]);
            assert_eq!(status, 403, "{path} {header}");
            assert!(body.contains(r#""reason":"members_only""#), "{body}");
        }
        for header in [&member, &word] {
            let caching = cache_control(&server, path, header);
            assert_eq!(caching.as_deref(), Some("private, no-store"), "{path}");
        }
    }

    assert_eq!(server.http("GET", "/api/admin/tables", &[&admin]).0, 200);
    assert_eq!(server.http("GET", "/api/admin/tables", &[&member]).0, 401);
    for path in ["/healthz", "/metrics", "/", "/t/aaaaaaaaaa"] {
        assert_eq!(server.http("GET", path, &[]).0, 200, "{path}");
    }
}

#[test]
fn a_classic_client_is_told_why_and_is_closed() {
    let server = members_only(&[]);
    let mut bot = Connection::tcp(server.tcp_port);
    bot.send(r#"{"model":"join","attributes":{"name":"Ada","id":-1}}"#);
    for mut connection in [bot, Connection::websocket(server.classic_port, "/")] {
        let lines = std::iter::from_fn(|| connection.receive());
        let messages: Vec<Value> = (lines.filter(|line| line.starts_with('{')))
            .map(|line| serde_json::from_str(&line).unwrap())
            .collect();
        let [message] = &messages[..] else {
            panic!("{messages:?}");
        };
        assert_eq!(message["attributes"]["is_error"], true);
        let cause = message["attributes"]["additional_info"].as_str().unwrap();
        assert!(cause.contains("members only"), "{cause}");
    }
    assert_eq!(server.count("players"), 0);
}
