//! Lists, times and settings in words.

use std::borrow::Borrow;
use std::time::Duration;

use super::games::Games;
use crate::protocol::{Absent, Settings};

/// Such as "a, b or c".
pub fn join_with(conjunction: &str, items: &[impl Borrow<str>]) -> String {
    match items {
        [] | [_] => items.concat(),
        [others @ .., last] => format!("{} {conjunction} {}", others.join(", "), last.borrow()),
    }
}

/// In whole seconds, rounded up, or in minutes if that is exact.
pub fn duration(time: Duration) -> String {
    match time.as_millis().div_ceil(1000) {
        1 => "1 second".to_owned(),
        seconds @ 120.. if seconds % 60 == 0 => format!("{} minutes", seconds / 60),
        seconds => format!("{seconds} seconds"),
    }
}

/// What differs from the defaults, in the words that `new` takes.
pub fn settings(games: &Games, settings: &Settings) -> Vec<String> {
    let text = games.text(settings.game);
    let options = text.and_then(|text| text.describe_options(&settings.options).ok());
    let mut words = options.unwrap_or_default();
    let clock = settings.clock.map(|clock| clock.turn_s);
    words.extend(clock.map(|seconds| format!("clock {seconds}s")));
    words.extend((settings.absent == Absent::Wait).then(|| "absent wait".to_owned()));
    words.extend(settings.seed.map(|seed| format!("seed {seed}")));
    words.extend(settings.private.then(|| "private".to_owned()));
    words.extend(settings.rated.then(|| "rated".to_owned()));
    words
}
