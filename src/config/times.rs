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
    #[arg(long, env = "PARLOR_KEEP_RECORDS", value_parser = age, value_name = "TIME")]
    pub keep_records: Option<Duration>,
}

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
    match text.trim().parse::<f64>() {
        Ok(number) => Err(format!("{number} needs a unit: write {number}d for days")),
        Err(_) => time(text),
    }
}
