//! Running a server: metrics, ports, the limit on open files, and many spectators.

use std::net::TcpListener;

use crate::support::*;

#[test]
fn the_metrics_follow_a_game() {
    let server = Server::start();
    let metrics = |names: [&str; 2]| names.map(|name| server.metric(name));
    assert_eq!(server.http("GET", "/healthz", &[]), (200, "ok\n".into()));
    assert_eq!(metrics(["connections", "tables"]), [0.0, 0.0]);

    let (mut ada, mut bo) = server.two_seated(santorini());
    ada.start();
    for _ in 0..2 {
        let answer = ActionPicker::new(1).answer(&ada.turn());
        ada.ok("act", answer);
    }
    ada.fails("act", json!({"action": {"do": "skip"}}), "not_your_turn");
    assert_eq!(metrics(["connections", "tables"]), [2.0, 1.0]);
    assert_eq!(metrics(["moves_total", "move_seconds_count"]), [2.0, 2.0]);
    assert!(server.metric("move_seconds_sum") > 0.0);
    assert!(server.metric("commit_seconds_count") >= 2.0);

    bo.ok("resign", json!({}));
    assert_eq!(server.metric("games_finished_total"), 1.0);
    drop((ada, bo));
    eventually("no connection or table is left", || {
        metrics(["connections", "tables"]) == [0.0, 0.0]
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
    let mut stderr = String::new();
    let read = BufReader::new(server.stderr.as_mut().unwrap()).read_line(&mut stderr);
    let limits = std::fs::read_to_string(format!("/proc/{}/limits", server.id()));
    server.kill().unwrap();
    server.wait().unwrap();

    read.unwrap();
    assert!(
        stderr.contains("the limit on open files is 900"),
        "{stderr}"
    );
    let words: Vec<_> = limits.as_ref().unwrap().split_whitespace().collect();
    assert!(words.join(" ").contains("Max open files 900 900"));
}

/// Pushes to many spectators are sent in batches, while a reply is sent at once.
#[test]
fn a_reply_to_one_of_many_spectators_does_not_overtake_earlier_pushes() {
    let server = Server::start();
    let (mut ada, _bo) = server.two_seated(santorini());
    let mut spectators: Vec<Client> = (0..200).map(|_| server.player("Fan")).collect();
    spectators
        .iter_mut()
        .for_each(|spectator| spectator.watch(&ada.table));
    let mut last = spectators.pop().unwrap();

    ada.ok("chat", json!({"text": "one"}));
    last.ok("chat", json!({"text": "two"}));
    ada.ok("chat", json!({"text": "three"}));
    last.ok("leave", json!({}));
    let lines = last.pushes.iter().filter(|push| push["type"] == "chat");
    let received: Vec<_> = lines.map(|line| line["text"].as_str().unwrap()).collect();
    assert_eq!(received, ["one", "two", "three"]);
    for spectator in &mut spectators {
        let received = [(); 3].map(|()| spectator.push("chat")["text"].take());
        assert_eq!(received, ["one", "two", "three"]);
    }
}

#[test]
fn a_port_in_use_stops_the_start_and_names_its_flag() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let flags = ["--http-port", "--tcp-port", "--classic-port"];
    for taken_flag in flags {
        let folder = tempfile::tempdir().unwrap();
        let ports = flags
            .iter()
            .flat_map(|flag| [*flag, if *flag == taken_flag { &port } else { "0" }]);
        let output = parlor().current_dir(&folder).args(ports).output().unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success());
        assert!(
            stderr.contains(&format!("port {port} is already in use"))
                && stderr.contains(taken_flag),
            "{stderr}"
        );
    }
}
