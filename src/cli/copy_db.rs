//! `parlor copy-db`

use std::path::PathBuf;

use super::CommandResult;
use crate::games::Registry;
use crate::server::old_result;

#[derive(clap::Args)]
pub struct Args {
    /// The SQLite file, whose server must be stopped
    #[arg(long, default_value = "parlor.db", value_name = "FILE")]
    from: PathBuf,
    /// The postgres:// URL of a database that holds no players or games yet
    #[arg(long, env = "PARLOR_DB", hide_env_values = true, value_name = "URL")]
    to: String,
}

pub fn run(args: &Args, games: &Registry) -> CommandResult {
    for (kind, rows) in crate::store::copy(&args.from, &args.to, &old_result(games))? {
        println!("{rows:>10} {kind}");
    }
    println!("Copied. Start the server with this URL as --db.");
    Ok(())
}
