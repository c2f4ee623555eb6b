//! What a connection string and libpq's variables say about where and how to connect.

use std::net::IpAddr;
use std::path::Path;
use std::time::Duration;

use tokio_postgres::Config;

use super::connection_string::{self, Options};
use super::options;
use super::passfile::Passfile;
use super::tls::Tls;

const DEFAULT_PORT: u16 = 5432;
const SOCKET_FOLDER: &str = "/var/run/postgresql";
/// tokio-postgres reads these as libpq does.
const PASSED_ON: [&str; 12] = [
    "user",
    "password",
    "dbname",
    "options",
    "application_name",
    "channel_binding",
    "sslnegotiation",
    "tcp_user_timeout",
    "keepalives",
    "keepalives_idle",
    "keepalives_interval",
    "keepalives_retries",
];

pub struct Settings {
    pub hosts: Vec<Host>,
    pub tls: Option<Tls>,
    pub connect_timeout: Option<Duration>,
    /// It names no host.
    common: Config,
    /// `None` if a password is given.
    passfile: Option<Passfile>,
}

#[derive(Debug, PartialEq)]
pub struct Host {
    /// A name, an address, or the folder of a Unix socket.
    pub name: String,
    /// Where to connect without looking the name up.
    pub address: Option<IpAddr>,
    pub port: u16,
}

impl Host {
    pub fn is_socket(&self) -> bool {
        self.address.is_none() && self.name.starts_with('/')
    }
}

impl Settings {
    pub fn read(text: &str, variable: impl Fn(&str) -> Option<String>) -> Result<Self, String> {
        let mut options = options::complete(connection_string::parse(text)?, &variable)?;
        if let Some(count) = options.remove("keepalives_count") {
            options.insert("keepalives_retries", count);
        }
        let fallback = options.remove("fallback_application_name");
        let name = fallback.unwrap_or_else(|| "parlor".to_owned());
        options.entry("application_name").or_insert(name);
        let seconds = options.get("connect_timeout").map(|text| text.parse());
        let seconds: Option<i32> = seconds
            .transpose()
            .map_err(|_| "connect_timeout is not a number of seconds")?;
        Ok(Self {
            hosts: hosts(&options)?,
            tls: Tls::from_options(&options)?,
            connect_timeout: seconds
                .filter(|seconds| *seconds > 0)
                .map(|seconds| Duration::from_secs(seconds.unsigned_abs().into())),
            common: common_config(&options)?,
            passfile: match options.contains_key("password") {
                true => None,
                false => Passfile::find(&options, &variable)?,
            },
        })
    }

    /// The password file is read each time, so that a password can change under a running server.
    pub fn config(&self, host: &Host, address: Option<IpAddr>) -> Result<Config, String> {
        let mut config = self.common.clone();
        config.host(&host.name).port(host.port);
        if let Some(address) = address {
            config.hostaddr(address);
        }
        if let Some(passfile) = &self.passfile
            && let Some(password) = passfile.password_for(host)?
        {
            config.password(password);
        }
        Ok(config)
    }
}

fn common_config(options: &Options) -> Result<Config, String> {
    let quoted = |key: &&str| {
        let value = options.get(key)?.replace('\\', r"\\").replace('\'', r"\'");
        Some(format!("{key}='{value}' "))
    };
    let pairs: String = PASSED_ON.iter().filter_map(quoted).collect();
    pairs.parse().map_err(|error: tokio_postgres::Error| {
        let cause = std::error::Error::source(&error).unwrap_or(&error);
        cause.to_string()
    })
}

fn hosts(options: &Options) -> Result<Vec<Host>, String> {
    let [names, addresses, ports] = ["host", "hostaddr", "port"].map(|key| {
        let list = options.get(key).into_iter();
        Vec::from_iter(list.flat_map(|list| list.split(',').map(str::trim)))
    });
    let count = names.len().max(addresses.len()).max(1);
    let fits = |list: &[&str]| list.is_empty() || list.len() == count;
    if !(fits(&names) && fits(&addresses) && (fits(&ports) || ports.len() == 1)) {
        return Err("host, hostaddr and port are lists of different lengths".to_owned());
    }
    let default_name = match Path::new(SOCKET_FOLDER).is_dir() {
        true => SOCKET_FOLDER,
        false => "localhost",
    };
    let host = |index: usize| {
        let [name, address, port] = [&names, &addresses, &ports].map(|list| {
            let entry = list.get(index).or(list.first());
            entry.copied().filter(|entry| !entry.is_empty())
        });
        Ok(Host {
            name: name.or(address).unwrap_or(default_name).to_owned(),
            address: (address.map(str::parse).transpose())
                .map_err(|_| "hostaddr is not an IP address")?,
            port: (port.map_or(Ok(DEFAULT_PORT), str::parse))
                .map_err(|_| "a port is not a number up to 65535")?,
        })
    };
    (0..count).map(host).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, variables: &[(&str, &str)]) -> Result<Settings, String> {
        Settings::read(text, |name| {
            let found = variables.iter().find(|(known, _)| *known == name);
            found.map(|(_, value)| (*value).to_owned())
        })
    }

    #[test]
    fn variables_fill_in_only_what_the_string_leaves_out() {
        let variables = [("PGUSER", "bo"), ("PGPASSWORD", r"it's\"), ("PGPORT", "7")];
        let text = "postgres://ada@a/d?host=a,b&keepalives_count=3&target_session_attrs=primary";
        let settings = read(text, &variables).unwrap();
        let config = settings.config(&settings.hosts[1], None).unwrap();
        assert_eq!(config.get_user(), Some("ada"));
        assert_eq!(config.get_password(), Some(&br"it's\"[..]));
        assert_eq!(config.get_ports(), [7]);
        assert_eq!(config.get_keepalives_retries(), Some(3));
        assert_eq!(settings.hosts[1].name, "b");
    }

    #[test]
    fn what_cannot_be_honoured_is_refused_by_name() {
        for (text, cause) in [
            (
                "target_session_attrs=standby",
                "any or primary or read-write",
            ),
            ("sslmode=required", "sslmode can only be"),
            ("gssencmode=require", "gssencmode can only be"),
            ("sslcrl=list.pem", "sslcrl is not supported"),
            ("keepalives_idle=soon", "keepalives_idle"),
            ("connect_timeout=5s", "connect_timeout"),
            ("host=a,b,c port=1,2", "different lengths"),
            ("postgres://ada:hunter2/parlor", "a port is not a number"),
            ("hostaddr=db", "hostaddr"),
            ("sslkey=a.key", "sslkey needs sslcert"),
            ("sslrootcert=/missing.pem", "sslrootcert /missing.pem"),
            ("passfile=/missing", "passfile /missing"),
        ] {
            let error = read(text, &[]).err().unwrap();
            assert!(
                error.contains(cause) && !error.contains("hunter2"),
                "{error}"
            );
        }
        let error = read("host=a service=b", &[]).err().unwrap();
        assert_eq!(error, "service is not supported");
        assert!(
            read(
                "host=a",
                &[("PGSERVICE", "b"), ("PGCLIENTENCODING", "LATIN1")]
            )
            .is_ok()
        );
    }
}
