//! The figures of docs/cluster.md. Times are printed, and never asserted.

use std::thread;
use std::time::{Duration, Instant};

use super::failovers_under_play::fail_over_under_play;
use super::{Cluster, LONG_GRACE};
use crate::game_night::first_state;
use crate::support::*;

const RUN_TIME: Duration = Duration::from_secs(5);
/// Linux reports CPU time in hundredths of a second.
const TICK: Duration = Duration::from_millis(10);

/// Of a process and its live children.
fn cpu_time(pid: u32) -> Duration {
    let stats = std::fs::read_dir("/proc").unwrap().flatten();
    let stats = stats.filter_map(|entry| std::fs::read_to_string(entry.path().join("stat")).ok());
    let ticks = stats.filter_map(|stat| {
        let (own, fields) = (stat.split(' ').next()?, stat.rsplit_once(") ")?.1);
        let field = |index| fields.split(' ').nth(index)?.parse::<u32>().ok();
        (own.parse() == Ok(pid) || field(1)? == pid).then_some(field(11)? + field(12)?)
    });
    TICK * ticks.sum::<u32>()
}

/// Plays both seats of Catan as fast as it can, and returns how long each move took.
fn play(mut player: Client, until: Instant) -> Vec<Duration> {
    player.schemas = Schemas::Unchecked;
    let (mut picker, mut latencies, mut seq) = (ActionPicker::new(0), Vec::new(), 0);
    while Instant::now() < until {
        let state = player.turn_from(seq);
        if !state["result"].is_null() {
            break;
        }
        let (act, sent_at) = (picker.answer(&state), Instant::now());
        seq = player.ok("act", act)["seq"].as_u64().unwrap();
        latencies.push(sent_at.elapsed());
    }
    latencies
}

fn measure(name: &str, games: usize, [owner, entry]: [&Server; 2], processes: &[(&str, u32)]) {
    let endless = with(
        catan(2),
        json!({"options": {"points_to_win": 15, "max_turns": 5000}}),
    );
    let players: Vec<_> = (0..games)
        .map(|_| entry.rejoin(Transport::Tcp, &owner.solo_game(endless.clone())))
        .collect();
    let before: Vec<_> = processes.iter().map(|(_, pid)| cpu_time(*pid)).collect();
    let until = Instant::now() + RUN_TIME;
    let mut latencies: Vec<_> = thread::scope(|scope| {
        let threads: Vec<_> = players
            .into_iter()
            .map(|player| scope.spawn(move || play(player, until)))
            .collect();
        threads
            .into_iter()
            .flat_map(|thread| thread.join().unwrap())
            .collect()
    });
    latencies.sort_unstable();
    let moves = latencies.len();
    print!(
        "{name}, {games} games: {moves} moves, p50 {:.2?}, p99 {:.2?}",
        latencies[moves / 2],
        latencies[moves * 99 / 100]
    );
    for ((process, pid), before) in processes.iter().zip(before) {
        print!(
            ", {process} {:.0?}",
            cpu_time(*pid).saturating_sub(before) / moves as u32
        );
    }
    println!();
}

#[test]
#[ignore = "a measurement"]
fn the_cost_of_a_move_that_crosses_nodes() {
    let (alone, cluster) = (Server::start(), Cluster::of(2, &[]));
    let [owner, other] = &cluster.nodes[..] else {
        panic!()
    };
    let [postgres, nats] = ["postgres/postmaster.pid", "nats.pid"].map(|file| {
        let text = std::fs::read_to_string(cluster.services.folder.path().join(file)).unwrap();
        text.lines().next().unwrap().parse().unwrap()
    });
    let processes = [
        ("owner", owner.pid()),
        ("other node", other.pid()),
        ("PostgreSQL", postgres),
        ("NATS", nats),
    ];
    for games in [1, 100] {
        measure(
            "SQLite",
            games,
            [&alone, &alone],
            &[("server", alone.pid())],
        );
        measure("on the owner", games, [owner, owner], &processes);
        measure("across nodes", games, [owner, other], &processes);
    }
}

#[test]
#[ignore = "a measurement"]
fn twenty_failovers_to_a_synchronous_standby() {
    fail_over_under_play(20, false);
}

#[test]
#[ignore = "a measurement"]
fn twenty_failovers_to_a_lagging_standby() {
    fail_over_under_play(20, true);
}

#[test]
#[ignore = "a measurement"]
fn the_time_until_a_killed_nodes_tables_are_back() {
    let mut cluster = Cluster::of(2, &LONG_GRACE);
    for tables in [1, 100] {
        let mut times = Vec::new();
        for _ in 0..5 {
            let [owner, other] = &mut cluster.nodes[..] else {
                panic!()
            };
            let play = |_| other.rejoin(Transport::Tcp, &owner.solo_game(santorini()));
            let mut players: Vec<_> = (0..tables).map(play).collect();
            for player in &mut players {
                player.ok("ping", json!({}));
                player.pushes.clear();
                player.schemas = Schemas::Unchecked;
            }
            // The time depends on how long ago the lease was renewed.
            thread::sleep(Duration::from_millis(rand::random_range(0..500)));
            let killed_at = Instant::now();
            owner.kill();
            players
                .iter_mut()
                .for_each(|player| drop(first_state(player)));
            times.push(killed_at.elapsed());
            for player in &mut players {
                player.ok("resign", json!({"seat": 0}));
            }
            owner.restart();
        }
        times.sort_unstable();
        println!("{tables} tables were back after {times:.2?}");
    }
}
