//! Who sits in a table's seats. It is part of the stored `TableMeta`.

use serde::{Deserialize, Serialize};

use crate::games::{Level, Seat, SeatSet};
use crate::protocol::{Name, PlayerId};

/// By seat number, with `None` for an empty seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Occupants(Vec<Option<Occupant>>);

impl Occupants {
    pub fn empty(seats: usize) -> Self {
        Self(vec![None; seats])
    }

    /// The number of seats, taken or not.
    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub fn get(&self, seat: Seat) -> Option<&Occupant> {
        self.0.get(seat.index())?.as_ref()
    }

    /// `seat` must be within the size.
    pub fn set(&mut self, seat: Seat, occupant: Option<Occupant>) {
        self.0[seat.index()] = occupant;
    }

    pub fn iter(&self) -> impl Iterator<Item = (Seat, &Occupant)> {
        let numbered = self.0.iter().enumerate();
        numbered.filter_map(|(index, occupant)| Some((Seat::new(index), occupant.as_ref()?)))
    }

    pub fn seats_where(&self, test: impl Fn(&Occupant) -> bool) -> SeatSet {
        let matching = self.iter().filter(|(_, occupant)| test(occupant));
        matching.map(|(seat, _)| seat).collect()
    }

    pub fn taken(&self) -> SeatSet {
        self.seats_where(|_| true)
    }

    /// The seats that still belong to a person.
    pub fn held(&self) -> SeatSet {
        self.seats_where(|occupant| occupant.holder().is_some())
    }

    pub fn held_by(&self, player: PlayerId) -> SeatSet {
        self.seats_where(|occupant| occupant.holder() == Some(player))
    }
}

impl FromIterator<Option<Occupant>> for Occupants {
    fn from_iter<I: IntoIterator<Item = Option<Occupant>>>(seats: I) -> Self {
        Self(seats.into_iter().collect())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Occupant {
    Person {
        player: PlayerId,
        name: Name,
        resigned: bool,
    },
    Bot {
        level: Level,
        name: Name,
    },
}

impl Occupant {
    pub fn person(player: PlayerId, name: Name) -> Self {
        Self::Person {
            player,
            name,
            resigned: false,
        }
    }

    pub fn name(&self) -> &Name {
        match self {
            Self::Person { name, .. } | Self::Bot { name, .. } => name,
        }
    }

    /// The person in the seat, also after resigning.
    pub fn player(&self) -> Option<PlayerId> {
        match self {
            Self::Person { player, .. } => Some(*player),
            Self::Bot { .. } => None,
        }
    }

    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Person { .. } => None,
            Self::Bot { level, .. } => Some(*level),
        }
    }

    pub fn has_resigned(&self) -> bool {
        matches!(self, Self::Person { resigned: true, .. })
    }

    /// The person to whom the seat still belongs.
    pub fn holder(&self) -> Option<PlayerId> {
        self.player().filter(|_| !self.has_resigned())
    }
}
