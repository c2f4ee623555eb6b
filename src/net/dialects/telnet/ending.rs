//! A game's result in words. Every screen that names a winner gets it from here.

use super::names::{self, Names};
use super::table::taken_seats;
use crate::games::dynamic::AnyText;
use crate::games::text::{Language, Win, message};
use crate::games::{EndReason, Seat, SeatSet};
use crate::protocol::{Forfeit, GameResult, SeatInfo, TableInfo};

pub struct Ending<'a> {
    text: Option<&'a dyn AnyText>,
    result: &'a GameResult,
    names: Names,
    info: &'a TableInfo,
    language: Language,
}

/// The ways to forfeit, in the order in which they are told.
const FORFEITS: [&str; 4] = [RESIGNED, BANNED, TIMED_OUT, STAYED_AWAY];
const RESIGNED: &str = "resigned";
const BANNED: &str = "banned";
const TIMED_OUT: &str = "timed_out";
const STAYED_AWAY: &str = "stayed_away";

/// How the player of `seat` has lost it, if they have.
pub fn how_given_up(seat: &SeatInfo) -> Option<&'static str> {
    seat.resigned.then_some(match seat.forfeit {
        None => RESIGNED,
        Some(Forfeit::Banned) => BANNED,
        Some(Forfeit::TimedOut) => TIMED_OUT,
        Some(Forfeit::StayedAway) => STAYED_AWAY,
    })
}

/// `how` is from `how_given_up`.
pub fn forfeit_remark(how: &str, language: Language) -> String {
    message!(language, "remark-forfeit", how)
}

impl<'a> Ending<'a> {
    pub fn new(
        text: Option<&'a dyn AnyText>,
        info: &'a TableInfo,
        result: &'a GameResult,
        language: Language,
    ) -> Self {
        Self {
            text,
            result,
            names: names::by_seat(info, language),
            info,
            language,
        }
    }

    /// Who won and why, and who gave up.
    pub fn summary(&self) -> String {
        let mut summary = self.winners();
        for how in FORFEITS {
            let seats = self.forfeited_as(how);
            if !seats.is_empty() {
                let (names, count) = (self.list(seats), seats.len());
                summary += " ";
                summary += &message!(self.language, "end-forfeits", how, names, count);
            }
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

    fn list(&self, seats: SeatSet) -> String {
        names::list(&self.names, seats, self.language)
    }

    fn winners(&self) -> String {
        let (result, language) = (self.result, self.language);
        let (winners, count) = (&self.list(result.winners), result.winners.len());
        match result.reason {
            _ if result.reason.is_draw() => message!(language, "end-draw"),
            EndReason::Rules(_) => {
                let losers = &self.list(taken_seats(self.info).minus(result.winners));
                let win = Win {
                    winners,
                    count,
                    losers,
                    language,
                };
                let described = self
                    .text
                    .and_then(|text| text.describe_win(result.reason, &win));
                described.unwrap_or_else(|| message!(language, "end-win", winners, count))
            }
            EndReason::Resignation if self.forfeited_as(RESIGNED) == result.forfeits => {
                message!(language, "end-resignation", winners, count)
            }
            EndReason::Resignation => message!(language, "end-forfeit", winners, count),
            EndReason::Aborted => message!(language, "end-aborted"),
            EndReason::Expired => message!(language, "end-expired"),
        }
    }

    /// A line for each player, the best first. There are none if the game was called off.
    pub fn places(&self, points: impl Fn(Seat) -> Option<String>) -> Vec<String> {
        if self.result.reason.is_called_off() {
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
            let remarks = names::remarks(self.remarks(seat));
            message!(self.language, "end-place", place, name) + &remarks + &points
        };
        places.into_iter().map(line).collect()
    }

    fn remarks(&self, seat: Seat) -> impl Iterator<Item = String> {
        let language = self.language;
        let occupant = self.info.occupants().find(|other| other.seat == seat);
        let how = occupant.and_then(|occupant| {
            let forfeit = self
                .forfeit(occupant)
                .map(|how| forfeit_remark(how, language));
            forfeit.or_else(|| {
                occupant
                    .stand_in
                    .then(|| message!(language, "remark-stood-in"))
            })
        });
        let former = (self.info.former_players.iter()).rfind(|former| former.seat == seat);
        let former = former.map(|former| {
            message!(
                language,
                "remark-took-over",
                name = names::display(&former.name, language)
            )
        });
        let change = self
            .result
            .rating_changes
            .get(seat.index())
            .copied()
            .flatten();
        let change = change
            .map(|change| message!(language, "remark-rating", change = format!("{change:+}")));
        how.into_iter().chain(former).chain(change)
    }
}
