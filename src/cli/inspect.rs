//! `parlor inspect`

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Outcome;
use crate::games::{GameKind, Inspect, with_game};
use crate::protocol::{Code, Json, parse_payload};

#[derive(clap::Args)]
pub struct Args {
    /// catan or santorini
    game: GameKind,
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
            Box::new(BufReader::new(File::open(path).map_err(|fault| {
                format!("cannot read {}: {fault}", path.display())
            })?))
        }
        _ => Box::new(io::stdin().lock()),
    };
    let mut faulty = 0;
    for (number, line) in (1..).zip(input.split(b'\n')) {
        let Some(row) = with_game!(args.game, G => answer::<G>(&line?)) else {
            continue;
        };
        if let Finding::Error(fault) = &row.result {
            eprintln!("parlor: line {number}: {fault}");
            faulty += 1;
        }
        match writeln!(io::stdout(), "{}", Json::of(&row).text()) {
            Err(fault) if fault.kind() == io::ErrorKind::BrokenPipe => break,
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
fn answer<G: Inspect>(line: &[u8]) -> Option<Row> {
    let faulty = |fault| {
        Some(Row {
            id: None,
            result: Finding::Error(fault),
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
        Err(fault) => return faulty(format!("each line must be one JSON object: {fault}")),
    };
    let id = serde_json::from_str::<Labelled>(line)
        .ok()
        .and_then(|labelled| labelled.id);
    let position =
        parse_payload("position", &json, Code::BadRequest).map_err(|failure| failure.message);
    let result = position
        .and_then(G::inspect)
        .map_or_else(Finding::Error, |answer| Finding::Answer(Json::of(&answer)));
    Some(Row { id, result })
}
