//! Where other people reach this server, which is what links and invitations name.

use std::net::IpAddr;
use std::str::FromStr;

use percent_encoding::{CONTROLS, utf8_percent_encode};

use super::Config;

/// The server cannot tell whether a proxy has stripped a path that begins as its own routes do.
const FIRST_SEGMENTS_OF_ROUTES: [&str; 10] = [
    "api",
    "assets",
    "healthz",
    "history",
    "leaderboard",
    "link",
    "metrics",
    "replay",
    "t",
    "ws",
];

/// The value of `--public-url`. It has no slash at its end.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    origin: String,
    /// An IPv6 address has no brackets.
    host: String,
    path: String,
}

impl FromStr for PublicUrl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let advice = || "write a whole address, such as https://parlor.example.org".to_owned();
        let (scheme, rest) = text.trim().split_once("://").ok_or_else(advice)?;
        let scheme = scheme.to_lowercase();
        let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
        let host = match authority.strip_prefix('[') {
            Some(ipv6) => ipv6.split(']').next(),
            None => authority.split(':').next(),
        };
        let host = host.filter(|host| !host.is_empty()).ok_or_else(advice)?;
        if !matches!(&*scheme, "http" | "https") || rest.contains(['?', '#']) {
            return Err(advice());
        }
        Ok(Self {
            origin: format!("{scheme}://{authority}"),
            host: host.to_owned(),
            path: path_as_browsers_send_it(path)?,
        })
    }
}

/// The result needs no escaping in HTML.
fn path_as_browsers_send_it(path: &str) -> Result<String, String> {
    let is_plain = |letter: char| letter.is_alphanumeric() || "-._~%+@".contains(letter);
    let mut encoded = String::new();
    for segment in path.split('/').filter(|segment| !segment.is_empty()) {
        if !segment.chars().all(is_plain) || matches!(segment, "." | "..") {
            return Err(format!(
                "its path cannot hold {segment:?}: use letters, digits and hyphens"
            ));
        }
        if encoded.is_empty() && FIRST_SEGMENTS_OF_ROUTES.contains(&segment) {
            return Err(format!(
                "its path cannot begin with /{segment}, which is one of Parlor's own routes"
            ));
        }
        encoded.push('/');
        encoded.extend(utf8_percent_encode(segment, CONTROLS));
    }
    Ok(encoded)
}

impl std::fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{}", self.origin, self.path)
    }
}

impl Config {
    /// The path of `--public-url`, such as `/games`, or nothing.
    pub fn base_path(&self) -> &str {
        self.public_url.as_ref().map_or("", |url| &url.path)
    }

    /// A name or address that is listened on, and if possible one that other machines can use.
    pub fn listening_host(&self) -> &str {
        let is_wildcard = |host: &str| host.parse().is_ok_and(|ip: IpAddr| ip.is_unspecified());
        let hosts = self.host.iter();
        hosts
            .map(|host| host.trim().trim_matches(['[', ']']))
            .filter(|host| !host.is_empty() && !is_wildcard(host))
            .min_by_key(|host| is_loopback(host))
            .unwrap_or("localhost")
    }

    /// A port of `listening_host`, as a URL has it.
    pub fn listening_authority(&self, port: u16) -> String {
        match self.listening_host() {
            ipv6 if ipv6.contains(':') => format!("[{ipv6}]:{port}"),
            host => format!("{host}:{port}"),
        }
    }

    /// What links begin with. It has no slash at its end.
    pub fn web_address(&self) -> String {
        match &self.public_url {
            Some(url) => url.to_string(),
            None => format!("http://{}", self.listening_authority(self.http_port)),
        }
    }

    /// The TCP port as clients know it, or 0 if it is not offered.
    pub fn offered_tcp_port(&self) -> u16 {
        self.public_tcp_port.unwrap_or(self.tcp_port)
    }

    /// Whether only the server's own machine can reach `offered_tcp_port`.
    pub fn tcp_is_local(&self) -> bool {
        self.public_tcp_port.is_none() && !self.listens_beyond_loopback
    }

    /// The host and the port for telnet, if whoever can open `web_address` can reach them.
    pub fn telnet_address(&self) -> Option<(&str, u16)> {
        let host = match &self.public_url {
            Some(url) => &url.host,
            None => self.listening_host(),
        };
        let is_reachable = self.public_url.is_none() || !self.tcp_is_local() || is_loopback(host);
        (is_reachable && self.public_tcp_port != Some(0)).then(|| (host, self.offered_tcp_port()))
    }
}

fn is_loopback(host: &str) -> bool {
    host.eq_ignore_ascii_case("localhost") || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_url_is_read_as_people_type_it() {
        for (typed, url, path) in [
            ("https://a.example/", "https://a.example", ""),
            (" HTTP://[::1]:81//b/c/ ", "http://[::1]:81/b/c", "/b/c"),
            (
                "http://a/br\u{fc}cke/t",
                "http://a/br%C3%BCcke/t",
                "/br%C3%BCcke/t",
            ),
        ] {
            let read: PublicUrl = typed.parse().unwrap();
            assert_eq!((&*read.to_string(), &*read.path), (url, path));
        }
        for (typed, cause) in [
            ("a.example", "a whole address"),
            ("https:///b", "a whole address"),
            ("https://a.example/b?c", "a whole address"),
            ("https://a.example/b\"><c", "cannot hold"),
            ("https://a.example/b/..", "cannot hold"),
            ("https://a.example/t", "own routes"),
        ] {
            let error = typed.parse::<PublicUrl>().unwrap_err();
            assert!(error.contains(cause), "{typed}: {error}");
        }
    }

    #[test]
    fn a_server_that_is_open_to_the_network_offers_telnet_at_an_address_that_others_can_use() {
        let mut config = Config {
            host: vec!["127.0.0.1".into(), "[2001:db8::1]".into()],
            listens_beyond_loopback: true,
            ..Config::default()
        };
        assert_eq!(config.web_address(), "http://[2001:db8::1]:8080");
        assert_eq!(config.telnet_address(), Some(("2001:db8::1", 10006)));
        config.public_url = "https://a.example:8443/b".parse().ok();
        assert_eq!(config.telnet_address(), Some(("a.example", 10006)));
    }
}
