//! Measures what a client from one address does to a person who plays from another.

use std::io::BufReader;
use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use socket2::{Domain, Socket, Type};

use super::crowd::{Reading, Way};
use super::kibibytes;
use crate::support::*;

const MEMORY_CAP: u64 = 3 << 30;
/// Nearly all the connections that an address may have.
pub const CROWD: usize = 490;
const TIME_TO_GATHER: Duration = Duration::from_secs(3);
const TIME_MEASURED: Duration = Duration::from_secs(3);
const DEFAULTS: [&str; 4] = ["--rate-limit", "100", "--think-ms", "500"];

fn other_address_player(server: &Server) -> Client {
    let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    let [from, to] = [([127, 0, 0, 2], 0), ([127, 0, 0, 1], server.tcp_port)].map(SocketAddr::from);
    socket.bind(&from.into()).unwrap();
    socket.connect(&to.into()).unwrap();
    socket.set_tcp_nodelay(true).unwrap();
    let connection = Connection::Tcp(BufReader::new(socket.into()));
    Client::new(connection, Schemas::Unchecked).hello(json!({"name": "Ada"}))
}

/// Of a person who plays Santorini against the easy bot, in ms: their own move, and the bot's.
pub fn median_moves(server: &Server) -> [f64; 2] {
    let (mut ada, mut picker) = (other_address_player(server), ActionPicker::new(1));
    let (began, mut times) = (Instant::now(), [Vec::new(), Vec::new()]);
    while began.elapsed() < TIME_MEASURED {
        let table = ada.create(santorini());
        ada.join(&table);
        ada.add_bot("easy");
        ada.pushes.clear();
        ada.start();
        let mut state = ada.turn();
        while state["result"].is_null() && began.elapsed() < TIME_MEASURED {
            thread::sleep(Duration::from_millis(20));
            let sent = Instant::now();
            let seq = ada.ok("act", picker.answer(&state))["seq"]
                .as_u64()
                .unwrap();
            let answered = Instant::now();
            times[0].push(answered - sent);
            state = ada.turn_from(seq);
            if state["seq"] != seq {
                times[1].push(answered.elapsed());
            }
        }
        ada.ok("leave", json!({}));
    }
    times.map(|mut times| {
        times.sort();
        times[times.len() / 2].as_secs_f64() * 1000.0
    })
}

/// In hundredths of a second. `/metrics` may be out of reach for the crowd's address.
fn cpu_time(server: &Server) -> u64 {
    let process = procfs::process::Process::new(server.pid() as i32).unwrap();
    let stat = process.stat().unwrap();
    (stat.utime + stat.stime) * 100 / procfs::ticks_per_second()
}

/// A stopped server's database, with a game of 5,000 turns and a player with many private games.
pub struct Prepared {
    server: Server,
    pub long_game: String,
    pub player: String,
    pub token: String,
}

impl Prepared {
    pub fn new() -> Self {
        let mut server = Server::start();
        let mut game = LongGame::start(&server);
        while !game.is_over() {
            game.play_a_move();
        }
        let history = json!(game.events).to_string();
        println!("The long game's history has {} KiB", history.len() >> 10);
        let mut host = server.player("Bo");
        (0..50).for_each(|_| drop(host.create(catan(4))));
        server.terminate();
        let player = game.player.welcome["player"].as_str().unwrap().to_owned();
        let private_games = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200000)
                             INSERT INTO results SELECT ?1, i, printf('%010d', i), 1, 0, NULL FROM n";
        server.sql().execute(private_games, [&player]).unwrap();
        Self {
            server,
            long_game: game.table(),
            player,
            token: game.player.token(),
        }
    }

    /// Prints a row of the table. `misbehave` goes on until its flag is set.
    pub fn measure(
        &self,
        name: &str,
        connections: usize,
        misbehave: impl Fn(&Server, &AtomicBool) + Sync,
    ) {
        if std::env::var("TEST_ONLY")
            .is_ok_and(|only| !only.split('|').any(|text| name.contains(text)))
        {
            return;
        }
        let folder = tempfile::TempDir::new().unwrap();
        std::fs::copy(self.server.database(), folder.path().join("parlor.db")).unwrap();
        let mut server = Server::in_folder(folder, &DEFAULTS);
        server.schemas = Schemas::Unchecked;
        let _ = server.lower_limit(rustix::process::Resource::As, MEMORY_CAP);
        let (quiet, before) = (median_moves(&server), kibibytes(&server, "VmRSS"));
        let stop = AtomicBool::new(false);
        let (busy, cpu) = thread::scope(|scope| {
            scope.spawn(|| {
                // The machine of a real client is not the server's.
                rustix::process::setpriority_process(Some(rustix::thread::gettid()), 19).unwrap();
                misbehave(&server, &stop);
            });
            thread::sleep(TIME_TO_GATHER);
            let cpu_before = cpu_time(&server);
            let busy =
                std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| median_moves(&server)));
            stop.store(true, Ordering::Relaxed);
            (busy.unwrap(), cpu_time(&server) - cpu_before)
        });
        let memory = kibibytes(&server, "VmHWM") - before;
        println!(
            "| {name} | {:.1} | {:.1} | {}% | {} | (quiet: {:.2} and {:.2} ms)",
            busy[0] / quiet[0],
            busy[1] / quiet[1],
            cpu / TIME_MEASURED.as_secs(),
            memory / connections as i64,
            quiet[0],
            quiet[1],
        );
    }

    pub fn measure_crowd(&self, name: &str, size: usize, way: Way, reading: Reading) {
        self.measure(name, size, |server, stop| {
            way.crowd(server, size, reading).run_until(stop)
        });
    }

    /// The crowd watches a game whose player moves as fast as the server allows.
    pub fn measure_audience(&self, name: &str, reading: Reading, way: impl Fn(&str) -> Way + Sync) {
        self.measure(name, CROWD, |server, stop| {
            let mut game = LongGame::start(server);
            let crowd = way(&game.table()).crowd(server, CROWD, reading);
            thread::scope(|scope| {
                scope.spawn(|| crowd.run_until(stop));
                while !stop.load(Ordering::Relaxed) {
                    game.play_a_move();
                }
            });
        });
    }
}
