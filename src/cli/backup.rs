//! `parlor backup` and `parlor restore`

use std::path::PathBuf;

use clap::builder::TypedValueParser;

use super::CommandResult;
use super::passwords::file_parser;
use crate::store::backup::{self, Copied, SetAside};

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

/// For a hidden flag that a related subcommand has. clap would suggest one by its spelling.
pub fn mistaken_for(flag: &'static str) -> impl TypedValueParser<Value = String> {
    move |_: &str| Err::<String, _>(format!("this command takes that as {flag}"))
}

/// For a subcommand that reads a SQLite file.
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
    #[command(flatten)]
    log: MissingLog,
    #[arg(long = "from", hide = true, value_parser = mistaken_for("--db"), value_name = "FILE")]
    _from: Option<String>,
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
    #[arg(long = "to", hide = true, value_parser = mistaken_for("--db"), value_name = "FILE")]
    _to: Option<String>,
}

pub fn back_up(args: &BackupArgs) -> CommandResult {
    let copied = backup::back_up(&args.database.db, &args.to, args.log.without_wal)?;
    report("Backed up", &copied);
    Ok(())
}

pub fn restore(args: &RestoreArgs) -> CommandResult {
    let copied = backup::restore(&args.from, &args.database.db, args.log.without_wal)?;
    report("Restored", &copied);
    Ok(())
}

fn report(done: &str, copied: &Copied) {
    let (contents, from, to) = (copied.contents, copied.from.display(), copied.to.display());
    println!(
        "{done} {from} to {to}, and checked. Players: {}, unfinished tables: {}, records: {}.",
        contents.players, contents.unfinished_tables, contents.records
    );
    match &copied.set_aside {
        Some(SetAside::File(old)) => {
            println!("The file that was there is kept as {}.", old.display())
        }
        Some(SetAside::OnlyLog(log)) => println!(
            "No database was there, only its -wal file, which is kept as {}.",
            log.display()
        ),
        None => {}
    }
}
