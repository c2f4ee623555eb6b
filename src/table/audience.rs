//! Who is at a table right now. None of this is stored.

use std::time::Instant;

use super::gallery::Gallery;
use crate::bot::SeatedBot;
use crate::client::Client;
use crate::games::{MAX_SEATS, Seat, SeatSet};

#[derive(Default)]
pub struct Audience {
    chairs: [Chair; MAX_SEATS],
    pub gallery: Gallery,
}

#[derive(Default)]
pub struct Chair {
    /// The connection through which the seat's person plays.
    pub person: Option<Client>,
    /// The seat's own bot, or a stand-in.
    pub bot: Option<SeatedBot>,
    /// Since when the game has gone on without the seat's person.
    pub away_since: Option<Instant>,
    /// Whether the person's grace has run out.
    pub stood_in: bool,
}

impl Chair {
    pub fn client(&self) -> Option<&Client> {
        self.person
            .as_ref()
            .or(self.bot.as_ref().map(SeatedBot::client))
    }
}

impl Audience {
    pub fn chair(&self, seat: Seat) -> &Chair {
        &self.chairs[seat.index()]
    }

    pub fn chair_mut(&mut self, seat: Seat) -> &mut Chair {
        &mut self.chairs[seat.index()]
    }

    pub fn seats_where(&self, test: impl Fn(&Chair) -> bool) -> SeatSet {
        SeatSet::first_n(MAX_SEATS)
            .iter()
            .filter(|seat| test(self.chair(*seat)))
            .collect()
    }

    /// The seats for which `client` may act.
    pub fn seats_of(&self, client: &Client) -> SeatSet {
        self.seats_where(|chair| chair.client() == Some(client))
    }

    pub fn connected_seats(&self) -> SeatSet {
        self.seats_where(|chair| chair.person.is_some())
    }

    /// People and bots in seats. One with several seats comes up several times.
    pub fn seated(&self) -> impl Iterator<Item = &Client> {
        self.chairs.iter().filter_map(Chair::client)
    }

    pub fn spectators(&self) -> impl ExactSizeIterator<Item = &Client> {
        self.gallery.clients()
    }

    /// Everyone but the built-in bots, the seated ones first.
    pub fn people(&self) -> impl Iterator<Item = &Client> {
        self.chairs
            .iter()
            .filter_map(|chair| chair.person.as_ref())
            .chain(self.spectators())
    }

    pub fn includes(&self, client: &Client) -> bool {
        self.gallery.includes(client) || !self.seats_of(client).is_empty()
    }

    pub fn add_spectator(&mut self, client: Client) {
        if self.seats_of(&client).is_empty() {
            self.gallery.admit(client);
        }
    }

    pub fn sit(&mut self, seat: Seat, client: Client) {
        self.gallery.dismiss(&client);
        *self.chair_mut(seat) = Chair {
            person: Some(client),
            ..Chair::default()
        };
    }

    /// Empties a chair, and returns the connection that was in it, which stays to watch.
    pub fn stand_up(&mut self, seat: Seat) -> Option<Client> {
        let person = std::mem::take(self.chair_mut(seat)).person?;
        self.add_spectator(person.clone());
        Some(person)
    }

    pub fn remove(&mut self, client: &Client) {
        self.gallery.dismiss(client);
        for chair in &mut self.chairs {
            chair.person.take_if(|person| person == client);
        }
    }
}
