//! The figures of docs/durability.md and docs/limits.md. They are printed, and never asserted.

#[cfg(target_os = "linux")]
mod beside_people;
#[cfg(target_os = "linux")]
mod crowd;
#[cfg(target_os = "linux")]
mod misbehaving;
#[cfg(target_os = "linux")]
mod tournament;

use std::thread;
use std::time::{Duration, Instant};

use crate::slow_games::{deserted_game, wait_until_unloaded};
use crate::support::*;

/// `field` is `VmRSS` for the resident memory, or `VmHWM` for its peak.
fn kibibytes(server: &Server, field: &str) -> i64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.pid())).unwrap();
    let line = status.lines().find(|line| line.starts_with(field)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse().unwrap()
}

/// Plays a bot. Half of the games are left unfinished, and the rest are resigned or played out.
fn play_or_disconnect(server: &Server, number: usize) {
    let mut player = server.player_on(Transport::BOTH[number / 2 % 2], "Ada");
    player.schemas = Schemas::Unchecked;
    let is_catan = number % 20 < 2;
    let table = player.create(if is_catan { catan(2) } else { santorini() });
    player.join(&table);
    player.add_bot("random");
    player.start();
    if number % 50 == 2 {
        player.play_to_the_end(number as u64);
    } else {
        player.play_moves(1);
        if number.is_multiple_of(2) {
            player.ok("resign", json!({}));
        }
    }
    // Closes with a reset, because sockets in TIME_WAIT would use up the ports.
    let socket = socket2::SockRef::from(&*player.connection.socket());
    socket.set_linger(Some(Duration::ZERO)).unwrap();
}

fn median_start_time(server: &mut Server) -> Duration {
    let mut times = [(); 5].map(|()| {
        server.terminate();
        let began = Instant::now();
        server.restart();
        began.elapsed()
    });
    times.sort();
    times[2]
}

fn play_many(server: &Server, games: usize) {
    const PLAYERS: usize = 40;
    thread::scope(|scope| {
        for _ in 0..PLAYERS {
            scope.spawn(|| (0..games / PLAYERS).for_each(|game| play_or_disconnect(server, game)));
        }
    });
    eventually("every count is back at zero", || {
        let counts = ["tables", "bots", "connections"].map(|name| server.metric(name));
        counts == [0.0; 3] && server.count("tables") == 0
    });
}

#[test]
#[ignore = "a measurement"]
fn memory_and_start_up_over_twenty_thousand_games() {
    let mut server = Server::with(&["--unload-after", "100ms", "--expire-after", "1s"]);
    println!("start with no games: {:?}", median_start_time(&mut server));
    for round in 1..=10 {
        play_many(&server, 2_000);
        let (memory, moves) = (kibibytes(&server, "VmRSS"), server.metric("moves_total"));
        println!("{} games, {moves} moves: {memory} KiB", round * 2_000);
    }
    server.flags.clear();
    for _ in 0..3 {
        let time = median_start_time(&mut server);
        let size = server.database().metadata().unwrap().len() >> 20;
        println!(
            "start with {} records, {size} MiB: {time:?}",
            server.count("records")
        );
        let copy = "INSERT INTO records SELECT hex(randomblob(10)), finished_at, sheet, steps
                    FROM records, (VALUES (1), (2))";
        server.sql().execute(copy, []).unwrap();
    }
}

#[test]
#[ignore = "a measurement"]
fn the_time_that_sigterm_takes() {
    let mut server = Server::with(&["--heartbeat", "1h"]);
    let _never_close: Vec<Client> = (0..200)
        .map(|number| {
            let mut host = server.player_on(Transport::BOTH[number % 2], "Ada");
            host.create(with(santorini(), json!({"pace_ms": 2000})));
            host.add_bot("easy");
            host.add_bot("easy");
            host.start();
            host
        })
        .collect();
    let began = Instant::now();
    assert!(server.terminate().success());
    println!("SIGTERM with 200 games: {:?}", began.elapsed());
}

#[test]
#[ignore = "a measurement"]
fn what_100_000_slow_games_cost() {
    let mut server = Server::start();
    let (ada, _) = deserted_game(&server);
    wait_until_unloaded(&server);
    let measure = |server: &mut Server, name: &str| {
        let mut starts = [(); 5].map(|()| {
            server.kill();
            let began = Instant::now();
            server.restart();
            began.elapsed()
        });
        starts.sort();
        let mut visitor = server.returning(Transport::Tcp, &ada.token());
        visitor.ok("lobby", json!({"subscribe": true}));
        visitor.request("list", json!({"game": "catan"}));
        visitor.request("mine", json!({"subscribe": true}));
        thread::sleep(Duration::from_secs(12));
        println!(
            "{name}: a start takes {:?}, and the peak is {} KiB",
            starts[2],
            kibibytes(server, "VmHWM")
        );
    };
    measure(&mut server, "1 slow game");
    server.kill();
    let copies = "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 99999)
                  SELECT printf('%010d', n) AS new FROM numbers";
    let sql = format!(
        "CREATE TEMP TABLE copies AS {copies};
         INSERT INTO tables (id, asleep_since, sheet) SELECT new, asleep_since, replace(sheet, id, new) FROM copies, tables;
         INSERT INTO seats SELECT new, player, created_at, resigned FROM copies, seats;
         INSERT INTO turns SELECT new, due, asked FROM copies, turns;
         INSERT INTO slow_tables SELECT new, game, private, started, age, owner, protocol, due_at, millis_left, left_at_last_act FROM copies, slow_tables;"
    );
    server.sql().execute_batch(&sql).unwrap();
    let name = format!("{} slow games", server.count("slow_tables"));
    measure(&mut server, &name);
}
