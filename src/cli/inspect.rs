//! `parlor inspect`

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Outcome;
use crate::games::{GameId, GameModule, Registry};
use crate::protocol::Json;

#[derive(clap::Args)]
pub struct Args {
    /// catan or santorini
    game: GameId,
    /// One position a line [default: standard input]
    file: Option<PathBuf>,
}

#[derive(Deserialize)]
struct Labelled {
    id: Option<Json>,
}

#[derive(Serialize)]
struct Row {
    id: Option<Json>,
    #[serde(flatten)]
    result: Finding,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Finding {
    Answer(Json),
    Error(String),
}

pub fn run(args: &Args) -> Outcome {
    let input: Box<dyn BufRead> = match &args.file {
        Some(path) if path.as_os_str() != "-" => {
            Box::new(BufReader::new(File::open(path).map_err(|error| {
                format!("cannot read {}: {error}", path.display())
            })?))
        }
        _ => Box::new(io::stdin().lock()),
    };
    let game = Registry::built_in().get(args.game)?;
    let mut faulty = 0;
    for (number, line) in (1..).zip(input.split(b'\n')) {
        let Some(row) = answer(game, &line?) else {
            continue;
        };
        if let Finding::Error(error) = &row.result {
            eprintln!("parlor: line {number}: {error}");
            faulty += 1;
        }
        match writeln!(io::stdout(), "{}", Json::of(&row).text()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            written => written?,
        }
    }
    if faulty == 0 {
        Ok(())
    } else {
        Err(format!("{faulty} of the lines could not be answered").into())
    }
}

/// `None` for a blank line.
fn answer(game: &dyn GameModule, line: &[u8]) -> Option<Row> {
    let faulty = |error| {
        Some(Row {
            id: None,
            result: Finding::Error(error),
        })
    };
    let Ok(line) = str::from_utf8(line) else {
        return faulty("it is not UTF-8: save the file in that encoding".to_owned());
    };
    let line = line.trim_start_matches('\u{feff}').trim();
    let json: Json = match serde_json::from_str(line) {
        _ if line.is_empty() => return None,
        Ok(json) if line.starts_with('{') => json,
        Ok(_) => return faulty("each line must be one JSON object".to_owned()),
        Err(error) => return faulty(format!("each line must be one JSON object: {error}")),
    };
    let id = serde_json::from_str::<Labelled>(line)
        .ok()
        .and_then(|labelled| labelled.id);
    let result = game
        .inspect(&json)
        .map_or_else(Finding::Error, Finding::Answer);
    Some(Row { id, result })
}
