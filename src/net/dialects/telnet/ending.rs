//! A game's result in words. Every screen that names a winner gets it from here.

use super::names::{self, Names};
use super::table::taken_seats;
use crate::games::dynamic::AnyText;
use crate::games::text::{Language, Win};
use crate::games::{EndReason, Seat, SeatSet};
use crate::protocol::{Forfeit, GameResult, SeatInfo, TableInfo};

pub struct Ending<'a> {
    text: Option<&'a dyn AnyText>,
    result: &'a GameResult,
    names: Names,
    info: &'a TableInfo,
}

/// The ways to forfeit, in the order in which they are told.
const FORFEITS: [&str; 4] = [RESIGNED, BANNED, TIMED_OUT, STAYED_AWAY];
const RESIGNED: &str = "resigned";
const BANNED: &str = "banned";
const TIMED_OUT: &str = "timed out";
const STAYED_AWAY: &str = "stayed away";

/// How the player of `seat` has lost it, if they have.
pub fn how_given_up(seat: &SeatInfo) -> Option<&'static str> {
    seat.resigned.then_some(match seat.forfeit {
        None => RESIGNED,
        Some(Forfeit::Banned) => BANNED,
        Some(Forfeit::TimedOut) => TIMED_OUT,
        Some(Forfeit::StayedAway) => STAYED_AWAY,
    })
}

impl<'a> Ending<'a> {
    pub fn new(text: Option<&'a dyn AnyText>, info: &'a TableInfo, result: &'a GameResult) -> Self {
        Self {
            text,
            result,
            names: names::by_seat(info),
            info,
        }
    }

    /// Who won and why, and who gave up.
    pub fn summary(&self) -> String {
        let mut summary = self.winners();
        for how in FORFEITS {
            let seats = self.forfeited_as(how);
            let verb = match (how, seats.len()) {
                (_, 0) => continue,
                (BANNED, 1) => "was banned",
                (BANNED, _) => "were banned",
                (TIMED_OUT, _) => "timed out three times in a row",
                _ => how,
            };
            summary += &format!(" {} {verb}.", names::list(&self.names, seats));
        }
        summary
    }

    fn forfeited_as(&self, how: &str) -> SeatSet {
        let seats = self
            .info
            .occupants()
            .filter(|seat| self.forfeit(seat) == Some(how));
        seats.map(|seat| seat.seat).collect()
    }

    fn forfeit(&self, seat: &SeatInfo) -> Option<&'static str> {
        (self.result.forfeits.contains(seat.seat))
            .then(|| how_given_up(seat).unwrap_or(STAYED_AWAY))
    }

    fn winners(&self) -> String {
        let GameResult {
            winners, reason, ..
        } = *self.result;
        let how = match reason {
            EndReason::Rules(_) => {
                let losers = names::list(&self.names, taken_seats(self.info).minus(winners));
                let win = Win {
                    winners: &names::list(&self.names, winners),
                    count: winners.len(),
                    losers: &losers,
                    language: Language::default(),
                };
                if let Some(sentence) = self.text.and_then(|text| text.describe_win(reason, &win)) {
                    return sentence;
                }
                None
            }
            EndReason::Resignation if self.forfeited_as(RESIGNED) == self.result.forfeits => {
                Some("by resignation".to_owned())
            }
            EndReason::Resignation => Some("by forfeit".to_owned()),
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
    pub fn places(&self, points: impl Fn(Seat) -> Option<String>) -> Vec<String> {
        if self.result.winners.is_empty() {
            return Vec::new();
        }
        let seats = SeatSet::first_n(self.result.places.len());
        let place = |seat: Seat| Some((self.result.places[seat.index()]?, seat));
        let mut places: Vec<_> = seats.iter().filter_map(place).collect();
        places.sort();
        let line = |(place, seat): (_, Seat)| {
            let name = &self.names[seat.index()];
            let points = points(seat)
                .map(|points| format!(", {points}"))
                .unwrap_or_default();
            format!(
                "Place {place}: {name}{}{points}",
                names::remarks(self.remarks(seat))
            )
        };
        places.into_iter().map(line).collect()
    }

    fn remarks(&self, seat: Seat) -> impl Iterator<Item = String> {
        let occupant = self.info.occupants().find(|other| other.seat == seat);
        let how = occupant.and_then(|occupant| {
            (self.forfeit(occupant)).or(occupant.stand_in.then_some("a bot stood in"))
        });
        let former = (self.info.former_players.iter()).rfind(|former| former.seat == seat);
        let former =
            former.map(|former| format!("took over from {}", names::display(&former.name)));
        let change = self
            .result
            .rating_changes
            .get(seat.index())
            .copied()
            .flatten();
        let change = change.map(|change| format!("rating {change:+}"));
        how.map(str::to_owned)
            .into_iter()
            .chain(former)
            .chain(change)
    }
}
