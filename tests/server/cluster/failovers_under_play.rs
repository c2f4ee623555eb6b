//! One failover after another, while programs play at both nodes.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::standby::{Replicated, assert_replays};
use super::{RETRY_DELAY, retry_while_unavailable};
use crate::support::*;

/// Plays one game after another against a bot. Like a program of the first release, it ignores
/// every state that is older than its last move.
struct Player<'a> {
    client: Client,
    settings: Value,
    moves: &'a AtomicUsize,
    stop: &'a AtomicBool,
    /// The table, `seq` and action of each move that had its `ok`.
    acknowledged: Vec<(String, u64, Value)>,
    losses: usize,
    /// Its last messages in short, to show why it is stuck.
    recent: VecDeque<String>,
}

impl Drop for Player<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!(
                "A player at {} last got {:#?}",
                self.client.table, self.recent
            );
        }
    }
}

fn remember(recent: &mut VecDeque<String>, message: &Value) {
    let fields = ["type", "table", "status", "seq", "seat", "due", "reason"];
    recent.push_back(fields.map(|field| message[field].to_string()).join(" "));
    recent.drain(..recent.len().saturating_sub(16));
}

impl Player<'_> {
    fn play(mut self) -> Self {
        while !self.stop.load(Relaxed) {
            let created =
                retry_while_unavailable(&mut self.client, "create", self.settings.clone());
            self.client.table = created["table"].as_str().unwrap_or_default().to_owned();
            let mut is_done = |kind| {
                let bot = json!({"level": "random"});
                retry_while_unavailable(&mut self.client, kind, bot)["type"] == "ok"
            };
            if is_done("join") && is_done("add_bot") && is_done("start") {
                self.play_game();
            }
        }
        self
    }

    fn play_game(&mut self) {
        let (client, mut picker) = (
            &mut self.client,
            ActionPicker::new(self.acknowledged.len() as u64),
        );
        let (mut from_seq, mut is_rolled_back) = (0, false);
        while !self.stop.load(Relaxed) {
            let push = client
                .pushes
                .pop_front()
                .unwrap_or_else(|| client.receive());
            remember(&mut self.recent, &push);
            self.losses +=
                usize::from(push["type"] == "rolled_back" || push["type"] == "table_gone");
            match push["type"].as_str().unwrap() {
                _ if push["table"] != client.table => {}
                "rolled_back" => is_rolled_back = true,
                "table" if is_rolled_back && push["status"] == "waiting" => return,
                "table_gone" => return,
                "state" if !push["result"].is_null() => return,
                "state" if push["legal"] != json!([]) && push["seq"].as_u64() >= Some(from_seq) => {
                    let act = picker.answer(&push);
                    let reply = retry_while_unavailable(client, "act", act.clone());
                    remember(&mut self.recent, &reply);
                    if let Some(seq) = reply["seq"].as_u64() {
                        from_seq = seq;
                        (self.acknowledged).push((
                            client.table.clone(),
                            seq,
                            act["action"].clone(),
                        ));
                        self.moves.fetch_add(1, Relaxed);
                    } else if reply["code"] == "no_such_table" {
                        return;
                    }
                    thread::sleep(RETRY_DELAY);
                }
                _ => {}
            }
        }
    }
}

/// The standby is synchronous unless it `lags`.
pub fn fail_over_under_play(failovers: usize, lags: bool) {
    let replicated = Replicated::start();
    if !lags {
        replicated.make_synchronous();
    }
    let nodes = &replicated.cluster.nodes;
    let (moves, stop) = ([const { AtomicUsize::new(0) }; 8], AtomicBool::new(false));
    let wait_for_moves = || {
        for moves in &moves {
            let goal = moves.load(Relaxed) + 2;
            eventually("every player has moved", || moves.load(Relaxed) >= goal);
        }
    };
    let players: Vec<_> = thread::scope(|scope| {
        let start = |(number, moves): (usize, _)| {
            let settings = [santorini(), catan(2)][number / 2 % 2].clone();
            let player = Player {
                client: nodes[number % 2].player("Ada"),
                settings: with(settings, json!({"pace_ms": 10})),
                moves,
                stop: &stop,
                acknowledged: Vec::new(),
                losses: 0,
                recent: VecDeque::new(),
            };
            scope.spawn(|| player.play())
        };
        let players: Vec<_> = moves.iter().enumerate().map(start).collect();
        let failure = panic_message(|| {
            for number in 0..failovers {
                wait_for_moves();
                if lags {
                    replicated.begin_lag();
                    wait_for_moves();
                }
                replicated.promote(lags);
                if number % 2 == 0 {
                    replicated.keep_leases();
                }
                replicated.send_nodes_to_the_primary();
                replicated.run_on_standby("follow");
            }
            wait_for_moves();
        });
        stop.store(true, Relaxed);
        assert_eq!(failure, None);
        players
            .into_iter()
            .map(|player| player.join().unwrap())
            .collect()
    });

    for table in replicated.query("SELECT id FROM tables") {
        let close = format!("/api/admin/tables/{table}/close");
        eventually("it is closed", || {
            nodes[0]
                .http("POST", &close, &["authorization: Bearer secret"])
                .0
                != 503
        });
    }
    assert_eq!(replicated.query("SELECT count(*) FROM journal"), ["0"]);
    let records = replicated.query("SELECT id FROM records");
    let steps: u64 = records
        .iter()
        .map(|table| assert_replays(&nodes[1], table))
        .sum();
    let losses: usize = players.iter().map(|player| player.losses).sum();
    let moves: usize = players.iter().map(|player| player.acknowledged.len()).sum();
    println!(
        "{failovers} failovers: {moves} moves acknowledged, {losses} losses told, \
         {} records with {steps} steps replayed",
        records.len()
    );
    assert!(
        nodes
            .iter()
            .all(|node| !node.log().contains("cannot be opened"))
    );
    assert_eq!(losses > 0, lags);
    let acknowledged = players.iter().map(|player| &player.acknowledged);
    for game in acknowledged.flat_map(|moves| moves.chunk_by(|a, b| a.0 == b.0)) {
        assert!(game.is_sorted_by(|earlier, later| earlier.1 < later.1));
        if !lags {
            let record = nodes[0].get_json(&format!("/api/games/{}", game[0].0));
            for (_, seq, action) in game {
                assert_eq!(
                    record["steps"][*seq as usize - 1]["actions"],
                    json!([action])
                );
            }
        }
    }
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn failovers_under_play_to_a_synchronous_standby_lose_nothing() {
    fail_over_under_play(2, false);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn failovers_under_play_to_a_lagging_standby_leave_every_record_replayable() {
    fail_over_under_play(2, true);
}
