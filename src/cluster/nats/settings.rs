//! Where NATS is and how to sign in, from `--nats` and `--nats-creds`. No error quotes a URL.

use std::path::Path;

use async_nats::{ConnectOptions, ServerAddr};

use super::NatsError;

pub struct Settings {
    /// They hold no credentials, because async-nats logs them.
    pub servers: Vec<ServerAddr>,
    /// The first URL's user and password, or its token.
    user_and_password: (Option<String>, Option<String>),
    /// The text of a `.creds` file.
    creds: Option<String>,
}

impl Settings {
    pub fn read(urls: &[String], creds_file: Option<&Path>) -> Result<Self, NatsError> {
        let servers: Vec<_> = urls
            .iter()
            .map(|url| parse(url))
            .collect::<Result<_, _>>()?;
        let first = servers.first();
        let user = first.and_then(ServerAddr::username);
        // What is left of `nats://to,ken@host` once the list is split.
        let is_remainder = |url: &String| url.contains('@') && !url.contains("://");
        if user.is_none() && urls.iter().skip(1).any(is_remainder) {
            return Err(NatsError::Url);
        }
        let password = first.and_then(ServerAddr::password);
        Ok(Self {
            user_and_password: (user.map(decoded), password.map(decoded)),
            creds: creds_file.map(read_creds).transpose()?,
            servers: (servers.into_iter().map(without_credentials)).collect::<Result<_, _>>()?,
        })
    }

    pub fn options(&self) -> Result<ConnectOptions, NatsError> {
        let options = match self.user_and_password.clone() {
            (Some(user), Some(password)) => ConnectOptions::with_user_and_password(user, password),
            (Some(token), None) => ConnectOptions::with_token(token),
            (None, _) => ConnectOptions::new(),
        };
        match &self.creds {
            Some(creds) => options.credentials(creds).map_err(NatsError::Creds),
            None => Ok(options),
        }
    }
}

fn parse(url: &str) -> Result<ServerAddr, NatsError> {
    let server: ServerAddr = url.trim().parse().map_err(|_| NatsError::Url)?;
    let url = server.clone().into_inner();
    // Then the start of a password or a token has been taken for the host.
    let after_host = [Some(url.path()), url.query(), url.fragment()];
    if !url.has_host() || after_host.iter().flatten().any(|part| part.contains('@')) {
        return Err(NatsError::Url);
    }
    Ok(server)
}

fn without_credentials(server: ServerAddr) -> Result<ServerAddr, NatsError> {
    let mut url = server.into_inner();
    (url.set_username("").and(url.set_password(None))).map_err(|()| NatsError::Url)?;
    ServerAddr::from_url(url).map_err(|_| NatsError::Url)
}

fn decoded(credential: &str) -> String {
    percent_encoding::percent_decode_str(credential)
        .decode_utf8_lossy()
        .into_owned()
}

/// async-nats needs the last line's end, which stores of secrets often trim.
fn read_creds(file: &Path) -> Result<String, NatsError> {
    let text = std::fs::read_to_string(file).map_err(NatsError::Creds)?;
    Ok(text.lines().flat_map(|line| [line.trim(), "\n"]).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(list: &str) -> Result<Settings, NatsError> {
        let urls: Vec<_> = list.split(',').map(str::to_owned).collect();
        Settings::read(&urls, None)
    }

    #[test]
    fn credentials_come_from_the_first_url_and_stay_in_none() {
        let settings = read("tls://ada:p%2C@a:1, bo:q@b").unwrap();
        let expected = (Some("ada".into()), Some("p,".into()));
        assert_eq!(settings.user_and_password, expected);
        let servers = settings.servers.into_iter();
        let urls: Vec<String> = servers.map(|server| server.into_inner().into()).collect();
        assert_eq!(urls, ["tls://a:1", "nats://b"]);
    }

    #[test]
    fn a_password_that_spills_into_the_host_is_refused() {
        for list in [
            "nats://ada:12/34@a",
            "nats://ada:12?34@a",
            "nats://to#ken@a",
            "nats://ada:12,34@a",
            "nats://ada:pass,word@a",
            "http://a",
            "nats://",
        ] {
            assert!(matches!(read(list), Err(NatsError::Url)), "{list}");
        }
    }
}
