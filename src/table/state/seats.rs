//! Whose the seats are, and who hosts. A change gives a new value, which is stored before it
//! replaces the old one.

use crate::games::{Level, Seat, SeatSet};
use crate::protocol::{ErrorReason, Name, PlayerId};
use crate::store::{Occupant, Occupants};

#[derive(Clone, PartialEq)]
pub struct Seats {
    occupants: Occupants,
    host: Option<PlayerId>,
}

impl Seats {
    pub fn new(occupants: Occupants, host: Option<PlayerId>) -> Self {
        Self { occupants, host }
    }

    pub fn occupants(&self) -> &Occupants {
        &self.occupants
    }

    pub fn host(&self) -> Option<PlayerId> {
        self.host
    }

    pub fn is_host(&self, player: PlayerId) -> bool {
        self.host == Some(player)
    }

    pub fn not_resigned(&self) -> SeatSet {
        self.occupants
            .seats_where(|occupant| !occupant.has_resigned())
    }

    /// `wanted` if it is free, or the first free seat if none is named.
    pub fn free_seat(&self, wanted: Option<Seat>) -> Result<Seat, ErrorReason> {
        let seats = self.occupants.size();
        let free = SeatSet::first_n(seats).minus(self.occupants.taken());
        match (wanted, free.first()) {
            (Some(seat), _) if seat.index() >= seats => {
                Err(ErrorReason::NoSuchSeat { seat, seats })
            }
            (_, None) => Err(ErrorReason::AllSeatsTaken { seats }),
            (Some(seat), Some(other)) if !free.contains(seat) => {
                Err(ErrorReason::SeatTaken { seat, free: other })
            }
            (wanted, Some(first)) => Ok(wanted.unwrap_or(first)),
        }
    }

    pub fn with_person(&self, seat: Seat, player: PlayerId, name: Name) -> Self {
        self.with(seat, Occupant::person(player, name))
    }

    /// The bot is numbered if its name is taken.
    pub fn with_bot(&self, seat: Seat, level: Level) -> Self {
        let plain = Name::trusted(&format!("{} bot", level.title()));
        let is_taken = |name: &Name| self.occupants.iter().any(|(_, other)| other.name() == name);
        let (mut name, mut number) = (plain.clone(), 1);
        while is_taken(&name) {
            number += 1;
            name = plain.numbered(number);
        }
        self.with(seat, Occupant::Bot { level, name })
    }

    pub fn with_emptied(&self, seats: SeatSet) -> Self {
        let mut next = self.clone();
        seats.iter().for_each(|seat| next.occupants.set(seat, None));
        next
    }

    pub fn with_resigned(&self, seats: SeatSet) -> Self {
        let mut next = self.clone();
        for (seat, occupant) in self.occupants.iter() {
            if let Occupant::Person { player, name, .. } = occupant.clone()
                && seats.contains(seat)
            {
                let resigned = true;
                next.occupants.set(
                    seat,
                    Some(Occupant::Person {
                        player,
                        name,
                        resigned,
                    }),
                );
            }
        }
        next
    }

    pub fn with_host(&self, host: Option<PlayerId>) -> Self {
        Self::new(self.occupants.clone(), host)
    }

    fn with(&self, seat: Seat, occupant: Occupant) -> Self {
        let mut next = self.clone();
        next.occupants.set(seat, Some(occupant));
        next
    }
}
