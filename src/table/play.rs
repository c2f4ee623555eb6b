//! Starting a game, its moves, and the talk beside it.

use std::time::Instant;

use super::referee::{self, Moves, Referee, Telling};
use super::{Decision, Table, Verdict, life};
use crate::client::Client;
use crate::games::{Seat, SeatSet};
use crate::metrics::METRICS;
use crate::protocol::record::Author;
use crate::protocol::request::Act;
use crate::protocol::{Chat, ChatText, Code, Done, Failure, Status};
use crate::store::Change;

const CHAT_LINES_KEPT: usize = 20;

impl Table {
    pub(super) fn start_game(&mut self, client: &Client) -> Decision {
        self.require_starter(client, "start the game")?;
        self.require_status(Status::Waiting)?;
        let (seated, needed) = (
            self.sheet.taken_seats().len(),
            *self.sheet.settings.game.seats().start(),
        );
        if seated < needed {
            let message = format!(
                "the game needs {needed} players and has {seated}: invite somebody or add a bot"
            );
            return Err(Failure::new(Code::WrongStatus, message));
        }
        let mut sheet = self.sheet.clone();
        sheet.opening = Some(referee::deal(&sheet)?);
        let referee = life::referee_after(&sheet, "")?;
        Ok(Verdict::store(sheet, |table| {
            table.referee = referee;
            table.news.state = Some(Telling::FromTheStart);
            Done::default()
        }))
    }

    pub(super) fn act(&mut self, client: &Client, act: &Act) -> Decision {
        let moves = match (&act.action, &act.actions) {
            (Some(action), None) => Moves::One(action),
            (None, Some(actions)) => Moves::List(actions),
            _ => {
                return Err(Failure::bad_request(
                    "act takes either action, an entry of legal, or actions, a list",
                ));
            }
        };
        let seats = self.seats_played_by(client, act.seat)?;
        if let Some((referee, seq)) = self.referee.as_deref().zip(act.seq) {
            check_fresh(referee, seats, seq, self.sheet.ending.is_some())?;
        }
        self.require_status(Status::Playing)?;
        let seat = self.seat_to_act(seats)?;
        let is_stand_in = self.audience.chair(seat).person.is_none()
            && self
                .sheet
                .occupant(seat)
                .is_some_and(|occupant| occupant.player().is_some());
        self.play(
            seat,
            moves,
            if is_stand_in {
                Author::StandIn
            } else {
                Author::Seat
            },
        )
    }

    fn seats_played_by(&self, client: &Client, named: Option<Seat>) -> Result<SeatSet, Failure> {
        let own = self.audience.seats_of(client);
        let seats = named.map_or(own, |seat| own.intersection(SeatSet::only(seat)));
        if !seats.is_empty() {
            return Ok(seats);
        }
        let message = match (
            own.first(),
            self.sheet.seats_held_by(client.player()).is_empty(),
        ) {
            (Some(seat), _) => format!("that seat is not yours: you have seat {seat}"),
            (None, false) => {
                "this connection does not hold your seat: send join to take it back".to_owned()
            }
            (None, true) => {
                "you have no seat at this table, and only those who have may move".to_owned()
            }
        };
        Err(Failure::new(Code::NotSeated, message))
    }

    /// Of several seats that may act, the one that the game is waiting for is meant.
    fn seat_to_act(&self, seats: SeatSet) -> Result<Seat, Failure> {
        let (due, to_act) = self
            .referee
            .as_ref()
            .map(|referee| (referee.due(), referee.to_act()))
            .unwrap_or_default();
        seats
            .intersection(due)
            .first()
            .or(seats.intersection(to_act).first())
            .ok_or_else(|| {
                let awaited = due.iter().filter_map(|seat| self.sheet.occupant(seat));
                let names: Vec<_> = awaited.map(|occupant| occupant.name().as_str()).collect();
                let message = format!(
                    "it is not your turn: the game is waiting for {}",
                    names.join(" and ")
                );
                Failure::new(Code::NotYourTurn, message)
            })
    }

    pub(super) fn play(&mut self, seat: Seat, moves: Moves, by: Author) -> Decision {
        let began = Instant::now();
        let Some(referee) = &mut self.referee else {
            return Err(Failure::new(Code::WrongStatus, "the game has not started"));
        };
        #[cfg(test)]
        crate::mishap::strike(self.sheet.settings.seed, crate::mishap::Moment::Judging);
        let proposal = referee.propose(seat, moves, by)?;
        let sheet = proposal
            .outcome
            .map(|result| Box::new(self.ended(self.sheet.clone(), result)));
        let change = Change {
            table: self.sheet.table,
            step: Some((proposal.seq, proposal.step)),
            sheet,
            successor: None,
        };
        let then = move |table: &mut Self| {
            #[cfg(test)]
            crate::mishap::strike(table.sheet.settings.seed, crate::mishap::Moment::Confirming);
            if let Some(referee) = &mut table.referee {
                referee.confirm();
            }
            table.news.state = Some(Telling::LastStep);
            METRICS.moves.inc();
            METRICS.move_seconds.observe(began.elapsed().as_secs_f64());
            Done::seq(proposal.seq)
        };
        Ok(Verdict::Store(change, Box::new(then)))
    }

    pub(super) fn chat(&mut self, client: &Client, text: ChatText) -> Decision {
        if !self.audience.includes(client) {
            return Err(Failure::new(
                Code::NotSeated,
                "you are not at this table: join or watch it to chat",
            ));
        }
        let line = Chat {
            table: self.sheet.table,
            from: client.name(),
            player: client.player(),
            text,
            earlier: false,
        };
        if self.recent_chat.len() == CHAT_LINES_KEPT {
            self.recent_chat.pop_front();
        }
        self.recent_chat.push_back(Chat {
            earlier: true,
            ..line.clone()
        });
        self.news.chat = Some(line);
        Ok(Verdict::Done(Done::default()))
    }
}

/// A resend finds that its seat has acted, while another seat's action in between does no harm.
fn check_fresh(
    referee: &dyn Referee,
    seats: SeatSet,
    seq: u64,
    is_over: bool,
) -> Result<(), Failure> {
    let current = referee.seq();
    if seats.iter().any(|seat| referee.last_acted(seat) > seq) {
        let message =
            format!("this seat has acted since seq {seq}: answer the state with seq {current}");
        Err(Failure::new(Code::Stale, message))
    } else if seq > current && !is_over {
        Err(Failure::bad_request(format!(
            "there is no seq {seq} yet: the game is at {current}"
        )))
    } else {
        Ok(())
    }
}
