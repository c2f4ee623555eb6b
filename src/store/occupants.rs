//! Who sits in a table's seats. It is part of the stored `TableMeta`.

use serde::{Deserialize, Serialize};

use crate::games::{Level, Seat, SeatSet};
use crate::protocol::{Forfeit, Name, PlayerId};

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

    /// Adds empty seats at the end, or drops the last ones.
    pub fn resize(&mut self, seats: usize) {
        self.0.resize(seats, None);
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

    pub fn people(&self) -> impl Iterator<Item = (Seat, &Person)> {
        self.iter()
            .filter_map(|(seat, occupant)| Some((seat, occupant.as_person()?)))
    }

    pub fn update_people(&mut self, seats: SeatSet, update: impl Fn(&mut Person)) {
        for seat in seats.iter() {
            if let Some(Some(Occupant::Person(person))) = self.0.get_mut(seat.index()) {
                update(person);
            }
        }
    }

    /// The same seats, with only those who pass `test`.
    pub fn filtered(&self, test: impl Fn(&Occupant) -> bool) -> Self {
        self.0
            .iter()
            .map(|seat| seat.clone().filter(&test))
            .collect()
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.iter().map(|(_, occupant)| occupant.name())
    }

    /// A person's name, changed if it looks like that of anybody here, or of a built-in bot.
    pub fn distinct_name(&self, wanted: &Name) -> Name {
        wanted.unlike_a_bot().unlike(self.names())
    }

    /// A player's seats, also after resigning.
    pub fn seats_of(&self, player: PlayerId) -> SeatSet {
        self.seats_where(|occupant| occupant.player() == Some(player))
    }

    pub fn resigned(&self) -> SeatSet {
        self.seats_where(Occupant::has_resigned)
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

    /// The seats of the available players that the host has added.
    pub fn added(&self) -> SeatSet {
        self.seats_where(|occupant| occupant.as_person().is_some_and(|person| person.was_added))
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
    Person(Person),
    Bot { level: Level, name: Name },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub player: PlayerId,
    pub name: Name,
    pub resigned: bool,
    /// With `resigned`, unless it was the person's own choice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
    /// Whether a rematch keeps the seat for this person, who has not accepted yet.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub kept: bool,
    /// Whether the seat is renamed with its player, because it was given no name of its own.
    #[serde(default)]
    pub has_players_name: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_program: bool,
    /// Whether the host seated this player, who was available, and so did not come by itself.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_added: bool,
}

impl Person {
    pub fn new(player: PlayerId, name: Name) -> Self {
        Self {
            player,
            name,
            resigned: false,
            forfeit: None,
            kept: false,
            has_players_name: true,
            is_program: false,
            was_added: false,
        }
    }
}

impl Occupant {
    pub fn person(player: PlayerId, name: Name) -> Self {
        Self::Person(Person::new(player, name))
    }

    pub fn as_person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            Self::Bot { .. } => None,
        }
    }

    pub fn name(&self) -> &Name {
        match self {
            Self::Person(Person { name, .. }) | Self::Bot { name, .. } => name,
        }
    }

    /// The person in the seat, also after resigning.
    pub fn player(&self) -> Option<PlayerId> {
        self.as_person().map(|person| person.player)
    }

    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Person(_) => None,
            Self::Bot { level, .. } => Some(*level),
        }
    }

    pub fn is_program(&self) -> bool {
        self.as_person().is_some_and(|person| person.is_program)
    }

    pub fn has_resigned(&self) -> bool {
        self.as_person().is_some_and(|person| person.resigned)
    }

    /// The person to whom the seat still belongs.
    pub fn holder(&self) -> Option<PlayerId> {
        self.player().filter(|_| !self.has_resigned())
    }
}
