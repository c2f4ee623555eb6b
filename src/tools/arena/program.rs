//! The name and the command line of an outside program.

use std::net::SocketAddr;
use std::process::Command;
use std::str::FromStr;

use crate::games::Level;
use crate::protocol::TableId;

const PLACEHOLDERS: [&str; 3] = ["{host}", "{port}", "{table}"];

#[derive(Clone, Debug)]
pub struct Program {
    pub name: String,
    executable: String,
    arguments: Vec<String>,
}

impl FromStr for Program {
    type Err = String;

    /// Reads `NAME=COMMAND`, whose command is split as a shell would.
    fn from_str(text: &str) -> Result<Self, String> {
        const USAGE: &str = "write a name and a command, such as mine='python3 bot.py'";
        let (name, command) = text.split_once('=').ok_or(USAGE)?;
        let name = name.trim();
        if name.is_empty() || name.contains([',', ' ']) {
            return Err(USAGE.to_owned());
        }
        if name.parse::<Level>().is_ok() {
            return Err(format!(
                "{name} is a built-in level: give the program another name"
            ));
        }
        let mut words = shlex::split(command)
            .ok_or("the command has an unclosed quote")?
            .into_iter();
        let executable = words.next().ok_or(USAGE)?;
        let mut arguments: Vec<_> = words.collect();
        if !PLACEHOLDERS
            .iter()
            .any(|placeholder| command.contains(placeholder))
        {
            arguments.extend(PLACEHOLDERS.map(str::to_owned));
        }
        Ok(Self {
            name: name.to_owned(),
            executable,
            arguments,
        })
    }
}

impl Program {
    /// The command that plays at `table`, with the placeholders filled in.
    pub(super) fn command(&self, server: SocketAddr, table: TableId) -> Command {
        let values = [
            server.ip().to_string(),
            server.port().to_string(),
            table.to_string(),
        ];
        let filled = self.arguments.iter().map(|argument| {
            let pairs = PLACEHOLDERS.iter().zip(&values);
            pairs.fold(argument.clone(), |text, (placeholder, value)| {
                text.replace(placeholder, value)
            })
        });
        let mut command = Command::new(&self.executable);
        command.args(filled);
        command
    }
}
