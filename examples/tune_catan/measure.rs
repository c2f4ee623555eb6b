//! Matches and samples that measure the bots. The same arguments give the same figures.

use clap::value_parser;
use parlor::internals::games::catan::Catan;
use parlor::internals::games::catan::training::{
    Bot, GameResult, LopsidedTrader, Mean, Net, Player, Series, answers_to_two_for_one,
};
use parlor::internals::games::{Level, Seat};

#[derive(clap::Args)]
pub struct Matches {
    /// The level in the other seats.
    #[arg(long, default_value = "hard")]
    against: Level,
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u8).range(2..=6))]
    players: u8,
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u64).range(2..))]
    games: u64,
    /// Positions searched for one decision.
    #[arg(long, default_value_t = 1000)]
    pub nodes: u64,
    /// The same for the other seats [default: as --nodes]
    #[arg(long)]
    rival_nodes: Option<u64>,
    /// Judges each of the challenger's moves by this many rollouts of three rounds.
    #[arg(long, default_value_t = 0)]
    judge_rollouts: u32,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

impl Matches {
    pub fn play<P: Player + 'static>(
        &self,
        challenger: impl Fn(&Catan, Seat) -> P,
    ) -> Vec<GameResult> {
        let series = Series {
            players: self.players.into(),
            games: self.games,
            first_seed: u64::from(self.seed) << 32,
            judge: Net::trained(),
            judge_rollouts: self.judge_rollouts,
        };
        let nodes = self.rival_nodes.unwrap_or(self.nodes);
        series.play(
            |game, seat| Box::new(challenger(game, seat)),
            |game, seat| Box::new(Bot::of_level(self.against, nodes, game, seat)),
        )
    }

    pub fn run_lopsided(&self) {
        let play =
            |trades| self.play(|game, seat| LopsidedTrader::new(trades, self.nodes, game, seat));
        let baseline = play(false);
        report("no trades", &baseline, None);
        report("lopsided offers", &play(true), Some(&baseline));
    }
}

pub fn report(name: &str, results: &[GameResult], baseline: Option<&[GameResult]>) {
    let mean = |field: fn(&GameResult) -> f32| Mean::of(results.iter().map(field));
    let lead = baseline.map(|baseline| format!(", a lead of {}", Mean::lead(results, baseline)));
    let moves = Some(mean(|result| result.move_gain)).filter(|moves| moves.margin > 0.0);
    let moves = moves.map(|moves| format!(". Its moves are worth {moves}"));
    println!(
        "{name}: wins {}, less luck {}{}. In a game: {:.1} proposals, {:.1} trades, {:+.2} cards, worth {}{}",
        mean(|result| result.win),
        mean(|result| result.win_less_luck),
        lead.unwrap_or_default(),
        mean(|result| result.proposals).value,
        mean(|result| result.trades).value,
        mean(|result| result.cards_gained).value,
        mean(|result| result.trade_gain),
        moves.unwrap_or_default(),
    );
}

#[derive(clap::Args)]
pub struct Offers {
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    positions: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Offers {
    pub fn run(&self) {
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            let answers = answers_to_two_for_one(level, self.positions, self.seed);
            println!(
                "{level} accepts {}, counters {} and declines {}",
                answers.accepted, answers.countered, answers.declined
            );
        }
    }
}
