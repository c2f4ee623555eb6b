//! The table of how each pairing of gods fares in self-play.

use parlor::internals::games::Budget;
use parlor::internals::games::chance::FastChance;
use parlor::internals::games::santorini::ai::engine::Engine;
use parlor::internals::games::santorini::ai::network::Network;
use parlor::internals::games::santorini::gods::God;
use parlor::internals::games::santorini::pairings::LOPSIDED_FROM;

use crate::sample::Sample;
use crate::{game, opening};

/// A pairing's games are played this many at a time.
const ROUND: usize = 40;
/// A pairing gets no more games once one seat is this sure to win more than `LOPSIDED` of them,
/// in standard errors.
const SURE: f32 = 2.0;
const LOPSIDED: f32 = 0.5 + LOPSIDED_FROM as f32 / 100.0;

#[derive(clap::Args)]
pub struct Settings {
    /// The most games for each pairing and order of seats. A clearly lopsided one gets fewer
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Positions searched for each turn
    #[arg(long, default_value_t = 600)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The table as JSON with one line for each god, and the positions of its games.
pub fn table(network: &Network, settings: &Settings) -> (String, Vec<Sample>) {
    let mut tally = Tally {
        engines: [Engine::new(network)],
        chance: FastChance::new(settings.seed),
        settings,
        samples: Vec::new(),
        games: 0,
    };
    let line = |first: &God| {
        let rivals = God::ALL.iter().filter(|second| first.may_meet(**second));
        let cell =
            |second: &God| format!("\"{}\": {}", second.key(), tally.percent(*first, *second));
        let cells: Vec<_> = rivals.map(cell).collect();
        format!("  \"{}\": {{{}}}", first.key(), cells.join(", "))
    };
    let lines: Vec<_> = God::ALL.iter().map(line).collect();
    println!("{} games", tally.games);
    (format!("{{\n{}\n}}\n", lines.join(",\n")), tally.samples)
}

struct Tally<'a> {
    engines: [Engine<'a>; 1],
    chance: FastChance,
    settings: &'a Settings,
    samples: Vec<Sample>,
    games: usize,
}

impl Tally<'_> {
    /// The percentage of games that `first` wins from the first seat.
    fn percent(&mut self, first: God, second: God) -> u8 {
        let budget = Budget::Nodes(self.settings.nodes);
        let (mut wins, mut games) = (0.0, 0);
        while games < self.settings.games as usize && !is_settled(wins, games) {
            let start = opening::random(first, second, &mut self.chance);
            let game = game::play(
                &mut self.engines,
                start,
                budget,
                &mut self.chance,
                |_, _| false,
            );
            wins += game.result;
            games += 1;
            self.samples.extend(game.samples());
        }
        self.games += games;
        (100.0 * wins / games as f32).round() as u8
    }
}

fn is_settled(wins: f32, games: usize) -> bool {
    if games == 0 || !games.is_multiple_of(ROUND) {
        return false;
    }
    let share = wins / games as f32;
    let error = (LOPSIDED * (1.0 - LOPSIDED) / games as f32).sqrt();
    share.max(1.0 - share) - SURE * error > LOPSIDED
}
