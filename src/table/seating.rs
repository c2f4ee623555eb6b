//! Coming to a table, and filling its seats.

use super::{Decision, Table, Verdict};
use crate::client::Client;
use crate::games::{Level, Seat, SeatSet};
use crate::protocol::{Code, Done, Failure, Name, Push, Status};
use crate::store::Occupant;

impl Table {
    pub(super) fn watch(&mut self, client: &Client, done: Done) -> Decision {
        let most = self.hub.config.limits.max_spectators;
        let is_host = self.sheet.host == Some(client.player());
        if !is_host && !self.audience.includes(client) && self.audience.spectators().len() >= most {
            return Err(Failure::new(
                Code::TableFull,
                format!("this table is at its limit of {most} spectators"),
            ));
        }
        client.follow(self.sheet.table)?;
        self.greet(client);
        self.audience.add_spectator(client.clone());
        self.news.spectators_changed = true;
        Ok(Verdict::Done(done))
    }

    pub(super) fn join(
        &mut self,
        client: &Client,
        seat: Option<Seat>,
        name: Option<Name>,
    ) -> Decision {
        let own = self.sheet.seats_held_by(client.player());
        if let Some(first) = own.first() {
            let seat = seat.unwrap_or(first);
            if own.contains(seat) {
                return self.take_seat_back(client, seat, name);
            }
            self.require_host(
                client,
                &format!("take further seats, and you have seat {first}"),
            )?;
        }
        if self.sheet.status() == Status::Playing {
            return Err(Failure::new(
                Code::TableFull,
                "the game has started, so no seat is free: you can watch",
            ));
        }
        self.require_status(Status::Waiting)?;
        let seat = self.free_seat(seat)?;
        let name = name.unwrap_or_else(|| match own.len() {
            0 => client.name(),
            taken => numbered(client.name().as_str(), taken + 1),
        });
        self.take_seat(client, seat, name)
    }

    /// Until the start, a name that comes with the request becomes the seat's.
    fn take_seat_back(&mut self, client: &Client, seat: Seat, name: Option<Name>) -> Decision {
        let current = self.sheet.occupant(seat).map(Occupant::name);
        if let Some(name) = name.filter(|name| Some(name) != current)
            && self.sheet.status() == Status::Waiting
        {
            return self.take_seat(client, seat, name);
        }
        client.follow(self.sheet.table)?;
        self.seat_client(client);
        Ok(Verdict::Done(Done::seat(seat)))
    }

    fn take_seat(&mut self, client: &Client, seat: Seat, name: Name) -> Decision {
        client.follow(self.sheet.table)?;
        let mut sheet = self.sheet.clone();
        sheet.seats[seat.index()] = Some(Occupant::person(client.player(), name));
        let client = client.clone();
        Ok(Verdict::store(sheet, move |table| {
            table.seat_client(&client);
            Done::seat(seat)
        }))
    }

    /// Gives all of a player's seats to one connection: the newest wins.
    fn seat_client(&mut self, client: &Client) {
        let table = self.sheet.table;
        self.greet(client);
        client.note_seated(table, true);
        for seat in self.sheet.seats_held_by(client.player()).iter() {
            if let Some(earlier) = self
                .audience
                .stand_up(seat)
                .filter(|earlier| earlier != client)
            {
                self.news.tell(&earlier, &Push::Replaced { table, seat });
                earlier.note_seated(table, false);
                self.news.newcomers.push(earlier);
            }
            self.audience.sit(seat, client.clone());
        }
        self.news.table_changed = true;
    }

    /// Gives back the place that a client had at this table before it moved or was out of reach.
    pub(super) fn readmit(&mut self, client: &Client) {
        let table = self.sheet.table;
        let Some(presence) = client
            .presence(table)
            .filter(|_| !self.audience.includes(client))
        else {
            return;
        };
        let seats = if presence.seated {
            self.sheet.seats_held_by(client.player())
        } else {
            SeatSet::EMPTY
        };
        let taken_meanwhile = seats.intersection(self.audience.connected_seats());
        if seats.is_empty() || !taken_meanwhile.is_empty() {
            for seat in taken_meanwhile.iter() {
                self.news.tell(client, &Push::Replaced { table, seat });
            }
            client.note_seated(table, false);
            self.greet(client);
            self.audience.add_spectator(client.clone());
            self.news.spectators_changed = true;
        } else {
            self.seat_client(client);
        }
    }

    fn greet(&mut self, client: &Client) {
        self.news.arrival = (!self.audience.includes(client)).then(|| client.clone());
        self.news.newcomers.push(client.clone());
    }

    fn free_seat(&self, wanted: Option<Seat>) -> Result<Seat, Failure> {
        let size = self.sheet.seats.len();
        let free = SeatSet::first_n(size).minus(self.sheet.taken_seats());
        match (wanted, free.first()) {
            (Some(seat), _) if seat.index() >= size => Err(Failure::bad_request(format!(
                "there is no seat {seat}: seats here run from 0 to {}",
                size - 1
            ))),
            (_, None) => Err(Failure::new(
                Code::TableFull,
                format!("all {size} seats are taken: you can watch"),
            )),
            (Some(seat), Some(other)) if !free.contains(seat) => Err(Failure::new(
                Code::TableFull,
                format!("seat {seat} is taken, but seat {other} is free"),
            )),
            (wanted, Some(first)) => Ok(wanted.unwrap_or(first)),
        }
    }

    pub(super) fn add_bot(
        &mut self,
        client: &Client,
        level: Level,
        seat: Option<Seat>,
    ) -> Decision {
        self.require_starter(client, "add a bot")?;
        self.require_status(Status::Waiting)?;
        let seat = self.free_seat(seat)?;
        let mut sheet = self.sheet.clone();
        sheet.seats[seat.index()] = Some(Occupant::Bot {
            level,
            name: self.name_for_bot(level),
        });
        Ok(Verdict::store(sheet, move |_| Done::seat(seat)))
    }

    fn name_for_bot(&self, level: Level) -> Name {
        let plain = format!("{} bot", level.title());
        let is_taken = |name: &Name| {
            self.sheet
                .occupants()
                .any(|(_, occupant)| occupant.name() == name)
        };
        let mut name = Name::trusted(&plain);
        for number in 2.. {
            if !is_taken(&name) {
                break;
            }
            name = numbered(&plain, number);
        }
        name
    }

    pub(super) fn remove(&mut self, client: &Client, seat: Seat) -> Decision {
        self.require_host(client, "free a seat")?;
        self.require_status(Status::Waiting)?;
        if self.sheet.occupant(seat).is_none() {
            return Err(Failure::bad_request(format!("nobody sits in seat {seat}")));
        }
        let mut sheet = self.sheet.clone();
        sheet.seats[seat.index()] = None;
        Ok(Verdict::store(sheet, move |table| {
            if let Some(person) = table.audience.stand_up(seat) {
                table.news.tell(
                    &person,
                    &Push::Removed {
                        table: table.sheet.table,
                        seat,
                    },
                );
            }
            Done::default()
        }))
    }

    /// Takes a connection away from the table. Its seats stay its player's.
    pub(super) fn release(&mut self, client: &Client) {
        if !self.audience.seats_of(client).is_empty() {
            self.news.table_changed = true;
        } else if self.audience.includes(client) {
            self.news.spectators_changed = true;
        }
        self.audience.remove(client);
        client.unfollow(self.sheet.table);
    }
}

fn numbered(name: &str, number: usize) -> Name {
    let stem: String = name.chars().take(Name::MAX_CHARS - 2).collect();
    Name::trusted(&format!("{stem} {number}"))
}
