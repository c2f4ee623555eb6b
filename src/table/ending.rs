//! Giving up seats, the ways in which a table ends, and the rematch after it.

use super::referee::Telling;
use super::{Decision, Table, Verdict};
use crate::client::Client;
use crate::games::{Outcome, Reason, Seat, SeatSet};
use crate::metrics::METRICS;
use crate::protocol::{Code, Done, Failure, PlayerId, Settings, Status, Timestamp};
use crate::store::{Change, Ending, Occupant, Sheet};

impl Table {
    pub(super) fn ended(&self, sheet: Sheet, result: Outcome) -> Sheet {
        let stand_ins = self.audience.seats_where(|chair| chair.stood_in);
        Sheet {
            ending: Some(Ending {
                result,
                at: Timestamp::now(),
                stand_ins,
            }),
            ..sheet
        }
    }

    fn called_off(&self, sheet: Sheet, reason: Reason) -> Sheet {
        self.ended(
            sheet,
            Outcome {
                winners: SeatSet::EMPTY,
                reason,
            },
        )
    }

    /// Takes on a sheet that has been stored.
    pub(super) fn adopt(&mut self, sheet: Sheet) {
        if self.sheet.ending.is_none() && sheet.ending.is_some() {
            self.news.state = Some(Telling::Ending);
            METRICS
                .games_finished
                .inc_by((sheet.status() == Status::Finished).into());
            log::debug!("table {} is over", sheet.table);
        }
        self.sheet = sheet;
        self.news.table_changed = true;
    }

    /// `leave` and `resign`. Only one who is `leaving` goes from the table.
    pub(super) fn give_up(
        &mut self,
        client: &Client,
        seat: Option<Seat>,
        leaving: bool,
    ) -> Decision {
        let is_over = self.sheet.status().is_over();
        let seats = if is_over {
            SeatSet::EMPTY
        } else {
            self.seats_to_give_up(client, seat)
        };
        if seats.is_empty() && !leaving {
            if is_over {
                self.require_status(Status::Playing)?;
            }
            return Err(Failure::new(
                Code::NotSeated,
                "this connection holds no such seat to give up",
            ));
        }
        let mut sheet = self.without_seats(seats);
        if leaving && !is_over {
            sheet = self.without_host(sheet, client);
        }
        let client = client.clone();
        let then = move |table: &mut Self| {
            // A player whose resignation ends the game sees the end from the seat.
            if !table.sheet.status().is_over() {
                let people: Vec<_> = seats
                    .iter()
                    .filter_map(|seat| table.audience.stand_up(seat))
                    .collect();
                table
                    .news
                    .newcomers
                    .extend(people.into_iter().filter(|_| !leaving));
            }
            if leaving {
                table.release(&client);
            }
            Done::default()
        };
        Ok(if sheet == self.sheet {
            Verdict::Done(then(self))
        } else {
            Verdict::store(sheet, then)
        })
    }

    /// A connection that was replaced cannot give up the seat of the one that replaced it.
    fn seats_to_give_up(&self, client: &Client, named: Option<Seat>) -> SeatSet {
        let elsewhere = self
            .audience
            .seats_where(|chair| chair.person.as_ref().is_some_and(|person| person != client));
        let own = self.sheet.seats_held_by(client.player()).minus(elsewhere);
        named.map_or(own, |seat| own.intersection(SeatSet::only(seat)))
    }

    fn without_seats(&self, seats: SeatSet) -> Sheet {
        let mut sheet = self.sheet.clone();
        let playing = sheet.status() == Status::Playing;
        for seat in seats.iter() {
            match &mut sheet.seats[seat.index()] {
                Some(Occupant::Person { resigned, .. }) if playing => *resigned = true,
                place => *place = None,
            }
        }
        let remaining = sheet.seats_where(|occupant| !occupant.has_resigned());
        if playing && remaining.len() < 2 {
            return self.ended(
                sheet,
                Outcome {
                    winners: remaining,
                    reason: Reason::Resignation,
                },
            );
        }
        sheet
    }

    /// Passes the host's role on if `leaver` has it. A waiting table that nobody is left for ends.
    fn without_host(&self, mut sheet: Sheet, leaver: &Client) -> Sheet {
        let player = leaver.player();
        let stays_elsewhere = || {
            self.audience
                .people()
                .any(|other| other != leaver && other.player() == player)
        };
        if sheet.host != Some(player) || stays_elsewhere() {
            return sheet;
        }
        let absent = sheet
            .occupants()
            .find_map(|(_, occupant)| occupant.holder());
        sheet.host = self.heir_present(player).or(absent);
        if sheet.host.is_none() && sheet.status() == Status::Waiting {
            return self.called_off(sheet, Reason::Aborted);
        }
        sheet
    }

    /// Who of those here would follow `host`. A spectator never gets to host a running game,
    /// which would let any passer-by abort a game between bots.
    pub(super) fn heir_present(&self, host: PlayerId) -> Option<PlayerId> {
        let candidates = match self.sheet.status() {
            Status::Waiting => usize::MAX,
            _ => self.audience.connected_seats().len(),
        };
        self.audience
            .people()
            .take(candidates)
            .map(Client::player)
            .find(|player| *player != host)
    }

    pub(super) fn abort(&mut self, client: &Client) -> Decision {
        self.require_host(client, "abort the game")?;
        let others = self
            .sheet
            .held_seats()
            .minus(self.sheet.seats_held_by(client.player()));
        if self.sheet.status() == Status::Playing && !others.is_empty() {
            let message =
                "a running game cannot be aborted while another person has a seat: you can resign";
            return Err(Failure::new(Code::WrongStatus, message));
        }
        self.close()
    }

    pub(super) fn close(&mut self) -> Decision {
        if self.sheet.status().is_over() {
            self.require_status(Status::Playing)?;
        }
        Ok(self.call_off(Reason::Aborted))
    }

    pub(super) fn call_off(&self, reason: Reason) -> Verdict {
        Verdict::store(self.called_off(self.sheet.clone(), reason), |_| {
            Done::default()
        })
    }

    pub(super) fn rematch(&mut self, client: &Client) -> Decision {
        let player = client.player();
        let played = self
            .sheet
            .occupants()
            .any(|(_, occupant)| occupant.player() == Some(player));
        if !played && self.sheet.host != Some(player) {
            return Err(Failure::new(
                Code::NotSeated,
                "only the players and the host may ask for a rematch",
            ));
        }
        if !self.sheet.status().is_over() {
            return Err(Failure::new(Code::WrongStatus, "the game is not over yet"));
        }
        if let Some(rematch) = self.sheet.rematch {
            return Ok(Verdict::Done(Done::table(rematch)));
        }
        let permit = self.hub.table_quota.take(client.address())?;
        let bots = self
            .sheet
            .seats
            .iter()
            .map(|seat| seat.clone().filter(|occupant| occupant.level().is_some()));
        let next = Sheet::new(
            Settings {
                rated: false,
                ..self.sheet.settings.clone()
            },
            bots.collect(),
            player,
        );
        let sheet = Sheet {
            rematch: Some(next.table),
            ..self.sheet.clone()
        };
        let change = Change {
            successor: Some(Box::new(next.clone())),
            ..Change::of_sheet(sheet)
        };
        let then = move |table: &mut Self| {
            let done = Done::table(next.table);
            table.hub.open_table(next, permit);
            done
        };
        Ok(Verdict::Store(change, Box::new(then)))
    }
}
