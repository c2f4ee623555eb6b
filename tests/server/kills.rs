//! SIGKILL at random moments, while fifty games are being played.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use parking_lot::RwLock;
use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::support::*;

const GAMES_AT_ONCE: u64 = 50;

struct KillTest {
    /// Locked for writing from each kill until the restart.
    server: RwLock<Server>,
    kills_are_over: AtomicBool,
    moves: AtomicUsize,
    /// Moves that got no reply because of a kill, by whether they had been stored.
    unanswered_and_stored: AtomicUsize,
    unanswered_and_lost: AtomicUsize,
}

struct Move {
    act: Value,
    acknowledged: Option<u64>,
}

/// What a player sent and saw in one game.
#[derive(Default)]
struct PlayedGame {
    table: String,
    moves: Vec<Move>,
    latest_seq_seen: u64,
}

struct Player<'a> {
    test: &'a KillTest,
    number: u64,
    token: Option<String>,
    picker: ActionPicker,
    current: Option<PlayedGame>,
    finished: Vec<PlayedGame>,
}

/// `None` stands for a lost connection, here and below.
fn ok(client: &mut Client, kind: &str, fields: Value) -> Option<Value> {
    let reply = client.try_request(kind, fields)?;
    assert_eq!(reply["type"], "ok", "{kind}: {reply}");
    Some(reply)
}

fn next_state(client: &mut Client) -> Option<Value> {
    loop {
        let push = client.pushes.pop_front().or_else(|| client.try_receive())?;
        if push["type"] == "state" {
            return Some(push);
        }
    }
}

impl Player<'_> {
    fn play_until_disconnected(&mut self) -> Option<()> {
        let transport = Transport::BOTH[self.number as usize % 2];
        let mut client = self.test.server.read().connect(transport);
        let welcome = client.try_request("hello", json!({"name": "Ada", "token": self.token}))?;
        self.token = Some(welcome["token"].as_str().expect("a welcome").to_owned());
        if let Some(game) = &mut self.current {
            game.rejoin_and_resend(&mut client, self.test)?;
        }
        while self.current.is_some() || !self.test.kills_are_over.load(Relaxed) {
            match &mut self.current {
                None => self.current = Some(self.start_game(&mut client)?),
                Some(game) => {
                    game.play(&mut client, &mut self.picker, self.test)?;
                    self.finished.extend(self.current.take());
                }
            }
        }
        Some(())
    }

    fn start_game(&self, client: &mut Client) -> Option<PlayedGame> {
        let short_catan = with(catan(3), json!({"options": {"max_turns": 12}}));
        let (settings, own_seats, bots) = match self.number % 5 {
            0 => (short_catan, 3, 0),
            1 => (short_catan, 1, 2),
            2 => (santorini(), 1, 1),
            _ => (santorini(), 2, 0),
        };
        client.table = ok(client, "create", settings)?["table"].as_str()?.into();
        for seat in 0..own_seats {
            ok(client, "join", json!({"seat": seat}))?;
        }
        for _ in 0..bots {
            ok(client, "add_bot", json!({"level": "random"}))?;
        }
        client.pushes.clear();
        ok(client, "start", json!({}))?;
        Some(PlayedGame {
            table: client.table.clone(),
            ..PlayedGame::default()
        })
    }
}

impl PlayedGame {
    /// Sends the last move again, whether or not it was acknowledged.
    fn rejoin_and_resend(&mut self, client: &mut Client, test: &KillTest) -> Option<()> {
        client.table = self.table.clone();
        ok(client, "join", json!({}))?;
        let first = next_state(client)?;
        let seq = first["seq"].as_u64().unwrap();
        assert!(seq >= self.latest_seq_seen, "a move that was shown is lost");
        client.pushes.push_front(first);
        let Some(last) = self.moves.last_mut() else {
            return Some(());
        };
        let reply = client.try_request("act", last.act.clone())?;
        if last.acknowledged.is_some() {
            assert_eq!(reply["code"], "stale", "{reply}");
        } else if reply["code"] == "stale" {
            test.unanswered_and_stored.fetch_add(1, Relaxed);
        } else {
            test.unanswered_and_lost.fetch_add(1, Relaxed);
            self.record_reply(&reply);
        }
        Some(())
    }

    fn record_reply(&mut self, reply: &Value) {
        assert_eq!(reply["type"], "ok", "{reply}");
        self.latest_seq_seen = reply["seq"].as_u64().unwrap();
        self.moves.last_mut().unwrap().acknowledged = Some(self.latest_seq_seen);
    }

    fn play(
        &mut self,
        client: &mut Client,
        picker: &mut ActionPicker,
        test: &KillTest,
    ) -> Option<()> {
        loop {
            let state = next_state(client)?;
            let seq = state["seq"].as_u64().unwrap();
            if seq < self.latest_seq_seen {
                continue;
            }
            self.latest_seq_seen = seq;
            if !state["result"].is_null() {
                return Some(());
            }
            if state["legal"] != json!([]) {
                let act = picker.answer(&state);
                self.moves.push(Move {
                    act: act.clone(),
                    acknowledged: None,
                });
                self.record_reply(&client.try_request("act", act)?);
                test.moves.fetch_add(1, Relaxed);
            }
        }
    }

    /// The record holds each of the player's moves once, in order, at the `seq` of its reply.
    fn check(&self, server: &Server) {
        let record = server.get_json(&format!("/api/games/{}", self.table));
        assert_eq!(record["status"], "finished");
        let is_own = |step: &Value| {
            let seat = step["seat"].as_u64().unwrap() as usize;
            record["seats"][seat]["bot"].is_null()
        };
        let steps = (1..).zip(record["steps"].as_array().unwrap());
        let own: Vec<(u64, &Value)> = steps.filter(|(_, step)| is_own(step)).collect();
        assert_eq!(own.len(), self.moves.len());
        for ((seq, step), sent) in own.into_iter().zip(&self.moves) {
            assert_eq!(step["seat"], sent.act["seat"]);
            assert_eq!(step["actions"], json!([sent.act["action"]]));
            assert!(
                sent.acknowledged
                    .is_none_or(|acknowledged| acknowledged == seq)
            );
        }
    }
}

impl KillTest {
    fn play(&self, number: u64) -> Vec<PlayedGame> {
        let mut player = Player {
            test: self,
            number,
            token: None,
            picker: ActionPicker::new(number),
            current: None,
            finished: Vec::new(),
        };
        while player.play_until_disconnected().is_none() {}
        player.finished
    }

    fn kill_at_random(&self, kills: usize) {
        let mut rng = StdRng::seed_from_u64(9);
        for _ in 0..kills {
            let goal = self.moves.load(Relaxed) + rng.random_range(1..400);
            eventually("the games go on", || self.moves.load(Relaxed) >= goal);
            thread::sleep(Duration::from_micros(rng.random_range(0..20_000)));
            self.server.write().restart();
        }
    }
}

/// `TEST_KILLS=100` makes it longer.
#[test]
fn no_acknowledged_move_is_lost_and_none_is_applied_twice() {
    let kills = std::env::var("TEST_KILLS").map_or(5, |kills| kills.parse().unwrap());
    let test = &KillTest {
        server: RwLock::new(Server::with(&["--grace", "1d"])),
        kills_are_over: AtomicBool::new(false),
        moves: AtomicUsize::new(0),
        unanswered_and_stored: AtomicUsize::new(0),
        unanswered_and_lost: AtomicUsize::new(0),
    };
    let games: Vec<PlayedGame> = thread::scope(|scope| {
        let players: Vec<_> = (0..GAMES_AT_ONCE)
            .map(|number| scope.spawn(move || test.play(number)))
            .collect();
        let killer = scope.spawn(|| test.kill_at_random(kills)).join();
        test.kills_are_over.store(true, Relaxed);
        killer.unwrap();
        let games = players.into_iter().map(|player| player.join().unwrap());
        games.flatten().collect()
    });

    let server = test.server.read();
    assert!(!games.is_empty());
    games.iter().for_each(|game| game.check(&server));
    assert!(!server.log().contains("ERROR"));
    println!(
        "{kills} kills, {} games, {:?} acknowledged moves; of those left unanswered, {:?} had \
         been stored and {:?} had not",
        games.len(),
        test.moves,
        test.unanswered_and_stored,
        test.unanswered_and_lost,
    );
}
