//! The speed of Catan's rules: random four-player games on one thread, in CPU time.
//!
//! `cargo bench --features unstable-internals --bench catan -- [PEER...]`
//!
//! Each `PEER` is a program that plays random four-player games on another engine, without trades
//! between players. It prints how many games and actions it played, and the CPU seconds they took.

use std::error::Error;
use std::hint::black_box;
use std::process::Command;

use parlor::internals::games::catan::{Action, Catan, Options};
use parlor::internals::games::chance::FastChance;
use parlor::internals::games::{Game, Seat, SeatSet};

type Fallible<T> = Result<T, Box<dyn Error>>;

const ROUNDS: usize = 5;
const GAMES: u32 = 20_000;

#[derive(Clone, Copy)]
struct Run {
    games: f64,
    actions: f64,
    seconds: f64,
}

impl Run {
    fn rate(&self) -> f64 {
        self.actions / self.seconds
    }
}

fn main() -> Fallible<()> {
    let peers = std::env::args().skip(1).filter(|word| word != "--bench");
    let mut names = vec!["Parlor, checked".to_owned(), "Parlor, unchecked".to_owned()];
    names.extend(peers);
    let mut runs = vec![Vec::new(); names.len()];
    for _ in 0..ROUNDS {
        runs[0].push(playouts(|game, seat, action, chance| {
            let result = game.apply(seat, action, chance, &mut |_| ());
            assert!(result.is_ok());
        })?);
        runs[1].push(playouts(Catan::play_unchecked)?);
        for (peer, runs) in names.iter().zip(&mut runs).skip(2) {
            runs.push(run_peer(peer)?);
        }
    }
    println!("The state is {} bytes.", size_of::<Catan>());
    for (name, mut runs) in names.into_iter().zip(runs) {
        runs.sort_by(|a, b| a.rate().total_cmp(&b.rate()));
        let (slowest, median, fastest) = (runs[0], runs[ROUNDS / 2], runs[ROUNDS - 1]);
        println!(
            "{name}: {:.0} actions/s ({:.0} to {:.0}), {:.0} games/s",
            median.rate(),
            slowest.rate(),
            fastest.rate(),
            median.games / median.seconds,
        );
    }
    Ok(())
}

/// Each action is picked from the full list of legal ones. Dealing the maps is included.
fn playouts(play: impl Fn(&mut Catan, Seat, Action, &mut FastChance)) -> Fallible<Run> {
    let (mut chance, mut legal, mut actions) = (FastChance::new(1), Vec::new(), 0);
    let began = cpu_seconds()?;
    for _ in 0..GAMES {
        let mut game = Catan::new(&Options::default(), SeatSet::first_n(4), &mut chance);
        while let Some(seat) = game.due().first() {
            legal.clear();
            game.legal(seat, &mut legal);
            play(
                &mut game,
                seat,
                legal[chance.index(legal.len())],
                &mut chance,
            );
            actions += 1;
        }
        black_box(&game);
    }
    Ok(Run {
        games: GAMES.into(),
        actions: f64::from(actions),
        seconds: cpu_seconds()? - began,
    })
}

fn run_peer(peer: &str) -> Fallible<Run> {
    let output = Command::new(peer).output();
    let output = output.map_err(|error| format!("cannot run {peer}: {error}"))?;
    let words = str::from_utf8(&output.stdout)?.split_whitespace();
    match words.map(str::parse).collect::<Result<Vec<f64>, _>>()?[..] {
        [games, actions, seconds] => Ok(Run {
            games,
            actions,
            seconds,
        }),
        _ => Err(format!("{peer} must print three numbers: games, actions and seconds").into()),
    }
}

fn cpu_seconds() -> Fallible<f64> {
    let nanoseconds = procfs::process::Process::myself()?
        .schedstat()?
        .sum_exec_runtime;
    Ok(nanoseconds as f64 / 1e9)
}
