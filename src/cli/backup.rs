//! `parlor backup` and `parlor restore`

use std::path::PathBuf;

use super::CommandResult;
use super::passwords::file_parser;
use crate::store::backup::{self, Copied};

#[derive(clap::Args)]
struct Database {
    /// The server's SQLite file
    #[arg(
        long,
        env = "PARLOR_DB",
        default_value = "parlor.db",
        hide_env_values = true,
        value_name = "FILE"
    )]
    db: String,
}

/// For a subcommand that reads the files of a stopped server.
#[derive(clap::Args)]
pub struct MissingLog {
    /// Accept a file that lacks its -wal file, and so its latest games
    #[arg(long)]
    pub without_wal: bool,
}

#[derive(clap::Args)]
pub struct BackupArgs {
    #[command(flatten)]
    database: Database,
    /// The backup. An earlier one is replaced once the new one is whole
    #[arg(long, value_parser = file_parser(), value_name = "FILE")]
    to: PathBuf,
}

#[derive(clap::Args)]
pub struct RestoreArgs {
    /// The backup
    #[arg(long, value_parser = file_parser(), value_name = "FILE")]
    from: PathBuf,
    #[command(flatten)]
    database: Database,
    #[command(flatten)]
    log: MissingLog,
}

pub fn back_up(args: &BackupArgs) -> CommandResult {
    report("Backed up", &backup::back_up(&args.database.db, &args.to)?);
    Ok(())
}

pub fn restore(args: &RestoreArgs) -> CommandResult {
    let copied = backup::restore(&args.from, &args.database.db, args.log.without_wal)?;
    report("Restored", &copied);
    Ok(())
}

fn report(done: &str, copied: &Copied) {
    let (contents, to) = (copied.contents, copied.to.display());
    println!(
        "{done} to {to}, and checked. Players: {}, unfinished tables: {}, records: {}.",
        contents.players, contents.unfinished_tables, contents.records
    );
    if let Some(old) = &copied.set_aside {
        println!("The file that was there is kept as {}.", old.display());
    }
}
