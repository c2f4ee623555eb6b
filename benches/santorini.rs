//! The speed of Santorini's turn generator, search and slowest decisions, on one thread.
//!
//! `cargo bench --features unstable-internals --bench santorini -- [PEER]`
//!
//! `PEER` is another engine's perft, run as `PEER HEIGHTS OWN OWN ENEMY ENEMY DEPTH` with 25 digits
//! and four squares. It prints its count.

use std::error::Error;
use std::hint::black_box;
use std::ops::ControlFlow::Continue;
use std::process::Command;
use std::time::{Duration, Instant};

use parlor::internals::games::chance::FastChance;
use parlor::internals::games::santorini::Santorini;
use parlor::internals::games::santorini::ai::engine::{Engine, Reach};
use parlor::internals::games::santorini::ai::network::{MAX_SCORE, Network};
use parlor::internals::games::santorini::gods::God;
use parlor::internals::games::santorini::inspect::PositionInput;
use parlor::internals::games::santorini::position::Position;
use parlor::internals::games::{Brain, Budget, Game, Level, Opponents, Seat, SeatSet, Viewer};
use serde_json::json;

type Fallible<T> = Result<T, Box<dyn Error>>;

const ROUNDS: usize = 3;
const SEARCH_NODES: u64 = 1_000_000;
/// So small that a decision's time is the work outside its budget.
const SMALL_BUDGET: Budget = Budget::Nodes(300);

struct Case {
    name: &'static str,
    heights: &'static str,
    workers: [&'static str; 4],
    depth: usize,
}

const CASES: [Case; 2] = [
    Case {
        name: "opening",
        heights: "0000000000000000000000000",
        workers: ["A1", "B3", "D3", "E5"],
        depth: 5,
    },
    Case {
        name: "middlegame",
        heights: "0121001322114100221000110",
        workers: ["B2", "D4", "D2", "B4"],
        depth: 5,
    },
];

impl Case {
    fn position(&self) -> Fallible<Position> {
        let workers = [&self.workers[..2], &self.workers[2..]];
        let input: PositionInput =
            serde_json::from_value(json!({"heights": self.heights, "workers": workers}))?;
        Ok(*input.game()?.position())
    }

    fn peer_perft(&self, peer: &str) -> Fallible<u64> {
        let output = Command::new(peer)
            .arg(self.heights)
            .args(self.workers)
            .arg(self.depth.to_string())
            .output();
        let output = output.map_err(|error| format!("cannot run {peer}: {error}"))?;
        Ok(str::from_utf8(&output.stdout)?.trim().parse()?)
    }
}

/// The CPU seconds of this process and of its ended children, as Linux counts them.
fn cpu_seconds() -> Fallible<f64> {
    let stat = procfs::process::Process::myself()?.stat()?;
    let ticks = (stat.utime + stat.stime) as f64 + (stat.cutime + stat.cstime) as f64;
    Ok(ticks / procfs::ticks_per_second() as f64)
}

/// What `work` counted, and how many millions that is a CPU second.
fn measure(work: impl FnOnce() -> Fallible<u64>) -> Fallible<(u64, f64)> {
    let began = cpu_seconds()?;
    let count = work()?;
    Ok((count, count as f64 / (cpu_seconds()? - began) / 1e6))
}

fn median(mut rates: Vec<f64>) -> f64 {
    rates.sort_by(f64::total_cmp);
    rates[rates.len() / 2]
}

fn perft(case: &Case, peer: Option<&str>) -> Fallible<()> {
    let position = case.position()?;
    let (mut ours, mut theirs, mut leaves) = (Vec::new(), Vec::new(), 0);
    for _ in 0..ROUNDS {
        let rate;
        (leaves, rate) = measure(|| Ok(black_box(position).perft(case.depth)))?;
        ours.push(rate);
        if let Some(peer) = peer {
            let (peer_leaves, rate) = measure(|| case.peer_perft(peer))?;
            if peer_leaves != leaves {
                return Err(format!("the peer counts {peer_leaves} leaves, not {leaves}").into());
            }
            theirs.push(rate);
        }
    }
    let ours = median(ours);
    println!(
        "{}: perft {} has {leaves} leaves, at {ours:.0} M/s",
        case.name, case.depth
    );
    if peer.is_some() {
        let theirs = median(theirs);
        println!(
            "{}: the peer makes {theirs:.0} M/s, so the ratio is {:.2}",
            case.name,
            ours / theirs
        );
    }
    Ok(())
}

fn search(case: &Case) -> Fallible<()> {
    let position = case.position()?;
    let mut options = Vec::new();
    let _ = position.each_turn(|turn| {
        options.push(position.after(turn));
        Continue(())
    });
    let (mut engine, mut depth) = (Engine::new(Network::built_in()), 0);
    let (nodes, rate) = measure(|| {
        let result = engine.rank(&options, Budget::Nodes(SEARCH_NODES), Reach::UNLIMITED);
        if result.score.abs() > MAX_SCORE {
            return Err("the search solved the position before its nodes were spent".into());
        }
        depth = result.depth;
        Ok(SEARCH_NODES)
    })?;
    println!(
        "{}: {nodes} nodes reach {depth} turns deep, at {rate:.1} M/s",
        case.name
    );
    Ok(())
}

/// The longest that `hard` takes for a decision with `god`, in one game against each rival.
fn slowest_decision(god: God) -> Fallible<Duration> {
    let (mut slowest, mut chance) = (Duration::ZERO, FastChance::new(god as u64));
    for rival in God::ALL.iter().filter(|rival| god.may_meet(**rival)) {
        let options = serde_json::from_value(json!({"gods": [god, rival]}))?;
        let mut game = Santorini::new(&options, SeatSet::first_n(2), &mut chance);
        let mut brains =
            [0, 1].map(|seat| Santorini::brain(Level::Hard, Seat::new(seat), &game.setup(), 1));
        while game.outcome().is_none() {
            let (mover, view, mut legal) = (game.mover(), game.view(Viewer::Spectator), Vec::new());
            game.legal(mover, &mut legal);
            let timed = |brain: &mut dyn Brain<Santorini>| {
                let began = Instant::now();
                (brain.decide(&view, &legal, SMALL_BUDGET), began.elapsed())
            };
            let (action, mut took) = timed(&mut *brains[mover.index()]);
            // A decision that looks slowest is timed again, in case another process delayed it.
            for _ in 0..ROUNDS {
                if mover.index() == 0 && took > slowest {
                    let mut again = Santorini::brain(Level::Hard, mover, &game.setup(), 1);
                    took = took.min(timed(&mut *again).1);
                }
            }
            if mover.index() == 0 {
                slowest = slowest.max(took);
            }
            game.apply(mover, action, &mut chance, &mut |_| ())?;
        }
    }
    Ok(slowest)
}

fn main() -> Fallible<()> {
    let peer = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'));
    // The middlegame is a forced result, which a search finds too soon to be timed.
    search(&CASES[0])?;
    for case in &CASES {
        perft(case, peer.as_deref())?;
    }
    for god in God::ALL {
        let millis = slowest_decision(*god)?.as_secs_f64() * 1e3;
        println!("{god}: the slowest decision takes {millis:.1} ms");
    }
    Ok(())
}
