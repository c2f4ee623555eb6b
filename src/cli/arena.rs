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
use crate::tools::arena::{Player, Program, Series, lineups};

/// Further ones are only in the result.
const MAX_ERRORS_SHOWN: usize = 10;
const MAX_PLAYERS: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = game_parser(Registry::default()))]
    game: &'static dyn GameModule,

    /// Separated by commas: random, easy, medium, hard, or the name of a --program. More players than seats play a round robin
    #[arg(
        long,
        required = true,
        value_delimiter = ',',
        num_args = 1,
        value_name = "LIST"
    )]
    players: Vec<String>,

    /// The size of the tables [default: one seat for each player, or the game's usual size if that is too many]
    #[arg(long, value_name = "N")]
    seats: Option<usize>,

    /// How many games to play, rounded up to whole round robins; the players move on by one seat each time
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

    /// How long a program may take to join or to act before it forfeits its game
    #[arg(long, default_value = "10s", value_parser = time, value_name = "TIME")]
    timeout: Duration,

    /// Games played at once [default: one for each core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=1024), value_name = "N")]
    threads: Option<u16>,

    /// Keep the games in this database, so that `parlor --db FILE` shows their replays
    #[arg(long, value_name = "FILE")]
    db: Option<String>,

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
        if players.len() > MAX_PLAYERS {
            return Err(format!("--players may name {MAX_PLAYERS} at most"));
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

    fn seats(&self, players: usize) -> Result<usize, String> {
        let (title, (least, most)) = (self.game.title(), self.game.seats().into_inner());
        let takes = match least == most {
            true => format!("{title} takes {most} players"),
            false => format!("{title} takes {least} to {most} players"),
        };
        match self.seats {
            _ if players < least => Err(format!("{takes}, and --players names {players}")),
            None if players > most => Ok(self.game.default_seats()),
            None => Ok(players),
            Some(seats) if !(least..=most).contains(&seats) => {
                Err(format!("{takes}, and --seats is {seats}"))
            }
            Some(seats) if seats > players => Err(format!(
                "--seats is {seats}, and --players names only {players}"
            )),
            Some(seats) => Ok(seats),
        }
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
        let seats = self.seats(players.len())?;
        let options = self.game.complete_options(Some(&Json::of(&options)), seats);
        let lineups = lineups(players.len(), seats);
        let game_count = self.games.checked_next_multiple_of(lineups.len() as u64);
        Ok(Series {
            game: self.game,
            options: options.map_err(|error| error.describe("options"))?,
            players,
            lineups,
            game_count: game_count.ok_or("--games is too large")?,
            seed: self.seed.unwrap_or_else(|| rand::random::<u32>().into()),
            budget: self.nodes.map_or(time, Budget::Nodes),
            timeout: self.timeout,
            threads: self.threads.map_or_else(cores, usize::from),
            db: self.db.clone(),
        })
    }
}

pub fn run(args: &Args, games: &Registry) -> CommandResult {
    let series = args.series()?;
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} left  {wide_msg}")?;
    let bar = ProgressBar::new(series.game_count).with_style(style);
    bar.enable_steady_tick(Duration::from_millis(250));
    let mut errors_shown = 0;
    let report = series.play(games, |report, errors| {
        bar.set_position(report.games);
        bar.set_message(report.score());
        for error in errors.iter().take(MAX_ERRORS_SHOWN - errors_shown) {
            errors_shown += 1;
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
