//! Matches and samples that measure the bots. The same arguments give the same figures.

use clap::value_parser;
use parlor::internals::games::catan::Catan;
use parlor::internals::games::catan::training::{
    Bot, GameResult, LopsidedTrader, Mean, Net, Player, Series, Settings, answers_to_two_for_one,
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
    nodes: u64,
    /// The same for the other seats [default: as --nodes]
    #[arg(long)]
    rival_nodes: Option<u64>,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

impl Matches {
    fn play<P: Player + 'static>(&self, challenger: impl Fn(&Catan, Seat) -> P) -> Vec<GameResult> {
        let series = Series {
            players: self.players.into(),
            games: self.games,
            first_seed: u64::from(self.seed) << 32,
            judge: Net::trained(),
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

fn report(name: &str, results: &[GameResult], baseline: Option<&[GameResult]>) {
    let mean = |field: fn(&GameResult) -> f32| Mean::of(results.iter().map(field));
    let lead = baseline.map(|baseline| format!(", a lead of {}", Mean::lead(results, baseline)));
    println!(
        "{name}: wins {}, less luck {}{}. In a game: {:.1} proposals, {:.1} trades, {:+.2} cards, worth {}",
        mean(|result| result.win),
        mean(|result| result.win_less_luck),
        lead.unwrap_or_default(),
        mean(|result| result.proposals).value,
        mean(|result| result.trades).value,
        mean(|result| result.cards_gained).value,
        mean(|result| result.trade_gain),
    );
}

#[derive(clap::Args)]
pub struct Tuning {
    /// Each is one challenger, such as net_weight=4,candidates=4. The names are in settings.rs.
    #[arg(value_parser = parse_changes)]
    changes: Vec<(String, Settings)>,
    #[command(flatten)]
    matches: Matches,
}

fn parse_changes(text: &str) -> Result<(String, Settings), String> {
    let mut settings = serde_json::json!(Settings::HARD);
    for change in text.split(',') {
        let (name, value) = change.split_once('=').ok_or("write it as NAME=VALUE")?;
        settings[name.trim()] = serde_json::from_str(value)
            .map_err(|_| format!("{value:?} is not a number, true or false"))?;
    }
    let settings = serde_json::from_value(settings).map_err(|error| error.to_string())?;
    Ok((text.to_owned(), settings))
}

impl Tuning {
    pub fn run(&self) {
        let (net, nodes) = (Net::trained(), self.matches.nodes);
        let play = |settings| {
            (self.matches).play(|game, seat| Bot::with(settings, net, nodes, game, seat))
        };
        let baseline = play(Settings::HARD);
        report("hard", &baseline, None);
        for (name, settings) in &self.changes {
            report(name, &play(*settings), Some(&baseline));
        }
    }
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
