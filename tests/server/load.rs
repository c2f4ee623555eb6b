//! `parlor load`, checked against what the server itself counted.

use std::process::Output;

use crate::identity::members_only;
use crate::support::{Server, Value, error_output, eventually, parlor};

fn load(flags: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let mut command = parlor();
    command.current_dir(&folder).arg("load");
    let output = command.args(flags.split(' ')).output().unwrap();
    assert_eq!(
        folder.path().read_dir().unwrap().count(),
        0,
        "it left files behind"
    );
    output
}

#[track_caller]
fn report(flags: &str) -> Value {
    let output = load(&format!("{flags} --json"));
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{stderr}");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["errors"], 0);
    report
}

/// Calls `run` with a `--duration`, and fails unless its report has a turn. A slow machine may
/// need longer for one, so before failing it tries longer durations.
#[track_caller]
fn assert_plays_turns(run: impl Fn(&str) -> Value) {
    let has_turns = |duration| run(duration)["turns"].as_u64().unwrap() > 0;
    assert!(
        ["0.5", "4s", "30s"].into_iter().any(has_turns),
        "no turn was played"
    );
}

#[test]
fn its_turns_are_moves_that_the_server_counted_and_no_table_is_left_behind() {
    assert_plays_turns(|duration| {
        let server = Server::start();
        let port = server.http_port;
        let report = report(&format!(
            "--connect ws://127.0.0.1:{port}/ws --games 3 --spectators 2 --warm-up 120 --duration {duration}"
        ));
        assert_eq!(report["connections"], 12);
        assert!(report["finished_games"].as_u64().unwrap() >= 3);
        let turns = report["turns"].as_f64().unwrap();
        assert!(server.metric("moves_total") >= 3.0 * 120.0 + turns);
        assert_eq!(report["latency_ms"].is_null(), turns == 0.0);
        if cfg!(target_os = "linux") {
            assert!(report["server"]["memory_mib"].as_f64().unwrap() > 1.0);
        }
        eventually("the tables are gone", || server.metric("tables") == 0.0);
        report
    });
}

#[test]
fn idle_games_of_catan_on_tcp_play_only_their_warm_up() {
    let server = Server::start();
    let port = server.tcp_port;
    let report = report(&format!(
        "--connect localhost:{port} --transport TCP --game Catan --games 2 --warm-up 40 --rate 0 --duration 50ms"
    ));
    assert_eq!(report["connections"], 8);
    assert_eq!(report["turns"], 0);
    assert_eq!(report["server"], Value::Null);
    assert!(server.metric("moves_total") >= 80.0);
}

#[test]
fn it_starts_a_server_of_its_own_and_keeps_to_a_rate() {
    assert_plays_turns(|duration| {
        let report = report(&format!(
            "--games 2 --rate 20 --bot-tables 1 --bot-level easy --duration {duration}"
        ));
        let most = 20.0 * report["seconds"].as_f64().unwrap() + 2.0;
        assert!(report["turns"].as_f64().unwrap() <= most, "{report}");
        report
    });
}

#[test]
fn the_plain_report_names_its_figures() {
    let output = load("--games 1 --duration 50ms");
    assert!(output.status.success(), "{output:?}");
    let text = String::from_utf8(output.stdout).unwrap();
    for words in ["1 at once on 2 connections", "a second", "Server", "Errors"] {
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn a_limit_or_a_wrong_port_is_named() {
    let server = Server::with(&["--max-tables", "2"]);
    let (http, tcp) = (server.http_port, server.tcp_port);
    let stderr = error_output(&load(&format!("--connect 127.0.0.1:{http} --games 3")));
    assert!(
        stderr.contains("refused") && stderr.contains("tables"),
        "{stderr}"
    );
    let stderr = error_output(&load(&format!(
        "--connect 127.0.0.1:{http} --games 1 --transport tcp"
    )));
    assert!(stderr.contains("--transport websocket"), "{stderr}");
    let stderr = error_output(&load(&format!("--connect 127.0.0.1:{tcp} --games 1")));
    assert!(stderr.contains(&format!(":{http}")), "{stderr}");
    assert!(error_output(&load("--connect 127.0.0.1")).contains("localhost:8080"));
}

/// The load's spectators fail it if a state is missing or out of order.
#[test]
fn spectators_that_are_sent_to_in_batches_get_every_state_of_every_game() {
    let report = report("--games 1 --spectators 100 --warm-up 150 --rate 0 --duration 50ms");
    assert!(report["finished_games"].as_u64().unwrap() >= 1);
}

/// With many spectators the table's timer fires all the time, so some moves arrive with it.
#[test]
fn a_timer_never_causes_a_reply_to_a_move_that_is_still_being_stored() {
    let server = Server::start();
    let port = server.http_port;
    report(&format!(
        "--connect 127.0.0.1:{port} --games 4 --spectators 33 --warm-up 100 --rate 0 --duration 50ms"
    ));
    assert!(server.metric("moves_total") >= 400.0);
}

#[test]
fn it_can_give_a_join_code() {
    let server = members_only(&[]);
    let flags = format!(
        "--connect 127.0.0.1:{} --games 1 --duration 0.1",
        server.http_port
    );
    assert!(error_output(&load(&flags)).contains("--join-code"));
    let many = flags.replace("--games 1", "--games 100");
    let mistyped = error_output(&load(&format!("{many} --join-code tusday")));
    assert!(mistyped.contains("code"), "{mistyped}");
    let report = report(&format!("{flags} --spectators 1 --join-code tuesday"));
    assert_eq!(report["connections"], 3);
}

#[test]
fn a_server_with_a_rate_limit_is_named_in_words() {
    // The first runs out of requests, and the second of connections.
    for limit in ["1", "100"] {
        let server = Server::with(&["--rate-limit", limit]);
        let port = server.http_port;
        let stderr = error_output(&load(&format!("--connect 127.0.0.1:{port} --games 400")));
        assert!(
            stderr.contains("--rate-limit 0") && !stderr.contains('{'),
            "{stderr}"
        );
    }
}

#[test]
fn a_rate_that_is_not_reached_is_pointed_out() {
    let text = |rate| load(&format!("--games 1 --duration 50ms --rate {rate}")).stdout;
    let [high, idle] = [10_000_000, 0].map(|rate| String::from_utf8(text(rate)).unwrap());
    assert!(high.contains("short of --rate 10000000"), "{high}");
    assert!(idle.contains("Turns") && !idle.contains("short"), "{idle}");
}

/// Signals the load's whole group, as a terminal does, while it measures. It returns only once
/// the load's server has ended too, because that has the same standard error.
#[cfg(target_os = "linux")]
fn load_that_gets(signal: rustix::process::Signal) -> Output {
    use std::io::{BufRead, BufReader};
    use std::os::unix::process::CommandExt;
    use std::process::Stdio;

    let (folder, mut command) = (tempfile::tempdir().unwrap(), parlor());
    command.args(["load", "--games=5", "--rate=50", "--duration=10m", "--json"]);
    command.current_dir(&folder).process_group(0);
    let piped = command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut load = piped.spawn().unwrap();
    let mut lines = BufReader::new(load.stderr.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap() == "Playing"));
    rustix::process::kill_process_group(rustix::process::Pid::from_child(&load), signal).unwrap();
    let ending = std::thread::spawn(|| load.wait_with_output().unwrap());
    eventually("the load and its server end", || ending.is_finished());
    ending.join().unwrap()
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_ends_it_with_a_whole_report() {
    let output = load_that_gets(rustix::process::Signal::INT);
    assert!(output.status.success(), "{output:?}");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(report["server"]["memory_mib"].as_f64().unwrap() > 1.0);
}

#[cfg(target_os = "linux")]
#[test]
fn its_server_does_not_outlive_it() {
    let output = load_that_gets(rustix::process::Signal::KILL);
    assert_eq!(output.status.code(), None, "{output:?}");
}
