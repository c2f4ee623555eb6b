//! The links and the telnet command by which people reach this server.

use super::screen::Screen;
use crate::config::Config;
use crate::net::dialects::Out;
use crate::protocol::TableId;

pub struct Links {
    /// Without a slash at its end.
    pub url: String,
    tcp_port: u16,
    members_only: bool,
}

impl Links {
    pub fn new(config: &Config) -> Self {
        let first = config.host.first();
        let host = match first.map(|host| host.trim().trim_matches(['[', ']'])) {
            None | Some("" | "0.0.0.0" | "::") => "localhost".to_owned(),
            Some(ipv6) if ipv6.contains(':') => format!("[{ipv6}]"),
            Some(host) => host.to_owned(),
        };
        let local = format!("http://{host}:{}", config.http_port);
        let url = config.public_url.as_deref().unwrap_or(&local);
        Self {
            url: url.trim_end_matches('/').to_owned(),
            tcp_port: config.tcp_port,
            members_only: config.join_code.is_some(),
        }
    }

    fn host(&self) -> &str {
        let address = self
            .url
            .split_once("://")
            .map_or(&*self.url, |(_, rest)| rest);
        let host = match address.strip_prefix('[') {
            Some(ipv6) => ipv6.split(']').next(),
            None => address.split([':', '/']).next(),
        };
        host.unwrap_or(address)
    }

    pub fn telnet_command(&self) -> String {
        format!("telnet {} {}", self.host(), self.tcp_port)
    }

    pub fn show_invitation(&self, table: TableId, out: &mut Out) {
        out.say("Friends come by this link, or by telnet:");
        out.link(&format!("{}/t/{table}", self.url));
        out.narrate(format!("{}, and then: join {table}", self.telnet_command()));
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
        out.narrate(self.telnet_command());
        out.say("Whoever uses it becomes you, so keep it secret. For friends there is `invite`.");
    }

    pub fn show_replay(&self, table: TableId, out: &mut Out) {
        out.say("The replay is at:");
        out.link(&format!("{}/replay/{table}", self.url));
    }
}
