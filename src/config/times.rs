//! The flags that set times, and how a time is written.

use std::time::Duration;

use clap::Args;

#[derive(Clone, Debug, Args)]
pub struct Times {
    /// How long a player may be away before a bot stands in
    #[arg(long, env = "PARLOR_GRACE", default_value = "60s", value_parser = time, value_name = "TIME")]
    pub grace: Duration,

    /// How long a deserted or finished table stays in memory
    #[arg(long, env = "PARLOR_UNLOAD_AFTER", default_value = "5m", value_parser = time, value_name = "TIME")]
    pub unload_after: Duration,

    /// How long a deserted table waits for its players, not counting downtime
    #[arg(long, env = "PARLOR_EXPIRE_AFTER", default_value = "7d", value_parser = time, value_name = "TIME")]
    pub expire_after: Duration,

    /// How long a connection that is at no table may be silent
    #[arg(long, env = "PARLOR_IDLE_TIMEOUT", default_value = "15m", value_parser = time, value_name = "TIME")]
    pub idle_timeout: Duration,

    /// The time between WebSocket pings and TCP keepalive probes
    #[arg(long, env = "PARLOR_HEARTBEAT", default_value = "45s", value_parser = time, value_name = "TIME")]
    pub heartbeat: Duration,

    /// How long the record of a finished game is kept [default: for ever]
    #[arg(long, env = "PARLOR_KEEP_RECORDS", value_parser = retention, value_name = "TIME")]
    pub keep_records: Option<Retention>,
}

#[derive(Clone, Copy, Debug)]
pub enum Retention {
    For(Duration),
    /// Such as `3m`. Release 1 started with it, so it must not stop the start.
    MinutesOrMonths,
}

impl Retention {
    /// After how long records are deleted, if at all. It also says so in the log.
    pub fn announce(self) -> Option<Duration> {
        let Self::For(keep) = self else {
            log::error!("nothing is pruned, because of --keep-records: {MINUTES_OR_MONTHS}");
            return None;
        };
        log::info!("games are deleted {} after they end", in_words(keep));
        Some(keep)
    }
}

const MINUTES_OR_MONTHS: &str =
    "m could be minutes or months: write min or months, as in 3min, 3months or 90d";

/// A bare number is in seconds.
pub fn time(text: &str) -> Result<Duration, String> {
    const MIN: Duration = Duration::from_millis(10);
    const MAX: Duration = Duration::from_secs(100 * 365 * 86_400);
    let text = text.trim();
    // 6M could mean months or minutes.
    if text.ends_with('M') {
        return Err("M could be minutes or months: write min or months".to_owned());
    }
    let text = text.to_lowercase();
    let with_unit = if text.parse::<f64>().is_ok() {
        text + "s"
    } else {
        text
    };
    let time = humantime::parse_duration(&with_unit)
        .map_err(|error| format!("{error}: write a time such as 90s, 5m or 7d"))?;
    if (MIN..=MAX).contains(&time) {
        Ok(time)
    } else {
        Err("a time must be between 10ms and 100years".to_owned())
    }
}

/// A time past which things are deleted. It needs a unit, because 30 may be meant as days.
pub fn age(text: &str) -> Result<Duration, String> {
    match retention(text)? {
        Retention::For(age) => Ok(age),
        Retention::MinutesOrMonths => Err(MINUTES_OR_MONTHS.to_owned()),
    }
}

fn retention(text: &str) -> Result<Retention, String> {
    match text.trim().parse::<f64>() {
        Ok(number) => Err(format!("{number} needs a unit: write {number}d for days")),
        Err(_) if may_mean_months(text) => time(text).map(|_| Retention::MinutesOrMonths),
        Err(_) => time(text).map(Retention::For),
    }
}

/// `3m` and `1y6m` may. After hours, as in `1h30m`, it is plainly minutes.
fn may_mean_months(text: &str) -> bool {
    let text = text.to_lowercase();
    let units = text.split(|letter: char| !letter.is_alphabetic());
    units
        .take_while(|unit| !unit.starts_with('h'))
        .any(|unit| unit == "m")
}

/// Such as "90 days" or "1.5 hours".
fn in_words(time: Duration) -> String {
    let seconds = time.as_secs_f64();
    let units = [(86_400.0, "day"), (3600.0, "hour"), (60.0, "minute")];
    let fitting = units.into_iter().find(|(length, _)| seconds >= *length);
    let (length, unit) = fitting.unwrap_or((1.0, "second"));
    let count = (seconds / length * 100.0).round() / 100.0;
    format!("{count} {unit}{}", if count == 1.0 { "" } else { "s" })
}
