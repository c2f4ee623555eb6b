//! Finds the server that can be written, by asking every address of every host at once.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::time::{Instant, sleep, timeout_at};

use super::session::Session;
use super::settings::Settings;
use crate::store::error::{StoreError, StoreResult};

/// While one address is silent the others are asked again, since one may be promoted meanwhile.
const ASK_AGAIN_AFTER: Duration = Duration::from_millis(250);
/// After a failover the old primary may still take writes, and may be the first to answer.
const WAIT_FOR_OTHERS: Duration = Duration::from_millis(200);

/// A primary and its standbys share `system`, and each promotion raises `number`.
#[derive(Clone, Copy)]
pub struct Timeline {
    system: i64,
    number: u32,
}

/// `false` unless both are known.
pub fn is_later(timeline: Option<Timeline>, than: Option<Timeline>) -> bool {
    let both = timeline.zip(than);
    both.is_some_and(|(a, b)| a.system == b.system && a.number > b.number)
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Target {
    /// An index into the settings' hosts.
    host: usize,
    /// `None` for a Unix socket, and for a name that is still to be looked up.
    address: Option<IpAddr>,
}

enum Answer {
    Addresses(Vec<IpAddr>),
    Writable(Box<Session>),
}

/// Why an address gave no session.
struct Cause {
    text: String,
    has_answered: bool,
}

impl Cause {
    fn answer(text: &str) -> Self {
        Self {
            text: text.to_owned(),
            has_answered: true,
        }
    }
}

impl From<String> for Cause {
    fn from(text: String) -> Self {
        Self {
            text,
            has_answered: false,
        }
    }
}

impl From<tokio_postgres::Error> for Cause {
    fn from(error: tokio_postgres::Error) -> Self {
        Self {
            has_answered: error.as_db_error().is_some(),
            text: cause_of(error),
        }
    }
}

/// A server on an earlier timeline than `latest` is refused. The error has each address's cause.
pub async fn find(
    settings: &Settings,
    latest: Option<Timeline>,
    patience: Duration,
) -> StoreResult<Session> {
    let ask_after = async |target, delay: Option<Duration>| {
        if let Some(delay) = delay {
            sleep(delay).await;
        }
        (target, ask(settings, target, latest).await)
    };
    let hosts = settings.hosts.iter().map(|host| host.address).enumerate();
    // Each target's last answer, once it has given one.
    let mut answers: BTreeMap<Target, Option<Result<Session, Cause>>> = hosts
        .map(|(host, address)| (Target { host, address }, None))
        .collect();
    let targets = answers.keys().map(|target| ask_after(*target, None));
    let mut asking: FuturesUnordered<_> = targets.collect();
    let mut deadline = Instant::now() + patience;
    while answers.values().any(Option::is_none)
        && let Ok(Some((target, answer))) = timeout_at(deadline, asking.next()).await
    {
        match answer {
            Ok(Answer::Addresses(addresses)) => {
                answers.remove(&target);
                for address in addresses.into_iter().map(Some) {
                    answers.insert(Target { address, ..target }, None);
                    asking.push(ask_after(Target { address, ..target }, None));
                }
            }
            Ok(Answer::Writable(session)) => {
                answers.insert(target, Some(Ok(*session)));
                deadline = deadline.min(Instant::now() + WAIT_FOR_OTHERS);
            }
            Err(cause) => {
                answers.insert(target, Some(Err(cause)));
                asking.push(ask_after(target, Some(ASK_AGAIN_AFTER)));
            }
        }
    }
    let (mut writable, mut causes, mut has_answered) = (Vec::new(), Vec::new(), false);
    for (target, answer) in answers {
        let host = &settings.hosts[target.host];
        match answer.unwrap_or_else(|| Err(format!("no answer within {patience:?}").into())) {
            Ok(session) => writable.push(session),
            Err(cause) => {
                has_answered |= cause.has_answered;
                causes.push(format!("{} port {}: {}", host.name, host.port, cause.text));
            }
        }
    }
    causes.dedup();
    let latest_first = |session: &Session| Reverse(session.timeline.map(|line| line.number));
    let best = writable.into_iter().min_by_key(latest_first);
    best.ok_or_else(|| match has_answered {
        true => StoreError::Refused(causes.join("; ")),
        false => StoreError::Unreachable(causes.join("; ")),
    })
}

async fn ask(
    settings: &Settings,
    target: Target,
    latest: Option<Timeline>,
) -> Result<Answer, Cause> {
    let host = &settings.hosts[target.host];
    if target.address.is_none() && !host.is_socket() {
        let found = tokio::net::lookup_host((host.name.as_str(), host.port)).await;
        let found = found.map_err(|error| error.to_string())?;
        return Ok(Answer::Addresses(found.map(|socket| socket.ip()).collect()));
    }
    let tls = settings.tls.as_ref().filter(|_| !host.is_socket());
    let tls = tls.map(|tls| tls.load()).transpose()?;
    let config = settings.config(host, target.address)?;
    let mut session = Session::open(config, tls).await?;
    let sql = "SELECT pg_is_in_recovery(), current_setting('transaction_read_only'),
                   extract(epoch FROM pg_postmaster_start_time())";
    let [is_standby, read_only, server] = session.last_row(sql).await?;
    if is_standby == "t" {
        return Err(Cause::answer("it is a read-only standby"));
    } else if read_only == "on" {
        return Err(Cause::answer(
            "it is read-only, by default_transaction_read_only",
        ));
    }
    session.server = server;
    session.timeline = timeline_of(&session).await?;
    if is_later(latest, session.timeline) {
        return Err(Cause::answer(
            "it was the primary before a standby was promoted",
        ));
    }
    Ok(Answer::Writable(Box::new(session)))
}

/// Some managed databases refuse these functions.
async fn timeline_of(session: &Session) -> Result<Option<Timeline>, tokio_postgres::Error> {
    let sql = "SELECT system_identifier, left(pg_walfile_name(pg_current_wal_lsn()), 8)
               FROM pg_control_system()";
    let [system, number] = match session.last_row(sql).await {
        Err(error) if error.as_db_error().is_some() => return Ok(None),
        row => row?,
    };
    let both = (system.parse().ok()).zip(u32::from_str_radix(&number, 16).ok());
    Ok(both.map(|(system, number)| Timeline { system, number }))
}

pub fn cause_of(error: tokio_postgres::Error) -> String {
    match (error.as_db_error(), std::error::Error::source(&error)) {
        (Some(reported), _) => reported.message().to_owned(),
        (_, Some(cause)) => format!("{error}: {cause}"),
        (_, None) => error.to_string(),
    }
}
