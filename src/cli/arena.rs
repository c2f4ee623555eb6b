//! `parlor arena`

use std::io::{self, Write};
use std::num::NonZero;
use std::time::Duration;

use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};

use super::CommandResult;
use super::game_args::{Options, game_parser, options_parser};
use crate::config::time;
use crate::games::{Budget, GameModule, Json, Registry};
use crate::tools::arena::{Player, Program, Series};

/// After this many unfinished games, further ones are only counted.
const MAX_ERRORS_SHOWN: u64 = 10;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = game_parser(Registry::default()))]
    game: &'static dyn GameModule,

    /// One for each seat, separated by commas: random, easy, medium, hard, or the name of a --program
    #[arg(
        long,
        required = true,
        value_delimiter = ',',
        num_args = 1,
        value_name = "LIST"
    )]
    players: Vec<String>,

    /// How many games to play; the players move on by one seat after each
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u64).range(1..), value_name = "N")]
    games: u64,

    /// Fixes the luck of the games and of the built-in bots [default: a new one, which is shown]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// The most that a built-in bot thinks about one decision
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..), value_name = "MS")]
    think_ms: u32,

    /// Positions searched for one decision, in place of --think-ms; it makes a run reproducible
    #[arg(long, value_parser = value_parser!(u64).range(1..), value_name = "K")]
    nodes: Option<u64>,

    #[arg(long = "option", alias = "options", value_parser = options_parser(Registry::default()), value_name = "NAME=VALUE")]
    options: Vec<Options>,

    /// An outside program, such as mine='python3 bot.py'. It is run for each game with a host, a
    /// port and a table: as its last arguments, or in place of {host}, {port} and {table}
    #[arg(long = "program", value_name = "NAME=COMMAND")]
    programs: Vec<Program>,

    /// How long a program may take to join or to act before its game counts as unfinished
    #[arg(long, default_value = "10s", value_parser = time, value_name = "TIME")]
    timeout: Duration,

    /// Games played at once [default: one for each core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=1024), value_name = "N")]
    threads: Option<u16>,

    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    fn players(&self) -> Result<Vec<Player>, String> {
        let names = self
            .players
            .iter()
            .map(|name| name.trim())
            .filter(|name| !name.is_empty());
        let players = names
            .map(|name| self.player(name))
            .collect::<Result<Vec<_>, _>>()?;
        let seats = self.game.seats();
        if !seats.contains(&players.len()) {
            let (least, most) = seats.into_inner();
            let needed = if least == most {
                format!("{most}")
            } else {
                format!("{least} to {most}")
            };
            let (title, count) = (self.game.title(), players.len());
            return Err(format!(
                "{title} takes {needed} players, and --players names {count}"
            ));
        }
        for Program { name, .. } in &self.programs {
            if !players.iter().any(|player| player.name() == name) {
                return Err(format!(
                    "the program {name} has no seat: name it in --players"
                ));
            }
        }
        Ok(players)
    }

    fn player(&self, name: &str) -> Result<Player, String> {
        let mut named = self
            .programs
            .iter()
            .filter(|program| program.name.eq_ignore_ascii_case(name));
        match (named.next(), named.next()) {
            (Some(program), None) => Ok(Player::Outside(program.clone())),
            (Some(_), Some(_)) => Err(format!("two programs are called {name}: rename one")),
            (None, _) => name
                .parse()
                .map(Player::BuiltIn)
                .map_err(|error| format!("{error}, or add --program NAME=COMMAND")),
        }
    }

    fn series(&self) -> Result<Series, String> {
        let options: Options = self.options.clone().into_iter().flatten().collect();
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        let time = Budget::Time(Duration::from_millis(self.think_ms.into()));
        let players = self.players()?;
        let options = self
            .game
            .complete_options(Some(&Json::of(&options)), players.len());
        Ok(Series {
            game: self.game,
            options: options.map_err(|error| error.describe("options"))?,
            players,
            game_count: self.games,
            seed: self.seed.unwrap_or_else(|| rand::random::<u32>().into()),
            budget: self.nodes.map_or(time, Budget::Nodes),
            timeout: self.timeout,
            threads: self.threads.map_or_else(cores, usize::from),
        })
    }
}

pub fn run(args: &Args, games: &Registry) -> CommandResult {
    let series = args.series()?;
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} left  {wide_msg}")?;
    let bar = ProgressBar::new(series.game_count).with_style(style);
    bar.enable_steady_tick(Duration::from_millis(250));
    let report = series.play(games, |report, error| {
        bar.set_position(report.games);
        bar.set_message(report.score());
        if let Some(error) = error.filter(|_| report.unfinished <= MAX_ERRORS_SHOWN) {
            bar.suspend(|| eprintln!("parlor: {error}"));
        }
    });
    bar.finish_and_clear();
    let report = report?;
    let text = if args.json {
        Json::of(&report).text().to_owned()
    } else {
        report.to_string()
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}
