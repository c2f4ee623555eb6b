//! Reads times as people type them: `3d`, `1h30m`, `1.5 hours`, `two days` or `1:30`.

use super::SEPARATORS;

const NUMBER_WORDS: [&str; 14] = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen",
];

/// `text` with each time written in seconds, as in `90s`.
pub fn in_seconds(text: &str) -> String {
    let (mut written, mut rest) = (String::new(), text);
    while !rest.is_empty() {
        let follows_clock = written.trim_end_matches(SEPARATORS).ends_with("clock");
        if let Some((seconds, after)) = leading_time(rest, follows_clock) {
            written += &format!("{}s ", seconds.round() as u64);
            rest = after;
        } else {
            let end = rest.find(SEPARATORS).map_or(rest.len(), |at| at + 1);
            written += &rest[..end];
            rest = &rest[end..];
        }
    }
    written
}

/// In seconds, with the text after it.
fn leading_time(text: &str, follows_clock: bool) -> Option<(f64, &str)> {
    if let Some(time) = with_colons(text) {
        return Some(time);
    }
    let lone_unit = || {
        unit(text)
            .filter(|_| follows_clock)
            .map(|(unit, rest)| (1.0, unit, rest))
    };
    let (count, mut size, mut rest) = part(text, follows_clock).or_else(lone_unit)?;
    let mut seconds = count * size;
    while let Some((count, smaller, after)) =
        part(skip(rest, &["and "]), false).filter(|(_, next, _)| *next < size)
    {
        (seconds, size, rest) = (seconds + count * smaller, smaller, after);
    }
    // As in `1h30`.
    if let Some((count, after)) = digits(rest).filter(|_| size == 60.0 || size == 3600.0) {
        (seconds, rest) = (seconds + count * size / 60.0, after);
    }
    Some((seconds, rest))
}

/// Minutes and seconds, or hours too, as a running clock is shown.
fn with_colons(text: &str) -> Option<(f64, &str)> {
    let (mut seconds, mut rest) = digits(text).filter(|(_, rest)| rest.starts_with(':'))?;
    while let Some(next) = rest.strip_prefix(':') {
        let (count, after) = digits(next).filter(|(_, after)| next.len() - after.len() == 2)?;
        (seconds, rest) = (seconds * 60.0 + count, after);
    }
    // In `1:30 hours` the unit is that of the first number.
    Some(match unit(skip(rest, &[])) {
        Some((size, after)) => (seconds * size / 60.0, after),
        None => (seconds, rest),
    })
}

/// A count, the seconds in its unit, and the text after them.
fn part(text: &str, may_have_comma: bool) -> Option<(f64, f64, &str)> {
    let (count, rest) = number(text, may_have_comma).or_else(|| number_in_words(text))?;
    let (size, rest) = unit(skip(rest, &["-"]))?;
    Some((count, size, rest))
}

/// Elsewhere a comma separates settings, as in `3,90s`.
fn number(text: &str, may_have_comma: bool) -> Option<(f64, &str)> {
    let is_in_number = |c: char| c.is_ascii_digit() || c == '.' || (c == ',' && may_have_comma);
    let rest = text.trim_start_matches(is_in_number);
    let number = text[..text.len() - rest.len()].replace(',', ".");
    Some((number.parse().ok()?, rest))
}

fn digits(text: &str) -> Option<(f64, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn number_in_words(text: &str) -> Option<(f64, &str)> {
    let (word, rest) = text.split_once([' ', '-'])?;
    Some(match word {
        "half" => (0.5, skip(rest, &["an ", "a "])),
        "a" | "an" => (1.0, rest),
        _ => (
            NUMBER_WORDS.iter().position(|known| *known == word)? as f64 + 1.0,
            rest,
        ),
    })
}

fn unit(text: &str) -> Option<(f64, &str)> {
    let rest = text.trim_start_matches(char::is_alphabetic);
    let seconds = match &text[..text.len() - rest.len()] {
        "s" | "sec" | "secs" | "second" | "seconds" => 1,
        "m" | "min" | "mins" | "minute" | "minutes" => 60,
        "h" | "hr" | "hrs" | "hour" | "hours" => 3600,
        "d" | "day" | "days" => 86_400,
        "w" | "wk" | "week" | "weeks" => 7 * 86_400,
        "month" | "months" => 30 * 86_400,
        _ => return None,
    };
    Some((seconds.into(), rest))
}

/// `text` after any spaces and one of `words`.
fn skip<'a>(text: &'a str, words: &[&str]) -> &'a str {
    let text = text.trim_start();
    let after_word = words.iter().find_map(|word| text.strip_prefix(word));
    after_word.unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use super::in_seconds;

    #[test]
    fn times_are_read_as_people_type_them() {
        for (texts, seconds) in [
            (
                &["90s", "90 seconds", "1:30", "1m30", "1.5 min", "1m 30s"][..],
                90,
            ),
            (
                &[
                    "1h30m",
                    "1h30",
                    "1,5h",
                    "1:30:00",
                    "1:30h",
                    "1 hour and 30 mins",
                ],
                5400,
            ),
            (
                &["12h", "12 hrs", "half a day", "twelve hours", ".5d"],
                43_200,
            ),
            (&["1d", "day", "a day", "one day", "24hr"], 86_400),
            (
                &["3d", "3 days", "3-day", "three days", "2 days 24h"],
                259_200,
            ),
            (&["2w", "two weeks"], 1_209_600),
        ] {
            for text in texts {
                let read = in_seconds(&format!("clock {text}"));
                assert_eq!(read.trim_end(), format!("clock {seconds}s"), "{text}");
            }
        }
    }

    #[test]
    fn other_numbers_are_left_alone() {
        for (text, expected) in [
            ("3 90s", "3 90s "),
            ("3,2m", "3,120s "),
            ("2m 3 players", "120s  3 players"),
            ("pace 200ms seed:7 3 seats", "pace 200ms seed:7 3 seats"),
            ("a hard bot, 9 discard", "a hard bot, 9 discard"),
        ] {
            assert_eq!(in_seconds(text), expected);
        }
    }
}
