//! The links and the telnet command by which people reach this server.

use super::screen::Screen;
use crate::config::Config;
use crate::net::dialects::Out;
use crate::protocol::TableId;

pub struct Links {
    /// Without a slash at its end.
    pub url: String,
    tcp_port: u16,
}

impl Links {
    pub fn new(config: &Config) -> Self {
        let host = match config.host.first().map(String::as_str) {
            None | Some("0.0.0.0" | "::" | "127.0.0.1" | "::1") => "localhost".to_owned(),
            Some(ipv6) if ipv6.contains(':') => format!("[{ipv6}]"),
            Some(host) => host.to_owned(),
        };
        let local = format!("http://{host}:{}", config.http_port);
        let url = config.public_url.as_deref().unwrap_or(&local);
        Self {
            url: url.trim_end_matches('/').to_owned(),
            tcp_port: config.tcp_port,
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
    }

    pub fn show_replay(&self, table: TableId, out: &mut Out) {
        out.say("The replay is at:");
        out.link(&format!("{}/replay/{table}", self.url));
    }
}
