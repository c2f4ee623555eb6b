//! libpq's options, with their variables and the values that Parlor can honour.

use super::connection_string::Options;

pub struct KnownOption {
    pub name: &'static str,
    variable: &'static str,
    /// `None` allows any value. An empty list allows none.
    values: Option<&'static [&'static str]>,
}

const fn any(name: &'static str, variable: &'static str) -> KnownOption {
    KnownOption {
        name,
        variable,
        values: None,
    }
}

const fn only(
    name: &'static str,
    variable: &'static str,
    values: &'static [&'static str],
) -> KnownOption {
    KnownOption {
        values: Some(values),
        ..any(name, variable)
    }
}

#[rustfmt::skip]
const KNOWN: &[KnownOption] = &[
    any("host", "PGHOST"),
    any("hostaddr", "PGHOSTADDR"),
    any("port", "PGPORT"),
    any("dbname", "PGDATABASE"),
    any("user", "PGUSER"),
    any("password", "PGPASSWORD"),
    any("passfile", "PGPASSFILE"),
    any("options", "PGOPTIONS"),
    any("application_name", "PGAPPNAME"),
    any("fallback_application_name", ""),
    any("connect_timeout", "PGCONNECT_TIMEOUT"),
    any("tcp_user_timeout", ""),
    any("keepalives", ""),
    any("keepalives_idle", ""),
    any("keepalives_interval", ""),
    any("keepalives_count", ""),
    // tokio-postgres's name for `keepalives_count`.
    any("keepalives_retries", ""),
    any("sslrootcert", "PGSSLROOTCERT"),
    any("sslcert", "PGSSLCERT"),
    any("sslkey", "PGSSLKEY"),
    only("sslmode", "PGSSLMODE", &["disable", "allow", "prefer", "require", "verify-ca", "verify-full"]),
    only("sslnegotiation", "PGSSLNEGOTIATION", &["postgres", "direct"]),
    only("channel_binding", "PGCHANNELBINDING", &["disable", "prefer", "require"]),
    // These values ask for what happens anyway.
    only("target_session_attrs", "PGTARGETSESSIONATTRS", &["any", "primary", "read-write"]),
    only("load_balance_hosts", "PGLOADBALANCEHOSTS", &["disable", "random"]),
    only("client_encoding", "", &["UTF8", "utf8", "UTF-8", "utf-8", "auto"]),
    only("gssencmode", "PGGSSENCMODE", &["disable", "prefer"]),
    only("sslcertmode", "PGSSLCERTMODE", &["allow"]),
    only("sslcompression", "", &["0"]),
    only("sslsni", "PGSSLSNI", &["1"]),
    only("ssl_min_protocol_version", "PGSSLMINPROTOCOLVERSION", &["TLSv1", "TLSv1.1", "TLSv1.2"]),
    // To ignore one of these would connect elsewhere, or less safely, than was asked.
    only("service", "PGSERVICE", &[]),
    only("sslpassword", "", &[]),
    only("sslcrl", "PGSSLCRL", &[]),
    only("sslcrldir", "PGSSLCRLDIR", &[]),
    only("requiressl", "PGREQUIRESSL", &["0"]),
    only("requirepeer", "PGREQUIREPEER", &[]),
    only("require_auth", "PGREQUIREAUTH", &[]),
];

pub fn named(name: &str) -> Option<&'static KnownOption> {
    KNOWN.iter().find(|option| option.name == name)
}

/// Fills in what is missing from the variables, and checks the values. An empty one is unset.
pub fn complete(
    mut options: Options,
    variable: impl Fn(&str) -> Option<String>,
) -> Result<Options, String> {
    options.retain(|_, value| !value.is_empty());
    for known in KNOWN {
        let (source, value) = match options.remove(known.name) {
            Some(value) => (known.name, value),
            None if known.variable.is_empty() => continue,
            None => (known.variable, variable(known.variable).unwrap_or_default()),
        };
        match known.values {
            _ if value.is_empty() => {}
            Some(values) if !values.contains(&&*value) => {
                let fault = match values {
                    [] => format!("{source} is not supported"),
                    _ => format!("{source} can only be {}", values.join(" or ")),
                };
                if source == known.name {
                    return Err(fault);
                }
                // The variable may be meant for other programs, and release 1 started with it.
                log::warn!("{fault}, and is ignored");
            }
            _ => drop(options.insert(known.name, value)),
        }
    }
    Ok(options)
}
