//! SIGKILL at random moments, while fifty games are being played.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use parking_lot::RwLock;
use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::support::*;

const GAMES_AT_ONCE: u64 = 50;

struct Ordeal {
    /// Locked for writing from each kill until the restart.
    server: RwLock<Server>,
    kills_are_over: AtomicBool,
    moves: AtomicUsize,
    /// Moves whose reply a kill took, by whether they had been stored.
    unanswered_and_stored: AtomicUsize,
    unanswered_and_lost: AtomicUsize,
}

struct Move {
    act: Value,
    acknowledged: Option<u64>,
}

/// A player's own account of one game.
#[derive(Default)]
struct Diary {
    table: String,
    moves: Vec<Move>,
    latest_seq_seen: u64,
}

struct Player<'a> {
    ordeal: &'a Ordeal,
    number: u64,
    token: Option<String>,
    picker: Picker,
    current: Option<Diary>,
    finished: Vec<Diary>,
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
    fn play_until_cut_off(&mut self) -> Option<()> {
        let transport = Transport::BOTH[self.number as usize % 2];
        let mut client = self.ordeal.server.read().connect(transport);
        let welcome = client.try_request("hello", json!({"name": "Ada", "token": self.token}))?;
        self.token = Some(welcome["token"].as_str().expect("a welcome").to_owned());
        if let Some(diary) = &mut self.current {
            diary.come_back(&mut client, self.ordeal)?;
        }
        while self.current.is_some() || !self.ordeal.kills_are_over.load(Relaxed) {
            match &mut self.current {
                None => self.current = Some(self.set_up(&mut client)?),
                Some(diary) => {
                    diary.play(&mut client, &mut self.picker, self.ordeal)?;
                    self.finished.extend(self.current.take());
                }
            }
        }
        Some(())
    }

    fn set_up(&self, client: &mut Client) -> Option<Diary> {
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
        Some(Diary {
            table: client.table.clone(),
            ..Diary::default()
        })
    }
}

impl Diary {
    /// Sends the last move again, whether or not it was acknowledged.
    fn come_back(&mut self, client: &mut Client, ordeal: &Ordeal) -> Option<()> {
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
            ordeal.unanswered_and_stored.fetch_add(1, Relaxed);
        } else {
            ordeal.unanswered_and_lost.fetch_add(1, Relaxed);
            self.note(&reply);
        }
        Some(())
    }

    fn note(&mut self, reply: &Value) {
        assert_eq!(reply["type"], "ok", "{reply}");
        self.latest_seq_seen = reply["seq"].as_u64().unwrap();
        self.moves.last_mut().unwrap().acknowledged = Some(self.latest_seq_seen);
    }

    fn play(&mut self, client: &mut Client, picker: &mut Picker, ordeal: &Ordeal) -> Option<()> {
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
                self.note(&client.try_request("act", act)?);
                ordeal.moves.fetch_add(1, Relaxed);
            }
        }
    }

    /// The record holds each of the player's moves once, in order, where it was said to be.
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
            assert!(sent.acknowledged.is_none_or(|promised| promised == seq));
        }
    }
}

impl Ordeal {
    fn play(&self, number: u64) -> Vec<Diary> {
        let mut player = Player {
            ordeal: self,
            number,
            token: None,
            picker: Picker::new(number),
            current: None,
            finished: Vec::new(),
        };
        while player.play_until_cut_off().is_none() {}
        player.finished
    }

    fn kill_at_random(&self, kills: usize) {
        let mut luck = StdRng::seed_from_u64(9);
        for _ in 0..kills {
            let goal = self.moves.load(Relaxed) + luck.random_range(1..400);
            eventually("the games go on", || self.moves.load(Relaxed) >= goal);
            thread::sleep(Duration::from_micros(luck.random_range(0..20_000)));
            self.server.write().restart();
        }
    }
}

/// `TEST_KILLS=100` makes it longer.
#[test]
fn no_acknowledged_move_is_lost_and_none_is_applied_twice() {
    let kills = std::env::var("TEST_KILLS").map_or(5, |kills| kills.parse().unwrap());
    let ordeal = &Ordeal {
        server: RwLock::new(Server::with(&["--grace", "1d"])),
        kills_are_over: AtomicBool::new(false),
        moves: AtomicUsize::new(0),
        unanswered_and_stored: AtomicUsize::new(0),
        unanswered_and_lost: AtomicUsize::new(0),
    };
    let diaries: Vec<Diary> = thread::scope(|scope| {
        let players: Vec<_> = (0..GAMES_AT_ONCE)
            .map(|number| scope.spawn(move || ordeal.play(number)))
            .collect();
        let killer = scope.spawn(|| ordeal.kill_at_random(kills)).join();
        ordeal.kills_are_over.store(true, Relaxed);
        killer.unwrap();
        let diaries = players.into_iter().map(|player| player.join().unwrap());
        diaries.flatten().collect()
    });

    let server = ordeal.server.read();
    assert!(!diaries.is_empty());
    diaries.iter().for_each(|diary| diary.check(&server));
    assert!(!server.log().contains("ERROR"));
    println!(
        "{kills} kills, {} games, {:?} acknowledged moves; of those left unanswered, {:?} had \
         been stored and {:?} had not",
        diaries.len(),
        ordeal.moves,
        ordeal.unanswered_and_stored,
        ordeal.unanswered_and_lost,
    );
}
