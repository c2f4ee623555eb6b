//! Pruning deletes nothing by accident.

use crate::support::*;

const DAY: i64 = 86_400_000;

/// Restarts with `--keep-records 90d`, as if the clock had gained so many days.
fn restart_later(server: &mut Server, days: i64) {
    server.kill();
    let gain = days * DAY;
    let shift = format!(
        "UPDATE records SET finished_at = finished_at - {gain};
         UPDATE results SET finished_at = finished_at - {gain};
         UPDATE players SET seen_at = seen_at - {gain};
         UPDATE pruning SET looked_at = looked_at - {gain},
                            steady_since = iif(steady_since = 0, 0, steady_since - {gain})"
    );
    server.sql().execute_batch(&shift).unwrap();
    server.flags = vec!["--keep-records=90d".to_owned()];
    std::fs::write(server.folder.path().join("log"), "").unwrap();
    server.restart();
}

#[track_caller]
fn assert_waits_with(server: &Server, records: i64) {
    eventually("pruning waits", || {
        server.log().contains("nothing is pruned for")
    });
    assert_eq!(server.count("records"), records);
}

#[test]
fn a_clock_that_is_a_year_ahead_deletes_nothing_at_any_start() {
    for earlier_flags in [&[][..], &["--keep-records=90d"]] {
        let mut server = Server::with(earlier_flags);
        server.play_a_game();
        let idle = server.player("Bo").token();
        restart_later(&mut server, 365);
        assert_waits_with(&server, 1);

        server.play_a_game();
        restart_later(&mut server, 0);
        assert_waits_with(&server, 2);
        server.returning(Transport::Tcp, &idle);

        restart_later(&mut server, -365);
        assert_waits_with(&server, 2);
    }
}

#[test]
fn pruning_goes_on_once_the_clock_has_been_steady_for_as_long_as_records_are_kept() {
    let mut server = Server::start();
    server.play_a_game();
    restart_later(&mut server, 365);
    for _ in 0..7 {
        assert_waits_with(&server, 1);
        restart_later(&mut server, 13);
    }
    eventually("the record is pruned", || server.count("records") == 0);
}

#[test]
fn a_connected_player_is_not_pruned_however_long_ago_the_hello_was() {
    let server = Server::with(&["--admin-token=secret"]);
    let connected: Vec<_> = (0..105).map(|_| server.player("Ada")).collect();
    let age = "UPDATE players SET seen_at = 0; INSERT INTO players VALUES ('gone', 'Bo', 0)";
    server.sql().execute_batch(age).unwrap();
    assert_eq!(server.prune("30d")["players"], 1);
    for player in connected {
        server.returning(Transport::Tcp, &player.token());
    }
}

#[test]
fn a_time_that_may_mean_months_deletes_nothing() {
    let mut server = Server::with(&["--admin-token=secret"]);
    server.play_a_game();
    let age = format!("UPDATE records SET finished_at = finished_at - {DAY}");
    server.sql().execute_batch(&age).unwrap();
    for time in ["3m", "1y6m", "1M2d"] {
        let path = format!("/api/admin/prune?older_than={time}");
        let (status, body) = server.http("POST", &path, &["Authorization: Bearer secret"]);
        assert!(status == 400 && body.contains("3min"), "{time}: {body}");
    }
    server.flags = vec!["--keep-records=3m".to_owned()];
    server.restart();
    server.play_a_game();
    assert!(
        server
            .log()
            .contains("nothing is pruned, because of --keep-records")
    );
    assert_eq!(server.count("records"), 2);

    for (time, words) in [
        ("90d", "90 days"),
        ("1h30m", "1.5 hours"),
        ("3min", "3 minutes"),
    ] {
        server.flags = vec![format!("--keep-records={time}")];
        server.restart();
        assert!(server.log().contains(&format!("deleted {words} after")));
    }
    eventually("the old record is pruned", || server.count("records") == 1);
}
