//! Whose the seats are, and who hosts. A change gives a new value, which is stored before it
//! replaces the old one.

use crate::games::{Level, Seat, SeatSet};
use crate::protocol::{ErrorReason, Forfeit, FormerPlayer, Name, PlayerId, TableId};
use crate::store::{Occupant, Occupants, Owner, Person, RematchOf, TableMeta};

#[derive(Clone, PartialEq)]
pub struct Seats {
    occupants: Occupants,
    host: Option<PlayerId>,
    owner: Option<Owner>,
    rematch_of: Option<Box<RematchOf>>,
    former_players: Vec<FormerPlayer>,
}

impl Seats {
    pub fn read_from(meta: &TableMeta) -> Self {
        Self {
            occupants: meta.seats.clone(),
            host: meta.host,
            owner: meta.owner,
            rematch_of: meta.rematch_of.clone(),
            former_players: meta.former_players.clone(),
        }
    }

    pub fn occupants(&self) -> &Occupants {
        &self.occupants
    }

    pub fn host(&self) -> Option<PlayerId> {
        self.host
    }

    pub fn owner(&self) -> Option<Owner> {
        self.owner
    }

    pub fn rematch_of(&self) -> Option<&RematchOf> {
        self.rematch_of.as_deref()
    }

    pub fn former_players(&self) -> &[FormerPlayer] {
        &self.former_players
    }

    /// Each person who has or had a seat in this game, with that seat and their name in it.
    pub fn all_players(&self) -> impl Iterator<Item = (Seat, PlayerId, &Name)> {
        let seated =
            (self.occupants.people()).map(|(seat, person)| (seat, person.player, &person.name));
        let former = self.former_players.iter();
        seated.chain(former.map(|former| (former.seat, former.player, &former.name)))
    }

    /// The seats that are not a built-in bot's.
    pub fn seats_of_people(&self) -> SeatSet {
        (self.occupants).seats_where(|occupant| occupant.player().is_some())
    }

    pub fn is_host(&self, player: PlayerId) -> bool {
        self.host == Some(player)
    }

    /// The owner, unless they have said `leave`.
    pub fn expected_owner(&self) -> Option<PlayerId> {
        self.owner
            .filter(|owner| !owner.has_left)
            .map(|owner| owner.player)
    }

    /// The finished table that this one is the rematch of.
    pub fn previous_table(&self) -> Option<TableId> {
        self.rematch_of().map(|rematch| rematch.table)
    }

    /// Whether this is a rematch that starts once all its people have sat.
    pub fn is_an_offer(&self) -> bool {
        self.rematch_of()
            .is_some_and(|rematch| rematch.starts_itself)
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

    /// Seats a person under a name that looks like nobody else's here.
    pub fn with_person(&self, seat: Seat, person: Person) -> Self {
        self.changed(|next| {
            next.occupants.set(seat, None);
            let name = next.occupants.distinct_name(&person.name);
            next.occupants
                .set(seat, Some(Occupant::Person(Person { name, ..person })));
        })
    }

    pub fn with_bot(&self, seat: Seat, level: Level) -> Self {
        let name = Name::of_bot(level).unlike(self.occupants.names());
        self.changed(|next| {
            next.occupants
                .set(seat, Some(Occupant::Bot { level, name }))
        })
    }

    /// Gives the player's name to those of their seats that have none of their own.
    pub fn with_renamed(&self, player: PlayerId, name: &Name) -> Self {
        let people = self.occupants.people();
        let renamed =
            people.filter(|(_, person)| person.player == player && person.has_players_name);
        let renamed: Vec<_> = renamed.collect();
        let others = self.with_emptied(renamed.iter().map(|(seat, _)| *seat).collect());
        renamed.into_iter().fold(others, |next, (seat, person)| {
            next.with_person(
                seat,
                Person {
                    name: name.clone(),
                    ..person.clone()
                },
            )
        })
    }

    pub fn with_emptied(&self, seats: SeatSet) -> Self {
        self.changed(|next| seats.iter().for_each(|seat| next.occupants.set(seat, None)))
    }

    /// The host has freed a seat. A rematch then no longer expects its person, or starts itself.
    pub fn with_removed(&self, seat: Seat) -> Self {
        let removed = self.occupants.get(seat).and_then(Occupant::player);
        self.with_emptied(SeatSet::only(seat)).changed(|next| {
            if let Some(rematch) = &mut next.rematch_of {
                rematch.starts_itself = false;
                let seats = rematch
                    .people
                    .seats_where(|other| other.player() == removed);
                seats.iter().for_each(|seat| rematch.people.set(seat, None));
            }
        })
    }

    pub fn with_resigned(&self, seats: SeatSet, forfeit: Option<Forfeit>) -> Self {
        self.changed(|next| {
            next.occupants.update_people(seats, |person| {
                (person.resigned, person.forfeit) = (true, forfeit)
            })
        })
    }

    pub fn with_size(&self, seats: usize) -> Self {
        self.changed(|next| next.occupants.resize(seats))
    }

    /// `person` takes a seat in a running game. Any other person who had it is remembered.
    pub fn with_given(&self, seat: Seat, person: Person) -> Self {
        let player = person.player;
        let before = self.occupants.get(seat).and_then(Occupant::as_person);
        self.with_person(seat, person).changed(|next| {
            next.former_players
                .extend(before.map(|before| FormerPlayer {
                    seat,
                    player: before.player,
                    name: before.name.clone(),
                    resigned: before.resigned,
                }));
            (next.former_players).retain(|former| (former.seat, former.player) != (seat, player));
        })
    }

    /// Makes a rematch an offer: it keeps a seat for each of its people who has none yet.
    pub fn with_seats_kept(&self) -> Self {
        let Some(rematch) = self.rematch_of() else {
            return self.clone();
        };
        let missing = rematch.people.people();
        let missing =
            missing.filter(|(_, person)| self.occupants.held_by(person.player).is_empty());
        let kept = missing.fold(self.clone(), |next, (meant, person)| {
            match next.free_seat(Some(meant)).or(next.free_seat(None)) {
                Ok(seat) => next.with_person(
                    seat,
                    Person {
                        kept: true,
                        ..person.clone()
                    },
                ),
                Err(_) => next,
            }
        });
        kept.changed(|next| {
            next.rematch_of
                .iter_mut()
                .for_each(|rematch| rematch.starts_itself = true)
        })
    }

    /// The player takes the seats that were kept for them.
    pub fn with_accepted(&self, player: PlayerId) -> Self {
        let own = self.occupants.held_by(player);
        self.changed(|next| {
            next.occupants
                .update_people(own, |person| person.kept = false)
        })
    }

    pub fn with_program(&self, player: PlayerId, is_program: bool) -> Self {
        let own = self.occupants.held_by(player);
        self.changed(|next| {
            next.occupants
                .update_people(own, |person| person.is_program |= is_program)
        })
    }

    pub fn with_host(&self, host: Option<PlayerId>) -> Self {
        self.changed(|next| next.host = host)
    }

    /// The owner hosts again on coming back.
    pub fn with_arrival(&self, player: PlayerId) -> Self {
        self.changed(|next| {
            if let Some(owner) = next.owner.as_mut().filter(|owner| owner.player == player) {
                (owner.has_left, next.host) = (false, Some(player));
            }
        })
    }

    pub fn with_departure(&self, player: PlayerId) -> Self {
        self.changed(|next| {
            if let Some(owner) = next.owner.as_mut().filter(|owner| owner.player == player) {
                owner.has_left = true;
            }
        })
    }

    fn changed(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut next = self.clone();
        change(&mut next);
        next
    }
}
