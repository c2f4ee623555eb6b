//! What a host watches and relies on: metrics, the limit on open files, and crowds.

use crate::support::{Client, Picker, Server, Transport, eventually, json, santorini};

#[test]
fn the_metrics_follow_a_game() {
    let server = Server::start();
    let figures = |names: [&str; 2]| names.map(|name| server.metric(name));
    assert_eq!(server.http("GET", "/healthz", &[]), (200, "ok\n".into()));
    assert_eq!(figures(["connections", "tables"]), [0.0, 0.0]);

    let (mut ada, mut bo) = server.two_seated(santorini());
    ada.start();
    for _ in 0..2 {
        let answer = Picker::new(1).answer(&ada.turn());
        ada.ok("act", answer);
    }
    ada.fails("act", json!({"action": {"do": "skip"}}), "not_your_turn");
    assert_eq!(figures(["connections", "tables"]), [2.0, 1.0]);
    assert_eq!(figures(["moves_total", "move_seconds_count"]), [2.0, 2.0]);
    assert!(server.metric("move_seconds_sum") > 0.0);
    assert!(server.metric("commit_seconds_count") >= 2.0);

    bo.ok("resign", json!({}));
    assert_eq!(server.metric("games_finished_total"), 1.0);
    drop((ada, bo));
    eventually("all is let go", || {
        figures(["connections", "tables"]) == [0.0, 0.0]
    });
}

#[test]
fn dropped_clients_are_counted_by_their_reason() {
    let server = Server::with(&["--idle-timeout", "10ms", "--heartbeat", "50ms"]);
    let dropped = |reason| server.metric(&format!("dropped_clients_total{{reason=\"{reason}\"}}"));
    assert_eq!(dropped("idle"), 0.0);
    let _silent = server.connect(Transport::Tcp);
    eventually("the silent client is dropped", || dropped("idle") == 1.0);
    assert_eq!(dropped("not_reading"), 0.0);
}

#[cfg(target_os = "linux")]
#[test]
fn the_server_raises_its_limit_on_open_files_and_says_what_it_got() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let folder = tempfile::tempdir().unwrap();
    let script =
        "ulimit -Sn 100 && ulimit -Hn 900 && exec \"$0\" --http-port 0 --tcp-port 0 --no-classic";
    let mut server = Command::new("/bin/sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_parlor")])
        .env_clear()
        .current_dir(&folder)
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut said = String::new();
    let read = BufReader::new(server.stderr.as_mut().unwrap()).read_line(&mut said);
    let limits = std::fs::read_to_string(format!("/proc/{}/limits", server.id()));
    server.kill().unwrap();
    server.wait().unwrap();

    read.unwrap();
    assert!(said.contains("the limit on open files is 900"), "{said}");
    let words: Vec<_> = limits.as_ref().unwrap().split_whitespace().collect();
    assert!(words.join(" ").contains("Max open files 900 900"));
}

/// A crowd is served in slices, and a reply goes out at once.
#[test]
fn a_reply_to_one_of_a_crowd_does_not_overtake_earlier_pushes() {
    let server = Server::start();
    let (mut ada, _bo) = server.two_seated(santorini());
    let mut crowd: Vec<Client> = (0..200).map(|_| server.player("Fan")).collect();
    crowd.iter_mut().for_each(|fan| fan.watch(&ada.table));
    let mut last = crowd.pop().unwrap();

    ada.ok("chat", json!({"text": "one"}));
    last.ok("chat", json!({"text": "two"}));
    ada.ok("chat", json!({"text": "three"}));
    last.ok("leave", json!({}));
    let lines = last.pushes.iter().filter(|push| push["type"] == "chat");
    let heard: Vec<_> = lines.map(|line| line["text"].as_str().unwrap()).collect();
    assert_eq!(heard, ["one", "two", "three"]);
    for fan in &mut crowd {
        let heard = [(); 3].map(|()| fan.push("chat")["text"].take());
        assert_eq!(heard, ["one", "two", "three"]);
    }
}
