//! The links and the telnet command by which people reach this server.

use super::command::words::typed;
use super::screen::Screen;
use crate::config::Config;
use crate::games::text::message;
use crate::net::dialects::Out;
use crate::protocol::{TableId, TournamentId};

pub struct Links {
    /// Without a slash at its end.
    pub url: String,
    /// `None` if others cannot reach the port.
    telnet: Option<String>,
    members_only: bool,
}

impl Links {
    pub fn new(config: &Config) -> Self {
        let telnet = config.telnet_address();
        Self {
            url: config.web_address(),
            telnet: telnet.map(|(host, port)| format!("telnet {host} {port}")),
            members_only: config.join_code.is_some(),
        }
    }

    /// For somebody who has reached the port already.
    pub fn telnet_command(&self) -> &str {
        self.telnet.as_deref().unwrap_or("telnet")
    }

    pub fn show_invitation(&self, table: TableId, out: &mut Out) {
        self.invite_to(
            &format!("t/{table}"),
            &format!("{} {table}", typed("join", out.language())),
            out,
        );
    }

    pub fn show_tournament(&self, id: TournamentId, out: &mut Out) {
        self.invite_to(
            &format!("tournament/{id}"),
            &format!("{} {id}", typed("tournament", out.language())),
            out,
        );
    }

    fn invite_to(&self, page: &str, command: &str, out: &mut Out) {
        out.say(match self.telnet {
            Some(_) => message!(out, "invite-link-or-telnet"),
            None => message!(out, "invite-link"),
        });
        out.link(&format!("{}/{page}", self.url));
        if let Some(telnet) = &self.telnet {
            out.narrate(message!(out, "invite-telnet", telnet, command));
        }
        if self.members_only {
            out.say(message!(out, "invite-join-code"));
        }
    }

    pub fn show_link_code(&self, code: &str, out: &mut Out) {
        out.say(message!(out, "link-code", code));
        self.show_use_of(code, out);
    }

    pub fn show_recovery_code(&self, code: &str, out: &mut Out) {
        out.say(message!(out, "recovery-code", code));
        out.say(message!(out, "recovery-save"));
        self.show_use_of(code, out);
    }

    fn show_use_of(&self, code: &str, out: &mut Out) {
        out.say(message!(out, "code-use"));
        out.link(&format!("{}/link#{code}", self.url));
        if let Some(telnet) = &self.telnet {
            out.narrate(telnet);
        }
        out.say(message!(out, "code-secret"));
    }

    pub fn show_replay(&self, table: TableId, out: &mut Out) {
        out.say(message!(out, "replay-link"));
        out.link(&format!("{}/replay/{table}", self.url));
    }
}
