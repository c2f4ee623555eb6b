//! `--join-code` on the command line.

use clap::{ArgAction, ArgMatches};

use crate::config::JoinCode;

/// For a subcommand that is a client of a server.
#[derive(clap::Args)]
pub struct ClientArgs {
    /// For a server that is for members only
    #[arg(
        long,
        env = "PARLOR_JOIN_CODE",
        hide_env_values = true,
        action = ArgAction::Append,
        value_name = "WORD"
    )]
    pub join_code: Option<String>,
}

/// A script may repeat the code. Two codes are refused, because only one of them would work.
pub fn check_repeats(matches: &ArgMatches) -> Result<(), &'static str> {
    let matches = matches.subcommand().map_or(matches, |(_, own)| own);
    let given = matches.try_get_raw("join_code").ok().flatten();
    let mut given = given
        .into_iter()
        .flatten()
        .map(|code| code.to_string_lossy());
    let first = given.next().map(|code| code.parse::<JoinCode>());
    given.try_for_each(|other| match &first {
        Some(Ok(first)) if first.matches(&other) => Ok(()),
        _ => Err("--join-code was given with different codes, and a server has only one"),
    })
}
