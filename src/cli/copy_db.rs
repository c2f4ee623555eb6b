//! `parlor copy-db`

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::CommandResult;
use super::backup::{MissingLog, mistaken_for};
use super::passwords::file_parser;
use crate::games::Registry;
use crate::server::old_result;
use crate::store::copy::{Progress, copy};

const PROGRESS_INTERVAL: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Args {
    /// The SQLite file, whose server must be stopped. It is only read
    #[arg(long, default_value = "parlor.db", value_parser = file_parser(), value_name = "FILE")]
    from: PathBuf,
    /// The postgres:// URL of a database that holds no players or games yet
    #[arg(long, env = "PARLOR_DB", hide_env_values = true, value_name = "URL")]
    to: String,
    #[command(flatten)]
    log: MissingLog,
    #[arg(long = "db", hide = true, value_parser = mistaken_for("--from or --to"), value_name = "DB")]
    _db: Option<String>,
}

pub fn run(args: &Args, games: &Registry) -> CommandResult {
    let mut shown_at = Instant::now();
    let mut show = |progress| match progress {
        Progress::Checking => eprintln!("Checking {}", args.from.display()),
        Progress::Copying { kind, done, total } => {
            if done == 0 || shown_at.elapsed() >= PROGRESS_INTERVAL {
                eprintln!("Copying {kind}: {done} of {total}");
                shown_at = Instant::now();
            }
        }
        Progress::Committing => eprintln!("Committing"),
    };
    let (may_lack_log, old_result) = (args.log.without_wal, old_result(games));
    for (kind, rows) in copy(&args.from, &args.to, may_lack_log, &old_result, &mut show)? {
        println!("{rows:>10} {kind}");
    }
    println!("Copied. Start the server with this URL as --db.");
    Ok(())
}
