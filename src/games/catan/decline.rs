//! The reasons that players give for declining an offer.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::games::seat::{Seat, SeatSet};

/// What a player says on declining. It is not checked, and has no effect on the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "CatanDeclineReason")]
pub enum DeclineReason {
    /// The player lacks a card that the offer asks for.
    NoSuchCard,
    /// The maker of the offer is too close to winning.
    TooCloseToWinning,
    /// The offer gives too little.
    NotEnough,
}

impl DeclineReason {
    pub const ALL: [Self; 3] = [Self::NoSuchCard, Self::TooCloseToWinning, Self::NotEnough];
}

/// The reasons given for declining one offer, by seat number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(from = "Vec<GivenReason>", into = "Vec<GivenReason>")]
#[schemars(with = "Vec<GivenReason>", inline)]
pub struct DeclineReasons([SeatSet; 3]);

/// One player's reason for declining.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CatanGivenReason")]
pub struct GivenReason {
    pub seat: Seat,
    pub reason: DeclineReason,
}

impl DeclineReasons {
    pub const NONE: Self = Self([SeatSet::EMPTY; 3]);

    pub fn is_empty(&self) -> bool {
        *self == Self::NONE
    }

    pub fn with(mut self, seat: Seat, reason: DeclineReason) -> Self {
        self.0[reason as usize] = self.0[reason as usize].with(seat);
        self
    }

    pub fn iter(self) -> impl Iterator<Item = GivenReason> {
        let seats = self.0.into_iter().fold(SeatSet::EMPTY, SeatSet::union);
        seats.iter().filter_map(move |seat| {
            let mut reasons = DeclineReason::ALL.into_iter();
            let reason = reasons.find(|reason| self.0[*reason as usize].contains(seat))?;
            Some(GivenReason { seat, reason })
        })
    }
}

impl From<Vec<GivenReason>> for DeclineReasons {
    fn from(given: Vec<GivenReason>) -> Self {
        let add = |all: Self, GivenReason { seat, reason }| all.with(seat, reason);
        given.into_iter().fold(Self::NONE, add)
    }
}

impl From<DeclineReasons> for Vec<GivenReason> {
    fn from(reasons: DeclineReasons) -> Self {
        reasons.iter().collect()
    }
}
