//! Times and settings in words.

use std::time::Duration;

use super::games::Games;
use crate::games::text::options::COMMON_WORDS;
use crate::games::text::{Language, displayed_arguments, message};
use crate::protocol::{Absent, Settings, TableId, Timestamp, Token};

displayed_arguments!(TableId, Token);

const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;
const UNITS: [(u64, &str); 4] = [
    (DAY, "day"),
    (HOUR, "hour"),
    (MINUTE, "minute"),
    (1, "second"),
];

/// How many of each unit `seconds` has, from the largest that it reaches.
fn in_units(mut seconds: u64) -> impl Iterator<Item = (usize, &'static str)> {
    let parts = UNITS.into_iter().map(move |(size, unit)| {
        let whole = seconds / size;
        seconds %= size;
        (whole as usize, unit)
    });
    parts.skip_while(|(whole, _)| *whole == 0)
}

/// In seconds, rounded up, or from two minutes on in its two largest units.
pub fn duration(time: Duration, language: Language) -> String {
    let seconds = time.as_millis().div_ceil(1000) as u64;
    if seconds < 2 * MINUTE {
        return message!(language, "time", count = seconds, unit = "second");
    }
    let parts = in_units(seconds).take(2).filter(|(whole, _)| *whole > 0);
    let parts: Vec<String> = parts
        .map(|(count, unit)| message!(language, "time", count, unit))
        .collect();
    parts.join(" ")
}

/// Such as "1:30 left", or from an hour on "2 days 23 hours left".
pub fn time_left(left: Duration, language: Language) -> String {
    let time = match left.as_secs_f64().round() as u64 {
        seconds @ HOUR.. => duration(Duration::from_secs(seconds), language),
        seconds => format!("{}:{:02}", seconds / MINUTE, seconds % MINUTE),
    };
    message!(language, "time-left", time)
}

/// Such as "3 hours ago", and `None` within a minute.
pub fn ago(time: Timestamp, language: Language) -> Option<String> {
    let age = between(time, Timestamp::now()).as_secs();
    let (count, unit) = in_units(age).next().filter(|_| age >= MINUTE)?;
    Some(message!(language, "time-ago", count, unit))
}

/// Zero if `later` is not later.
pub fn between(earlier: Timestamp, later: Timestamp) -> Duration {
    Duration::from_millis(later.0.saturating_sub(earlier.0).max(0).unsigned_abs())
}

/// As `new` takes it: `90s`, `2m`, `1h30m` or `3d`.
fn clock_setting(seconds: u64) -> String {
    if seconds < 2 * MINUTE {
        return format!("clock {seconds}s");
    }
    let parts = in_units(seconds).filter(|(whole, _)| *whole > 0);
    let parts: String = parts
        .map(|(whole, unit)| format!("{whole}{unit:.1}"))
        .collect();
    format!("clock {parts}")
}

/// What differs from the defaults, in the words that `new` takes.
pub fn settings(games: &Games, settings: &Settings, language: Language) -> Vec<String> {
    let text = games.text(settings.game);
    let options = text.and_then(|text| text.describe_options(&settings.options, language).ok());
    let mut words = Vec::new();
    let clock = settings.clock.map(|clock| clock.turn_s);
    words.extend(clock.map(|seconds| clock_setting(seconds.into())));
    words.extend(settings.undo.then(|| "undo".to_owned()));
    words.extend((settings.absent == Absent::Wait).then(|| "absent wait".to_owned()));
    words.extend(settings.seed.map(|seed| format!("seed {seed}")));
    words.extend(settings.anyone_starts.then(|| "anyone starts".to_owned()));
    words.extend(settings.private.then(|| "private".to_owned()));
    let words = words
        .iter()
        .map(|words| COMMON_WORDS.translate(words, language));
    let rated = settings.rated.then(|| message!(language, "setting-rated"));
    options
        .into_iter()
        .flatten()
        .chain(words)
        .map(|setting| with_capitals(&setting, language))
        .chain(rated)
        .collect()
}

/// Settings are typed in lower case, but German is read with a capital on each noun.
fn with_capitals(setting: &str, language: Language) -> String {
    let nouns = message!(language, "setting-nouns");
    let words = setting.split(' ').map(|word| {
        let mut nouns = nouns.split_whitespace();
        nouns
            .find(|noun| noun.to_lowercase() == word)
            .unwrap_or(word)
    });
    Vec::from_iter(words).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_times_are_in_days_and_hours() {
        for (seconds, left, setting) in [
            (90, "1:30 left", "clock 90s"),
            (HOUR - 1, "59:59 left", "clock 59m59s"),
            (HOUR + 30 * MINUTE, "1 hour 30 minutes left", "clock 1h30m"),
            (3 * DAY - MINUTE, "2 days 23 hours left", "clock 2d23h59m"),
            (14 * DAY, "14 days left", "clock 14d"),
        ] {
            assert_eq!(
                time_left(Duration::from_secs(seconds), Language::ENGLISH),
                left
            );
            assert_eq!(clock_setting(seconds), setting);
        }
        let age = |seconds| {
            ago(
                Timestamp::ago(Duration::from_secs(seconds)),
                Language::ENGLISH,
            )
        };
        assert_eq!((age(5), age(DAY + HOUR)), (None, Some("1 day ago".into())));
    }
}
