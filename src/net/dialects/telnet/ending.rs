//! A game's result in words. Every screen that names a winner gets it from here.

use super::names::{self, Names};
use crate::games::dynamic::AnyText;
use crate::games::{EndReason, Seat, SeatSet};
use crate::protocol::{GameResult, TableInfo};

pub struct Ending<'a> {
    text: Option<&'a dyn AnyText>,
    result: &'a GameResult,
    names: Names,
    resigned: SeatSet,
    stood_in_for: SeatSet,
}

impl<'a> Ending<'a> {
    pub fn new(text: Option<&'a dyn AnyText>, info: &TableInfo, result: &'a GameResult) -> Self {
        let resigned = info.occupants().filter(|seat| seat.resigned);
        let stood_in_for = info.occupants().filter(|seat| seat.stand_in);
        Self {
            text,
            result,
            names: names::by_seat(info),
            resigned: resigned.map(|seat| seat.seat).collect(),
            stood_in_for: stood_in_for.map(|seat| seat.seat).collect(),
        }
    }

    /// Who won and why, and who gave up.
    pub fn summary(&self) -> String {
        let mut summary = self.winners();
        let forfeits = self.result.forfeits;
        for (seats, what) in [
            (forfeits.intersection(self.resigned), "resigned"),
            (forfeits.minus(self.resigned), "stayed away"),
        ] {
            if !seats.is_empty() {
                summary += &format!(" {} {what}.", names::list(&self.names, seats));
            }
        }
        summary
    }

    fn winners(&self) -> String {
        let GameResult {
            winners, reason, ..
        } = *self.result;
        let how = match reason {
            EndReason::Rules(_) => self.text.and_then(|text| text.describe_win(reason)),
            EndReason::Resignation => Some("by resignation".to_owned()),
            EndReason::Aborted => {
                return "nobody wins, because the game was called off.".to_owned();
            }
            EndReason::Expired => {
                return "nobody wins, because nobody came back to the game.".to_owned();
            }
        };
        let how = how.map(|how| format!(" {how}")).unwrap_or_default();
        let verb = if winners.len() > 1 { "win" } else { "wins" };
        format!("{} {verb}{how}.", names::list(&self.names, winners))
    }

    /// A line for each player, the best first. There are none if nobody won.
    pub fn places(&self) -> Vec<String> {
        if self.result.winners.is_empty() {
            return Vec::new();
        }
        let seats = SeatSet::first_n(self.result.places.len());
        let place = |seat: Seat| Some((self.result.places[seat.index()]?, seat));
        let mut places: Vec<_> = seats.iter().filter_map(place).collect();
        places.sort();
        let line = |(place, seat): (_, Seat)| {
            let name = &self.names[seat.index()];
            format!(
                "Place {place}: {name}{}",
                names::remarks(self.remarks(seat))
            )
        };
        places.into_iter().map(line).collect()
    }

    fn remarks(&self, seat: Seat) -> impl Iterator<Item = String> {
        let how = if self.resigned.contains(seat) {
            Some("resigned")
        } else if self.result.forfeits.contains(seat) {
            Some("stayed away")
        } else {
            (self.stood_in_for.contains(seat)).then_some("a bot stood in")
        };
        let change = self
            .result
            .rating_changes
            .get(seat.index())
            .copied()
            .flatten();
        let change = change.map(|change| format!("rating {change:+}"));
        how.map(str::to_owned).into_iter().chain(change)
    }
}
