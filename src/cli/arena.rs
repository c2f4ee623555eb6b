//! `parlor arena`

use std::io::{self, Write};
use std::num::NonZero;
use std::time::Duration;

use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Map, Value};

use super::Outcome;
use crate::config::time;
use crate::games::{Budget, GameId};
use crate::protocol::Json;
use crate::tools::arena::{Player, Program, Tournament};

/// After this many unfinished games, further ones are only counted.
const FAULTS_SHOWN: u64 = 10;

#[derive(clap::Args)]
pub struct Args {
    /// catan or santorini
    game: GameId,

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

    /// A rule option, such as gods=none or points_to_win=5, or a JSON object of them; may be repeated
    #[arg(long = "option", alias = "options", value_parser = option, value_name = "NAME=VALUE")]
    options: Vec<Map<String, Value>>,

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

fn option(text: &str) -> Result<Map<String, Value>, String> {
    if text.trim_start().starts_with('{') {
        return serde_json::from_str(text)
            .map_err(|error| format!("it is no JSON object: {error}"));
    }
    let (name, value) = text
        .split_once('=')
        .ok_or("write a name and a value, such as gods=none")?;
    let value = serde_json::from_str(value).unwrap_or_else(|_| value.trim().into());
    Ok(Map::from_iter([(name.trim().replace('-', "_"), value)]))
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

    fn tournament(&self) -> Result<Tournament, String> {
        let options: Map<_, _> = self.options.clone().into_iter().flatten().collect();
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        let time = Budget::Time(Duration::from_millis(self.think_ms.into()));
        Ok(Tournament {
            game: self.game,
            options: Json::of(&options),
            players: self.players()?,
            games: self.games,
            seed: self.seed.unwrap_or_else(|| rand::random::<u32>().into()),
            budget: self.nodes.map_or(time, Budget::Nodes),
            patience: self.timeout,
            threads: self.threads.map_or_else(cores, usize::from),
        })
    }
}

pub fn run(args: &Args) -> Outcome {
    let tournament = args.tournament()?;
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} left  {wide_msg}")?;
    let bar = ProgressBar::new(tournament.games).with_style(style);
    bar.enable_steady_tick(Duration::from_millis(250));
    let report = tournament.play(|report, error| {
        bar.set_position(report.games);
        bar.set_message(report.score());
        if let Some(error) = error.filter(|_| report.unfinished <= FAULTS_SHOWN) {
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
