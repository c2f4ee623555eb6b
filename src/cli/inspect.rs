//! `parlor inspect`

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;

use super::CommandResult;
use super::game_args::game_parser;
use crate::games::{GameModule, Json, Registry};
use crate::tools::inspect::{self, RowResult};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = game_parser(Registry::default()))]
    game: &'static dyn GameModule,
    /// One position a line [default: standard input]
    file: Option<PathBuf>,
}

pub fn run(args: &Args) -> CommandResult {
    let input: Box<dyn BufRead> = match &args.file {
        Some(path) if path.as_os_str() != "-" => {
            Box::new(BufReader::new(File::open(path).map_err(|error| {
                format!("cannot read {}: {error}", path.display())
            })?))
        }
        _ => Box::new(io::stdin().lock()),
    };
    let mut errors = 0;
    for (number, line) in (1..).zip(input.split(b'\n')) {
        let Some(row) = inspect::answer(args.game, &line?) else {
            continue;
        };
        if let RowResult::Error(error) = &row.result {
            eprintln!("parlor: line {number}: {error}");
            errors += 1;
        }
        match writeln!(io::stdout(), "{}", Json::of(&row).text()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            written => written?,
        }
    }
    if errors == 0 {
        Ok(())
    } else {
        Err(format!("{errors} of the lines could not be answered").into())
    }
}
