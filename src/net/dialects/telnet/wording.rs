//! Results and settings in words.

use std::borrow::Borrow;

use super::games::Games;
use super::names::{self, Names};
use crate::games::dynamic::AnyText;
use crate::games::{EndReason, Outcome};
use crate::protocol::Settings;

/// Such as "a, b or c".
pub fn join_with(conjunction: &str, items: &[impl Borrow<str>]) -> String {
    match items {
        [] | [_] => items.concat(),
        [others @ .., last] => format!("{} {conjunction} {}", others.join(", "), last.borrow()),
    }
}

pub fn outcome(text: Option<&dyn AnyText>, names: &Names, outcome: Outcome) -> String {
    let how = match outcome.reason {
        EndReason::Rules(_) => text.and_then(|text| text.describe_win(outcome.reason)),
        EndReason::Resignation => Some("by resignation".to_owned()),
        EndReason::Aborted => return "nobody wins, because the game was called off.".to_owned(),
        EndReason::Expired => {
            return "nobody wins, because nobody came back to the game.".to_owned();
        }
    };
    let how = how.map(|how| format!(" {how}")).unwrap_or_default();
    let is_tie = outcome.winners.len() > 1;
    let verb = if is_tie { "win" } else { "wins" };
    format!("{} {verb}{how}.", names::list(names, outcome.winners))
}

/// What differs from the defaults, in the words that `new` takes.
pub fn settings(games: &Games, settings: &Settings) -> Vec<String> {
    let text = games.text(settings.game);
    let options = text.and_then(|text| text.describe_options(&settings.options).ok());
    let mut words = options.unwrap_or_default();
    let clock = settings.clock.map(|clock| clock.turn_s);
    words.extend(clock.map(|seconds| format!("clock {seconds}s")));
    words.extend(settings.seed.map(|seed| format!("seed {seed}")));
    words.extend(settings.private.then(|| "private".to_owned()));
    words.extend(settings.rated.then(|| "rated".to_owned()));
    words
}
