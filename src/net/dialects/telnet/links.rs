//! The links and the telnet command by which people reach this server.

use super::screen::Screen;
use crate::config::Config;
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
        self.invite_to(&format!("t/{table}"), &format!("join {table}"), out);
    }

    pub fn show_tournament(&self, id: TournamentId, out: &mut Out) {
        self.invite_to(
            &format!("tournament/{id}"),
            &format!("tournament {id}"),
            out,
        );
    }

    fn invite_to(&self, page: &str, command: &str, out: &mut Out) {
        out.say(match self.telnet {
            Some(_) => "Friends come by this link, or by telnet:",
            None => "Friends come by this link:",
        });
        out.link(&format!("{}/{page}", self.url));
        if let Some(telnet) = &self.telnet {
            out.narrate(format!("{telnet}, and then: {command}"));
        }
        if self.members_only {
            out.say("Whoever is new to this server also needs its join code.");
        }
    }

    pub fn show_link_code(&self, code: &str, out: &mut Out) {
        out.say(format!(
            "Your code is {code}. It works once, for ten minutes."
        ));
        self.show_use_of(code, out);
    }

    pub fn show_recovery_code(&self, code: &str, out: &mut Out) {
        out.say(format!("Your recovery code is {code}."));
        out.say("Save it now: it is not shown again, and works until you make another.");
        self.show_use_of(code, out);
    }

    fn show_use_of(&self, code: &str, out: &mut Out) {
        out.say("On the other device, open this link, or type the code as your name in telnet:");
        out.link(&format!("{}/link#{code}", self.url));
        if let Some(telnet) = &self.telnet {
            out.narrate(telnet);
        }
        out.say("Whoever uses it becomes you, so keep it secret. For friends there is `invite`.");
    }

    pub fn show_replay(&self, table: TableId, out: &mut Out) {
        out.say("The replay is at:");
        out.link(&format!("{}/replay/{table}", self.url));
    }
}
